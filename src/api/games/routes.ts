import { z } from 'zod';
import type { Game } from '../../db/schema.ts';
import type { Rules } from '../../games/rules.ts';
import { range } from '../../lib/lists.ts';
import { hasDailies, newGameSchema } from '../../play/create/new-game.ts';
import { exampleGame } from '../examples.ts';
import {
  callOf,
  GAME_ERRORS,
  groupQuery,
  idParams,
  type ServedKind,
  showGame,
  showNewGame,
  stepQuery,
  TURN_ERRORS,
  viewQuery,
} from '../kind-routes.ts';
import { type Operation, type OperationInput, operation } from '../operation.ts';
import { urlNumber, waitQuery } from '../schemas.ts';
import { actionRoute } from './action-route.ts';
import { sequenceSchema, sequenceText, wireSequence } from './sequence.ts';
import { withPointer } from './typed-command.ts';

const readQuery = z.object({
  ...viewQuery.shape,
  ...groupQuery.shape,
  after: urlNumber(0, 1_000_000)
    .optional()
    .describe('With `wait`: answer once `step` is past this. The default is the present step.'),
  wait: waitQuery,
});

/** Creating, reading, moving and resigning: the routes that every kind has. */
export function gameRoutes(kind: ServedKind): Operation[] {
  const { rules, name, path, gameSchema } = kind;
  const { title, notation } = rules.about;
  const common = { tag: rules.name, access: 'guest' } as const;
  const existing = `${hasDailies(rules) ? 'The attempt that the player already has at this daily or round, or the' : 'The'} group's unfinished team game.`;
  const found: [number, string][] = rules.seats.max === 1 ? [[200, existing]] : [];

  const create = operation({
    ...common,
    id: `create${name}Game`,
    method: 'post',
    path: `${path}/games`,
    summary: `Start a game of ${title}`,
    description: 'The body may be empty. An unknown field is refused by name.',
    bucket: 'games',
    takesKey: true,
    query: viewQuery,
    body: { schema: newGameSchema(rules).meta({ id: `New${name}Game` }), example: exampleNewGame(rules) },
    reply: { statuses: [[201, 'The new game.'], ...found], schema: gameSchema, example: () => exampleGame(rules, 0) },
    // A chosen secret is refused as a guess would be.
    errors: [
      ...GAME_ERRORS,
      'banned',
      ...(hasDailies(rules) ? ['round-closed'] : []),
      ...(rules.campaign ? ['level-locked'] : []),
      ...(rules.chance ? Object.keys(rules.refusals) : []),
    ],
    async handle(input) {
      const { services, caller, key, body } = input;
      return showNewGame(kind, input, await services.referee.create({ caller, rules, key }, body));
    },
  });

  const read = operation({
    ...common,
    id: `get${name}Game`,
    method: 'get',
    path: `${path}/games/{id}`,
    summary: 'Read a game, or wait for it to change',
    description: 'With `wait`, the reply comes once `step` is past `after`, the game is over, or time is up.',
    params: idParams,
    query: readQuery,
    reply: { statuses: [[200, 'The game.']], schema: gameSchema, example: () => exampleGame(rules, 1) },
    errors: GAME_ERRORS,
    handle: async (input) => showGame(kind, input, await awaitedGame(kind, input)),
  });

  const move = operation({
    ...common,
    id: `make${name}Move`,
    method: 'post',
    path: `${path}/games/{id}/moves`,
    summary: 'Make a move',
    description: `Send the move as JSON, or its notation as \`{"notation": "…"}\` or as the bare body. Notation: ${notation.description}`,
    takesKey: true,
    params: idParams,
    query: stepQuery.extend(viewQuery.shape),
    body: kind.moveBody,
    reply: {
      statuses: [[200, 'What the move did, and the game after it.']],
      schema: z
        .object({
          result: rules.schemas.result,
          game: gameSchema,
          ...(rules.split && { sequence: sequenceSchema.optional() }),
        })
        .meta({ id: `${name}MoveReply` }),
      example() {
        const game = exampleGame(rules, 1);
        return { result: rules.result(game.state), game };
      },
    },
    errors: [...TURN_ERRORS, 'too-many-moves', ...Object.keys(rules.refusals)],
    async handle(input) {
      const { services, body, language } = input;
      const call = callOf(kind, input);
      const moved = await services.referee.move(call, body).catch(async (error) => {
        throw await withPointer(error, services, kind, call, body);
      });
      const { json: game, text } = await showGame(kind, input, moved.game);
      const json = { result: rules.result(game.state), game };
      if (moved.sequence === null) return { json, text };
      const sequence = wireSequence(rules, moved.sequence, language);
      return { json: { ...json, sequence }, text: () => sequenceText(sequence, language) + text() };
    },
  });

  const resign = actionRoute(kind, 'resign', {
    summary: 'Resign',
    description: 'The seat loses. A game that is still waiting is called off, and counts for nobody.',
    stage: 2,
    act: (referee, call) => referee.resign(call),
  });

  const rewinds = (['undo', 'redo'] as const).map((type) =>
    actionRoute(kind, type, {
      summary: type === 'undo' ? 'Take back the latest move' : 'Play an undone move again',
      description: `A finished game stays finished. ${costOfUndo(rules)}`.trim(),
      stage: type === 'undo' ? 0 : 1,
      errors: [`nothing-to-${type}`, 'assist-not-allowed', 'too-many-moves'],
      act: (referee, call) => referee.rewind(call, type),
    }),
  );

  return [create, read, move, resign, ...(rules.undo ? rewinds : [])];
}

/** An empty example would show nothing of what may be sent. */
function exampleNewGame({ examples, bots, seats }: Rules): object {
  if (Object.keys(examples.options).length > 0) return examples.options;
  return bots && seats.min > 1 ? { opponents: range(seats.min - 1).map(() => ({ type: 'bot' })) } : { assists: true };
}

async function awaitedGame(
  kind: ServedKind,
  input: OperationInput<{ id: string }, z.infer<typeof readQuery>, unknown>,
): Promise<Game> {
  const { referee, feed, limits } = input.services;
  const call = callOf(kind, input);
  const first = await referee.read(call);
  const { after = first.step, wait } = input.query;
  const isNews = (game: Game): boolean => game.step > after || game.finishedAt !== null;
  if (wait === 0 || isNews(first)) return first;
  const read = (): Promise<Game> => referee.read({ ...call, id: first.id });
  await limits.whileWaiting(input.caller, () =>
    feed.until({ appId: first.appId, of: 'game', gameId: first.id }, wait * 1000, input.signal, async () => [
      null,
      isNews(await read()),
    ]),
  );
  await limits.readmit(input.caller);
  await input.reauthenticate();
  // The feed can be held back, so the game may have moved on even if time ran out.
  return read();
}

function costOfUndo({ undo }: Rules): string {
  if (undo?.countsIn) return 'In some variants, a game that used undo counts in neither stats nor leaderboards.';
  return undo?.counts ? '' : 'A game that used undo counts in neither stats nor leaderboards.';
}
