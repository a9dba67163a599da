import { z } from 'zod';
import { existingGroup } from '../../accounts/groups.ts';
import { STATUSES } from '../../db/records.ts';
import type { Rules } from '../../games/rules.ts';
import { describe } from '../../games/wording.ts';
import { handleSchema } from '../../lib/names.ts';
import { problem } from '../../lib/problem.ts';
import { messages } from '../../lib/server-messages/index.ts';
import { hasDailies } from '../../play/new-game.ts';
import { playersAt, seatOf } from '../../play/seats.ts';
import { listGames } from '../../play/store/listing.ts';
import type { Language } from '../../text/languages.ts';
import { memoised } from '../../text/memoised.ts';
import { table } from '../../text/table.ts';
import { type Operation, operation } from '../operation.ts';
import { pageQuery, pageSchema, withMore } from '../wire/common.ts';
import { EXAMPLE_ROSTER, exampleEntries } from '../wire/examples.ts';
import { wireSummary } from '../wire/game.ts';
import { summarySchema, type WireSummary } from '../wire/summary.ts';
import { gamesCsv } from '../wire/summary-csv.ts';
import { sitterName } from '../wire/table-text.ts';

const FEATURES = ['undo', 'hints', 'analysis', 'bots', 'preview', 'history', 'campaign'] as const;

const namedSchema = z.object({ name: z.string(), description: z.string() }).meta({ id: 'Described' });
const kindSchema = z
  .object({
    name: z.string().describe('The `{kind}` of its routes.'),
    title: z.string(),
    rules: z.string().describe('The rules in brief.'),
    credit: z.string(),
    variants: z.array(namedSchema).describe('The first is the default.'),
    seats: z.object({ min: z.int(), max: z.int() }).meta({ id: 'SeatRange' }),
    bots: z.array(namedSchema),
    notation: z.object({ description: z.string(), examples: z.array(z.string()) }).meta({ id: 'Notation' }),
    hintTiers: z.array(z.string()).describe('What each tier of hint gives, from tier 1.'),
    features: z
      .array(z.string())
      .describe(`What it offers beyond moves. Known values: ${['daily', ...FEATURES].join(', ')}.`),
  })
  .meta({ id: 'Kind' });
type WireKind = z.infer<typeof kindSchema>;

function wireKind(rules: Rules, language: Language): WireKind {
  const { about, roster, tiers } = describe(rules, language);
  const { title, rules: brief, credit, variants, notation } = about;
  const daily = hasDailies(rules) ? ['daily'] : [];
  return {
    name: rules.name,
    title,
    rules: brief,
    credit,
    variants: variants.map(({ name, description }) => ({ name, description })),
    seats: rules.seats,
    bots: roster.map(({ name, description }) => ({ name, description })),
    notation: { description: notation.description, examples: [...notation.examples] },
    hintTiers: [...tiers],
    features: [...daily, ...FEATURES.filter((feature) => rules[feature] !== undefined)],
  };
}

function kindText({ name, title, rules, credit, variants, bots, notation }: WireKind, language: Language): string {
  const words = messages.in(language).guide;
  const described = [...variants, ...bots.map((bot) => ({ ...bot, name: words.bot(bot.name) }))];
  return [
    `${title} (${name})`,
    rules,
    credit,
    ...table(described.map((one) => [`  ${one.name}`, one.description])),
    words.moves(notation.description),
    words.examples(notation.examples),
  ].join('\n');
}

function listText(games: readonly WireSummary[], language: Language): string {
  const words = messages.in(language).games;
  const rows = games.map(({ id, kind, variant, status, seats }) => [
    id,
    kind,
    variant,
    words.statuses[status],
    seats.map((seat) => sitterName(seat, language)).join(', '),
  ]);
  return table(rows).join('\n') || words.none;
}

/** The lists that cross kinds. */
export function catalogueRoutes(kinds: readonly Rules[]): Operation[] {
  const names = kinds.map(({ name }) => name);
  const kindsIn = memoised((language: Language) => kinds.map((rules) => wireKind(rules, language)));

  const listKinds = operation({
    id: 'listKinds',
    method: 'get',
    path: '/v1/kinds',
    tag: 'general',
    summary: 'List the kinds of game',
    description: 'Each with its rules in brief, variants, seats, bots and notation.',
    access: 'anyone',
    describes: kinds,
    reply: {
      statuses: [[200, 'Every kind.']],
      schema: pageSchema('KindList', kindSchema),
      example: () => ({ items: kindsIn('en').slice(0, 1), next: null }),
    },
    handle({ language }) {
      const items = kindsIn(language);
      return { json: { items, next: null }, text: () => items.map((kind) => kindText(kind, language)).join('\n\n') };
    },
  });

  const games = operation({
    id: 'listGames',
    method: 'get',
    path: '/v1/games',
    tag: 'general',
    summary: 'List games',
    description:
      "Newest first, without `state` and `text`: a player's own, or all of an app's. Guests' games are never listed.",
    access: 'member',
    query: z.object({
      kind: z.string().optional().meta({ description: 'Only this kind.', example: names[0] }),
      status: z.enum(STATUSES).optional().describe('Only this status.'),
      group: handleSchema.optional().describe('Only this group.'),
      waitingOn: z
        .enum(['me'])
        .optional()
        .describe("Only games that wait for the player's move, or their answer to an invitation."),
      ...pageQuery(20, 200),
    }),
    reply: {
      statuses: [[200, 'A page of games.']],
      schema: pageSchema('GameList', summarySchema),
      csv: gamesCsv,
      example: () => ({
        items: kinds.slice(0, 1).map((rules) => wireSummary(exampleEntries(rules)[1].game, 0, EXAMPLE_ROSTER)),
        next: null,
      }),
    },
    errors: ['not-found', 'player-required'],
    async handle({ services, caller, query, language }) {
      const { kind, group, waitingOn } = query;
      if (kind !== undefined && !names.includes(kind)) throw problem('invalid-request:kind', { kinds: names }, 'kind');
      if (group !== undefined && caller.hasKey) await existingGroup(services.findGroup, caller, group);
      const page = await listGames(services.orm, caller, {
        ...query,
        kinds: kind ? [kind] : names,
        waitingOnMe: waitingOn === 'me',
      });
      const roster = await services.findRoster(page.items.flatMap(playersAt), caller.player);
      const items = page.items.map((game) => wireSummary(game, seatOf(game, caller), roster));

      return { json: { items, next: page.next }, text: () => withMore(listText(items, language), page, language) };
    },
  });

  return [listKinds, games];
}
