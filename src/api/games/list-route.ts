import { z } from 'zod';
import { type Caller, type Player, PUBLIC_APP, playerOf } from '../../accounts/caller.ts';
import { existingGroup } from '../../accounts/groups.ts';
import { findPlayer } from '../../accounts/players.ts';
import type { Rules } from '../../games/rules.ts';
import { dateSchema, handleSchema, variantSchema } from '../../input/names.ts';
import { addDays, dateAt, startOf } from '../../lib/calendar.ts';
import { messages } from '../../messages/index.ts';
import { problem } from '../../messages/problem.ts';
import { playersAt, seatOf } from '../../play/seats.ts';
import { listGames } from '../../play/store/listing.ts';
import type { TextStyle } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { table } from '../../text/table.ts';
import { EXAMPLE_ROSTER, exampleEntries } from '../examples.ts';
import { type Operation, operation } from '../operation.ts';
import { pageQuery, pageSchema, statusSchema, urlBoolean, withMore } from '../schemas.ts';
import type { Services } from '../services.ts';
import { summarySchema, type WireSeat, type WireSummary } from './summary.ts';
import { gamesCsv } from './summary-csv.ts';
import { sitterName } from './table-text.ts';
import { wireSummary } from './wire.ts';

export function gameListRoute(kinds: readonly Rules[]): Operation {
  const names = kinds.map(({ name }) => name);
  return operation({
    id: 'listGames',
    method: 'get',
    path: '/v1/games',
    tag: 'general',
    summary: 'List games',
    description:
      "Newest first, without `state` and `text`: a player's own, or all of an app's, narrowed by each filter given. Guests' games are never listed.",
    access: 'member',
    query: z.object({
      kind: z.string().optional().meta({ description: 'Only this kind.', example: names[0] }),
      status: statusSchema.optional().describe('Only this status.'),
      group: handleSchema.optional().describe('Only this group.'),
      waitingOn: z
        .enum(['me'])
        .optional()
        .describe("Only games that wait for the player's move, or their answer to an invitation."),
      ...pageQuery(20, 200),
      player: handleSchema.optional().describe("Only this player's games: `me`, or with the app's key any id."),
      variant: variantSchema.optional().describe('Only this variant.'),
      daily: urlBoolean.optional().describe('Only dailies, or with `false` none.'),
      ended: urlBoolean.optional().describe('Only games that have ended, or with `false` only those that have not.'),
      from: dateSchema
        .optional()
        .describe("Only games created on this date or later, in the time zone of `group`, or else the app's."),
      to: dateSchema.optional().describe('Only games created on this date or earlier.'),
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
    async handle({ services, caller, query, language, style }) {
      const { kind, variant, from, to } = query;
      const listed = kinds.filter(({ name }) => name === (kind ?? name));
      if (listed.length === 0) throw problem('invalid-request:kind', { kinds: names }, 'kind');
      if (variant !== undefined && caller.app.id === PUBLIC_APP) requireBuiltIn(listed, variant);
      if (from !== undefined && to !== undefined && to < from)
        throw problem('invalid-request:backward-range', { from, to }, 'to');
      const timeZone = await timeZoneOf(services, caller, query.group);
      const page = await listGames(services.orm, {
        ...query,
        appId: caller.app.id,
        kinds: listed.map(({ name }) => name),
        player: (await listedPlayer(services, caller, query.player))?.number,
        waitingOn: query.waitingOn && playerOf(caller, 'list').number,
        since: from === undefined ? undefined : startOf(from, timeZone),
        until: to === undefined ? undefined : startOf(addDays(to, 1), timeZone),
      });
      const roster = await services.findRoster(page.items.flatMap(playersAt), caller.player);
      const items = page.items.map((game) => wireSummary(game, seatOf(game, caller), roster));
      const text = (): string => withMore(listText(items, timeZone, language, style), page, language, style);
      return { json: { items, next: page.next }, text };
    },
  });
}

/** Only an app can have variants of its own, so in the public app an unknown one is a slip. */
function requireBuiltIn(kinds: readonly Rules[], variant: string): void {
  const variants = [...new Set(kinds.flatMap(({ about }) => about.variants.map(({ name }) => name))), 'custom'];
  if (!variants.includes(variant)) throw problem('invalid-request:variant', { variant, variants }, 'variant');
}

/** A player may narrow their own games by any group, but learns nothing of one that their token was not minted for. */
async function timeZoneOf({ findGroup }: Services, caller: Caller, group: string | undefined): Promise<string> {
  if (group === undefined) return caller.app.timeZone;
  if (caller.hasKey) return (await existingGroup(findGroup, caller, group)).timeZone;
  return ((caller.groups.includes(group) && (await findGroup(caller, group))) || caller.app).timeZone;
}

/** Whose games are listed. Null for all of the app's. */
async function listedPlayer({ orm }: Services, caller: Caller, id: string | undefined): Promise<Player | null> {
  if (id === undefined || id === caller.player?.id) return caller.hasKey ? caller.player : playerOf(caller, 'list');
  if (id !== 'me' && !caller.hasKey) throw problem('forbidden:others-games', {});
  return findPlayer(orm, caller, id);
}

function listText(games: readonly WireSummary[], timeZone: string, language: Language, style: TextStyle): string {
  const { games: words, lists } = messages.in(language);
  if (games.length === 0) return words.none;
  const named = (seats: readonly WireSeat[]): string => seats.map((seat) => sitterName(seat, language)).join(', ');
  const rows = games.map((game) => [
    game.variant,
    named(game.seats),
    game.voided ? lists.voided : words.statuses[game.status],
    String(game.score ?? ''),
    named(game.seats.filter(({ seat }) => game.waitingOn.includes(seat))),
    dateAt(new Date(game.createdAt), timeZone),
    game.kind,
    game.id,
  ]);
  const { id, kind, variant, status, players, score, toMove, date } = lists.labels;
  return table([[variant, players, status, score, toMove, date, kind, id], ...rows], 'lllr', style).join('\n');
}
