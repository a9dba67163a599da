import type { Database } from './database.ts';

export interface DatabaseSettings {
  /** Unset means the embedded database in `dataDir`. */
  readonly databaseUrl?: string | undefined;
  readonly dataDir: string;
  readonly databaseSchema: string;
  /** For commands whose queries may rightly take minutes. */
  readonly patient?: boolean;
}

/** Opens and migrates. Each engine is loaded only if it is used: PGlite alone takes hundreds of megabytes. */
export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  const { databaseUrl, dataDir, databaseSchema, patient = false } = settings;
  if (databaseUrl === undefined) return (await import('./embedded.ts')).openEmbedded(dataDir, databaseSchema);
  return (await import('./postgres.ts')).openPostgres(databaseUrl, databaseSchema, patient);
}
