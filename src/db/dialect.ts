import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { umpire } from './schema.ts';

/**
 * Writes the operator's schema wherever SQL names ours. Names are qualified in the SQL itself, because a pooler in
 * transaction mode does not keep a `search_path`.
 */
export class SchemaDialect extends PgDialect {
  readonly #schema: string;

  constructor(schema: string) {
    super();
    this.#schema = schema;
  }

  // Drizzle calls it unbound.
  override escapeName = (name: string): string => super.escapeName(name === umpire.schemaName ? this.#schema : name);
}

/** A table or sequence of ours, for when only its name is at hand. */
export function inSchema(name: string): SQL {
  return sql`${umpire}.${sql.identifier(name)}`;
}
