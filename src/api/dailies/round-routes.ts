import { z } from 'zod';
import { requireSight } from '../../accounts/caller.ts';
import { handleSchema, variantSchema } from '../../input/names.ts';
import type { PageRequest } from '../../input/paging.ts';
import { messages } from '../../messages/index.ts';
import { ROUND_FIELDS } from '../../play/create/new-game.ts';
import { readResults, summariesOf } from '../../play/dailies/archive.ts';
import { type NewRound, openRound } from '../../play/dailies/chosen.ts';
import { closeRound } from '../../play/dailies/close-round.ts';
import { findRound, listRounds, MOST_OPEN_ROUNDS, type OwnRound } from '../../play/dailies/rounds.ts';
import { contrastQuery, inContrast } from '../contrast.ts';
import { EXAMPLE_ID, EXAMPLE_PLAYER } from '../examples.ts';
import { noBody } from '../games/action-route.ts';
import { pictureRoutes } from '../games/picture-routes.ts';
import type { ServedKind } from '../kind-routes.ts';
import { type Operation, type OperationInput, type OperationResult, operation } from '../operation.ts';
import { pageQuery, pageSchema, urlBoolean, withMore } from '../schemas.ts';
import { checkedGroup } from '../stats/scope.ts';
import { MOST_DRAWN, resultsPicture } from './picture.ts';
import { EXAMPLE_ATTEMPT, EXAMPLE_SUMMARY, nameOf } from './routes.ts';
import { resultsText, roundsText, type Shown } from './text.ts';
import {
  resultsCsv,
  roundResultsSchema,
  roundSchema,
  roundsCsv,
  type WireRound,
  type WireRoundResults,
  wireAttempts,
  wireRound,
} from './wire.ts';

const WEEK = 7 * 86_400;
const FIRST_PAGE = { limit: 20 };

const idParams = z.object({
  id: z.string().meta({
    description:
      "The round's id or, with `group`, `current` for its newest open round or `latest` for the last to close.",
    example: EXAMPLE_ID,
  }),
});
const searchQuery = z.object({
  group: handleSchema.optional().describe("This group's rounds. Needs the app key, or a token minted for the group."),
  variant: variantSchema.optional().describe('Only this variant.'),
});
const listSchema = pageSchema('RoundList', roundSchema);

type Input<Params = unknown, Query = unknown> = OperationInput<Params, Query, unknown>;

export function roundRoutes(kind: ServedKind): Operation[] {
  const { rules, name, path } = kind;
  const common = { tag: rules.name, access: 'member', errors: ['not-found'] } satisfies Partial<Operation>;
  const variant = rules.daily?.variant ?? rules.about.variants[0].name;
  const example: WireRound = {
    id: EXAMPLE_ID,
    variant,
    group: 'chess-club',
    maker: EXAMPLE_PLAYER,
    chosenBy: null,
    metadata: null,
    createdAt: '2026-03-15T00:00:00.000Z',
    ...EXAMPLE_SUMMARY,
  };
  const reply = { schema: roundResultsSchema, example: () => ({ ...example, items: [EXAMPLE_ATTEMPT], next: null }) };

  function roundIn({
    services,
    caller,
    params,
    query,
  }: Input<{ id: string }, z.infer<typeof searchQuery>>): Promise<OwnRound> {
    return findRound(services.orm, { ...query, caller, kind: rules.name }, params.id, services.now());
  }

  async function read(
    input: Input,
    round: OwnRound,
    page: PageRequest,
  ): Promise<{ shown: Shown; json: WireRoundResults }> {
    const { services, caller, language, style } = input;
    requireSight(caller, round.groupId || null);
    const summary = await readResults(services, rules, round, caller, page);
    const [attempts, makers, group] = await Promise.all([
      wireAttempts(services, summary.items),
      services.findRoster(round.maker === null ? [] : [round.maker], caller.player),
      round.groupId === '' ? null : services.findGroup(caller, round.groupId),
    ]);
    const heading = { rules, variant: round.variant, group: nameOf(group), language, style };
    return {
      shown: { ...heading, date: null, number: null, groupStreak: 0, summary, attempts },
      json: { ...wireRound(round, summary, makers), items: attempts, next: summary.next },
    };
  }

  async function show(
    input: Input,
    round: OwnRound,
    page: PageRequest,
    colours: z.infer<typeof contrastQuery> = {},
  ): Promise<OperationResult<WireRoundResults>> {
    const { shown, json } = await read(input, round, page);
    const { language, style } = input;
    const footer = style.compact ? '' : `\n\n${messages.in(language).dailies.labels.round}: ${json.id}`;
    const items = json.items.map((item) => inContrast(item, colours));
    return { json: { ...json, items }, text: () => withMore(resultsText(shown), json, language, style) + footer };
  }

  const seconds = z.int().min(1).max(WEEK).optional().describe('How long it stays open. The default is an hour.');
  const bodySchema: z.ZodType<NewRound> = z
    .strictObject({ ...rules.schemas.options.shape, ...ROUND_FIELDS, seconds })
    .meta({ id: `New${name}Round` });
  const create = operation({
    ...common,
    id: `create${name}Round`,
    method: 'post',
    path: `${path}/rounds`,
    summary: 'Open a round',
    description: `One puzzle that several people play apart, each by a new game with \`round\`. A player who chooses the puzzle cannot play it. A player may have ${MOST_OPEN_ROUNDS.player} rounds open, and the app's key ${MOST_OPEN_ROUNDS.app} of each kind in each group.`,
    bucket: 'games',
    takesKey: true,
    body: { schema: bodySchema, example: { variant, seconds: 600 } },
    reply: { ...reply, statuses: [[201, 'The round.']] },
    errors: ['not-found', 'banned', 'too-many-rounds', ...Object.keys(rules.refusals)],
    async handle(input) {
      const { services, caller, key, body } = input;
      requireSight(caller, body.group);
      const round = await openRound(services, { caller, rules, key }, body);
      const location = new URL(`${input.baseUrl()}${path}/rounds/${round.publicId}`).pathname;
      return { headers: { location }, ...(await show(input, round, FIRST_PAGE)) };
    },
  });

  const list = operation({
    ...common,
    id: `list${name}Rounds`,
    method: 'get',
    path: `${path}/rounds`,
    summary: 'List rounds',
    description: 'Newest first. Without `group` it gives those in no group, and to a token only those that it made.',
    query: searchQuery.extend({
      open: urlBoolean.optional().describe('Only open rounds, or with `false` only closed ones.'),
      ...pageQuery(20, 100),
    }),
    reply: {
      statuses: [[200, 'The rounds.']],
      schema: listSchema,
      csv: roundsCsv,
      example: () => ({ items: [example], next: null }),
    },
    async handle(input) {
      const { services, caller, query, language, style } = input;
      requireSight(caller, query.group);
      const group = await checkedGroup(rules, input);
      const page = await listRounds(services.orm, { ...query, caller, kind: rules.name }, query, services.now());
      const makers = await services.findRoster(
        page.items.flatMap(({ maker }) => maker ?? []),
        caller.player,
      );
      const summaries = await summariesOf(services, rules, caller.app.id, page.items, (round) => ({ round }));
      const rounds = summaries.map((summary) => ({ ...summary, wire: wireRound(summary.round, summary, makers) }));
      const heading = { rules, variant: query.variant ?? '', group: nameOf(group), language, style };
      return {
        json: { items: rounds.map(({ wire }) => wire), next: page.next },
        text: () => withMore(roundsText(heading, rounds), page, language, style),
      };
    },
  });

  const results = operation({
    ...common,
    id: `get${name}Round`,
    method: 'get',
    path: `${path}/rounds/{id}`,
    summary: "Read a round's results",
    description: "As a day's results, but equal results are ordered by `seconds`.",
    params: idParams,
    query: searchQuery.extend({ ...pageQuery(FIRST_PAGE.limit, 100), ...contrastQuery.shape }),
    reply: { ...reply, statuses: [[200, 'The results.']], csv: resultsCsv },
    handle: async (input) => show(input, await roundIn(input), input.query, input.query),
  });

  const close = operation({
    ...common,
    id: `close${name}Round`,
    method: 'post',
    path: `${path}/rounds/{id}/close`,
    summary: 'Close a round now',
    description:
      "For the app's key, or the player who made it. Unfinished attempts are lost, so a maker who has played too must wait for those who are still playing. A closed round stays as it is.",
    params: idParams,
    query: searchQuery.extend(contrastQuery.shape),
    body: noBody,
    takesKey: true,
    reply: { ...reply, statuses: [[200, 'The final results.']] },
    async handle(input) {
      const { services, caller, key, params, query } = input;
      return show(
        input,
        await closeRound(services, { ...query, caller, kind: rules.name }, params.id, key),
        FIRST_PAGE,
        query,
      );
    },
  });

  const pictures = pictureRoutes(kind, {
    noun: 'Round',
    path: 'rounds/{id}',
    summary: "Draw a round's results",
    description: `The best ${MOST_DRAWN}, with the grids that the caller may see, and no letters.`,
    params: idParams,
    query: searchQuery,
    errors: common.errors,
    draw: async (input, style) =>
      resultsPicture((await read(input, await roundIn(input), { limit: MOST_DRAWN })).shown, style),
  });

  return [create, list, results, close, ...pictures];
}
