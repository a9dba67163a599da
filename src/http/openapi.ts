import { readFileSync } from 'node:fs';
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import type { Access, Operation } from '../api/operation.ts';
import { PROBLEM_TYPE, PROBLEMS, problemDocument, problemSchema, statusOf } from '../api/problems.ts';
import { pascalCase } from '../api/wire/common.ts';
import { kinds as builtIn } from '../games/kinds.ts';
import type { Rules } from '../games/rules.ts';
import { itemAt } from '../lib/lists.ts';
import { handleSchema } from '../lib/names.ts';
import { VERSION } from '../lib/version.ts';
import { IDEMPOTENCY_KEY } from './admission.ts';

const DESCRIPTION = `Umpire referees turn-based games.

- **Callers.** A guest sends nothing, and a game's id is its key. A player sends a token, and an app its key, as \`Authorization: Bearer …\`. An app acts for one of its players by adding \`X-Player\`.
- **Bodies.** One that starts with \`{\` is JSON, whatever its content type, and an empty one is \`{}\`. Any other body of a move is its notation.
- **Text.** With \`Accept: text/plain\`, a game comes as its board, stats as a table and a refusal as its sentence. Only JSON is declared here, so that generated clients have one type for each reply.
- **Exactly once.** Send an \`Idempotency-Key\` with each POST that changes a game, and retry under the same key.
- **The API only grows.** Ignore unknown fields. Kinds, variants, event types, end reasons and error codes are open strings.`;

const TAGS = [
  { name: 'general', description: 'What holds across kinds: the kinds themselves, lists of games and the event feed.' },
  { name: 'accounts', description: 'Apps, players and groups.' },
  { name: 'operations', description: 'Health and metrics.' },
];

const SCHEMES = {
  playerToken: "A player's token.",
  appKey: "An app's key. Add `X-Player` to act for one of its players.",
  adminToken: "The server's `ADMIN_TOKEN`, needed only where one is set.",
};

const SECURITY: Record<Access, Record<string, never[]>[]> = {
  anyone: [],
  guest: [{}, { playerToken: [] }, { appKey: [] }],
  member: [{ playerToken: [] }, { appKey: [] }],
  app: [{ appKey: [] }],
  admin: [{}, { adminToken: [] }],
};

const PLAYER_HEADER = {
  'X-Player': handleSchema
    .optional()
    .describe("With an app's key: the player for whom it acts. First use creates them."),
};
const KEY_HEADER = {
  'Idempotency-Key': z
    .string()
    .regex(IDEMPOTENCY_KEY)
    .optional()
    .describe('A repeat under the same key gets the first reply and changes nothing. Kept for at least a day.'),
};

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } } as const;

/** Its examples take the solvers a second to make, so the document that we ship serves unless kinds were added. */
export function documentToServe(kinds: readonly Rules[], operations: readonly Operation[]): object {
  if (kinds.some((kind) => !builtIn.includes(kind))) return documentOf(kinds, operations);
  return JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));
}

/** The OpenAPI 3.1 document, from the same schemas that check requests. */
export function documentOf(kinds: readonly Rules[], operations: readonly Operation[]): object {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  for (const [name, description] of Object.entries(SCHEMES)) {
    registry.registerComponent('securitySchemes', name, { type: 'http', scheme: 'bearer', description });
  }
  // Many operations share an example or a refusal, so each distinct one is written once, under its first name.
  const written = new Map<string, { $ref: string }>();
  const share: Share = (type, name, component) => {
    const text = JSON.stringify(component);
    const ref = written.get(text) ?? registry.registerComponent(type, name, component).ref;
    written.set(text, ref);
    return ref;
  };
  registry.register('Problem', problemSchema);
  for (const operation of operations) {
    const rules = kinds.find(({ name }) => name === operation.tag);
    const own = Object.assign(
      {},
      ...(rules?.tools ?? []).map((tool) => tool.refusals),
      rules?.hints?.refusals,
      rules?.refusals,
    );
    registry.registerPath({
      ...requestOf(operation),
      responses: { ...repliesOf(operation, share), ...refusalsOf(operation, own, share) },
    });
  }
  return api.getOpenAPI31Document({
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
}

type Share = (type: 'examples' | 'responses', name: string, component: object) => { $ref: string };

const isAuthenticated = ({ access }: Operation): boolean => access !== 'anyone' && access !== 'admin';

function requestOf(operation: Operation): Omit<RouteConfig, 'responses'> {
  const { id, method, path, tag, summary, description, access, params, query, body } = operation;
  const headers = z.object({
    ...(isAuthenticated(operation) && PLAYER_HEADER),
    ...(operation.takesKey && KEY_HEADER),
    ...operation.headers,
  });
  const schema = body?.published ?? body?.schema;
  const content = schema && {
    required: !schema.safeParse({}).success,
    content: { 'application/json': { schema, example: body?.example } },
  };
  return {
    operationId: id,
    method,
    path,
    tags: [tag],
    summary,
    description,
    security: SECURITY[access],
    request: { params, query, headers, body: content },
  };
}

function repliesOf({ id, reply }: Operation, share: Share): RouteConfig['responses'] {
  const { schema, mediaType = 'application/json' } = reply;
  const examples = reply.example && { example: share('examples', id, { value: reply.example() }) };
  const content = schema && { [mediaType]: { schema, examples } };
  return Object.fromEntries(reply.statuses.map(([status, description]) => [status, { description, content }]));
}

function refusalsOf(
  operation: Operation,
  own: Readonly<Record<string, string>>,
  share: Share,
): RouteConfig['responses'] {
  const { access, bucket, params, query, body, takesKey, errors = [] } = operation;
  const codes = new Set([
    ...errors,
    ...(access === 'anyone' ? [] : ['unauthorized', 'rate-limited', 'unavailable']),
    ...(isAuthenticated(operation) ? ['forbidden', 'invalid-request'] : []),
    // A route that refuses nothing else still refuses the other methods.
    ...(bucket === null ? ['method-not-allowed'] : ['rate-limited']),
    ...(params || query || body ? ['invalid-request'] : []),
    ...(body ? ['malformed-request', 'too-large'] : []),
    ...(takesKey ? ['idempotency-key-reused'] : []),
  ]);
  const meaningOf = (code: string): string => PROBLEMS.get(code)?.[1] ?? own[code] ?? '';
  const responses: RouteConfig['responses'] = {};
  for (const status of new Set([...codes].map(statusOf))) {
    const all = [...codes].filter((code) => statusOf(code) === status);
    const code = itemAt(all, 0);
    const example = problemDocument({ code, message: meaningOf(code) });
    const name = all.every((one) => PROBLEMS.has(one)) ? all.map(pascalCase).join('Or') : `${operation.id}Refused`;
    responses[status] = share('responses', name, {
      description: all.map((one) => `\`${one}\`: ${meaningOf(one)}`).join(' '),
      headers: status === 429 || status === 503 ? RETRY_AFTER : undefined,
      content: { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' }, example } },
    });
  }
  return responses;
}
