import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Drizzle on either engine, or a transaction of it. Inside a transaction use only that: the outer one hangs PGlite. */
export type Orm = PgDatabase<PgQueryResultHKT>;
