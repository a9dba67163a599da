// Finds a real Postgres for the tests, and says which.
import type { TestProject } from 'vitest/node';
import { MAX_CONNECTIONS, postgresBinaries, startSystemPostgres } from './system-postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A cluster in which tests may create databases, or empty for PGlite. */
    postgresUrl: string;
  }
}

async function dockerAnswers(): Promise<boolean> {
  try {
    await (await import('testcontainers')).getContainerRuntimeClient();
    return true;
  } catch {
    return false;
  }
}

async function choose() {
  if (process.env.TEST_DATABASE_URL)
    return { name: 'the Postgres at TEST_DATABASE_URL', url: process.env.TEST_DATABASE_URL };
  if (await dockerAnswers()) {
    const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
    const container = await new PostgreSqlContainer('postgres:17-alpine')
      .withCommand(['postgres', '-c', MAX_CONNECTIONS])
      .start();
    return { name: 'Postgres in Testcontainers', url: container.getConnectionUri(), remove: () => container.stop() };
  }
  if (postgresBinaries()) return { name: `Postgres from ${postgresBinaries()}`, ...(await startSystemPostgres()) };
  if (process.env.REQUIRE_POSTGRES) throw new Error('REQUIRE_POSTGRES is set, and no Postgres was found.');
  return { name: 'PGlite, since no Postgres was found. Tests that need several connections are skipped', url: '' };
}

export default async function setup(project: TestProject) {
  const chosen = await choose();
  console.log(`Testing on ${chosen.name}.`);
  project.provide('postgresUrl', chosen.url);
  return () => chosen.remove?.();
}
