import { z } from 'zod';
import type { Roster } from '../../accounts/players.ts';
import { END_REASONS } from '../../db/records.ts';
import type { Rules } from '../../games/rules.ts';
import { itemAt } from '../../lib/lists.ts';
import { openString } from '../../lib/schemas.ts';
import { messages } from '../../messages/index.ts';
import type { AppliedEntry } from '../../play/apply-entry.ts';
import { standingMoves } from '../../play/replay.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import { table } from '../../text/table.ts';
import { pascalCase, timeSchema } from '../schemas.ts';
import { seatSchema, summarySchema } from './summary.ts';
import { wireSeats } from './wire.ts';

const lineSchema = z
  .object({
    type: openString('What was done.', [
      'create',
      'sit',
      'move',
      'undo',
      'redo',
      'hint',
      'leave',
      'forget',
      'unrank',
      'void',
    ]),
    step: z.int().describe("The game's step just after it."),
    seats: z.array(z.int()).describe('Who did it.'),
    notation: z.string().nullable().describe('For a move.'),
    at: timeSchema,
  })
  .meta({ id: 'LedgerLine' });

const { id, kind, variant, status, winners, endReason } = summarySchema.shape;
const commonSchema = z.object({
  id,
  kind,
  variant,
  status,
  winners,
  endReason,
  seats: z.array(seatSchema),
  rulesVersion: z.int(),
  seed: z.string().describe('A new game with this seed and these options is the same game.'),
  ledger: z.array(lineSchema).describe('All that happened, undos and hints included.'),
});

type Replay = z.infer<typeof commonSchema> & {
  options: object;
  moves: { seat: number; move: object; notation: string; at: string }[];
};

export function replaySchemaOf(rules: Rules): z.ZodType<Replay> {
  const name = pascalCase(rules.name);
  const played = z
    .object({ seat: z.int(), move: rules.schemas.move, notation: z.string(), at: timeSchema })
    .meta({ id: `${name}PlayedMove` });
  const moves = z.array(played).describe('The moves that stand after any undo, in order.');
  const own = rules.schemas.options;
  const options = own.meta()?.id === undefined ? own.meta({ id: `${name}Options` }) : own;
  return z.object({ ...commonSchema.shape, options, moves }).meta({ id: `${name}Replay` });
}

export function wireReplay(rules: Rules, entries: readonly AppliedEntry[], roster: Roster): Replay {
  const { game } = itemAt(entries, entries.length - 1);
  return {
    id: game.id,
    kind: game.kind,
    variant: game.variant,
    status: game.status,
    winners: game.winners,
    endReason: game.endReason,
    seats: wireSeats(game, roster),
    rulesVersion: game.rulesVersion,
    seed: game.seed,
    options: game.options,
    moves: standingMoves(entries).map(({ seat, move, at }) => ({
      seat,
      move,
      notation: rules.notate(move),
      at: at.toISOString(),
    })),
    ledger: entries.map(({ entry, game, at }) => ({
      type: entry.type,
      step: game.step,
      seats: 'seat' in entry ? [entry.seat] : entry.type === 'leave' ? [...entry.seats] : [],
      notation: entry.type === 'move' ? rules.notate(entry.move) : null,
      at: at.toISOString(),
    })),
  };
}

export function replayText(
  rules: Rules,
  { seed, options, moves, seats, status, endReason }: Replay,
  state: object,
  language: Language,
): string {
  const { replay: words, statuses, reasons } = messages.in(language).games;
  const reason = END_REASONS.find((known) => known === endReason) ?? 'rules';
  const rows = moves.map(({ seat, move }, index) => [
    `${index + 1}.`,
    ...(seats.length > 1 ? [words.seat(seat)] : []),
    safeText(rules.notate(move, language, state)),
  ]);
  return [
    `${words.seed}: ${safeText(seed)}`,
    `${words.options}: ${safeText(JSON.stringify(options))}`,
    ...table(rows, 'r'),
    `${words.end}: ${statuses[status]} (${reasons[reason]}).`,
  ].join('\n');
}
