import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Operation } from '../api/operation.ts';
import type { Rules } from '../games/rules.ts';
import { VERSION } from '../lib/version.ts';
import { languagesOf } from './language.ts';
import { type Parameter, rewriteForGenerators, type Schema } from './openapi-generators.ts';
import { addLanguages } from './openapi-languages.ts';

type Document = ReturnType<OpenAPIHono['getOpenAPI31Document']>;

const DESCRIPTION = `Umpire referees turn-based games.

- **Callers.** A guest sends nothing, and a game's id is its key. A player sends a token, and an app its key, as \`Authorization: Bearer …\`. An app acts for one of its players by adding \`X-Player\`.
- **Bodies.** One that starts with \`{\` is JSON, whatever its content type, and an empty one is \`{}\`. Any other body of a move is its notation. \`null\` in an optional field means that it was left out, unless the field's type has null.
- **Text.** With \`Accept: text/plain\`, a game comes as its board, stats as a table and a refusal as its sentence. Lists that say so also come as \`text/csv\`. Only JSON is declared here, so that generated clients have one type for each reply.
- **Languages.** \`Accept-Language\`, or \`?lang=\` over it, chooses the language of every sentence. Codes and field names never change.
- **Exactly once.** Send an \`Idempotency-Key\` with each POST that changes a game, and retry under the same key.
- **The API only grows.** Ignore unknown fields. Kinds, variants, event types, end reasons and error codes are open strings.`;

const TAGS = [
  { name: 'general', description: 'What holds across kinds: the kinds themselves, lists of games and the event feed.' },
  { name: 'accounts', description: 'Apps, players and groups.' },
  { name: 'operations', description: 'Health and metrics.' },
];

/** The OpenAPI 3.1 document of the routes that are mounted on `app`. */
export function documentOf(app: OpenAPIHono, kinds: readonly Rules[], operations: readonly Operation[]): Document {
  const document = app.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Umpire',
      version: VERSION,
      description: DESCRIPTION,
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    servers: [{ url: '/' }],
    tags: [...kinds.map(({ name, about }) => ({ name, description: `${about.rules} ${about.credit}` })), ...TAGS],
  });
  const parameters = operations.flatMap(({ path, method }) => document.paths?.[path]?.[method]?.parameters ?? []);
  // The library's types allow much that it never writes.
  rewriteForGenerators(document.components?.schemas as Record<string, Schema>, parameters as Parameter[]);
  addExamples(document, operations);
  addLanguages(document, operations, languagesOf(kinds));
  return document;
}

/** Examples are played by the real rules, which takes too long to do while the routes are mounted. */
function addExamples(document: Document, operations: readonly Operation[]): void {
  const examples: Record<string, { value: unknown }> = {};
  // Many operations share an example, so each is written once, under the id of the first.
  const names = new Map<string, string>();
  for (const { id, method, path, reply } of operations) {
    const value = exampleOf(reply);
    if (value === undefined) continue;
    const name = names.get(JSON.stringify(value)) ?? id;
    names.set(JSON.stringify(value), name);
    examples[name] = { value };
    for (const [status] of reply.statuses) {
      const content = document.paths?.[path]?.[method]?.responses?.[status].content;
      content[reply.mediaType ?? 'application/json'].examples = { example: { $ref: `#/components/examples/${name}` } };
    }
  }
  document.components = { examples, ...document.components };
}

/** A host's kind may have an example that its own rules refuse. The log said so at start, and the document does without. */
function exampleOf({ example }: Operation['reply']): unknown {
  try {
    return example?.();
  } catch {
    return undefined;
  }
}
