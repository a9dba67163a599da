import type { Seat } from '../db/records.ts';
import { seededRandom } from '../games/random.ts';
import type { Rules } from '../games/rules.ts';
import { badField } from '../lib/problem.ts';
import { timeSlicer } from '../lib/time-slices.ts';
import { listed } from '../text/english.ts';
import { quoted } from '../text/safe-text.ts';
import { type AppliedEntry, applyEntry } from './apply-entry.ts';
import type { LoadedRules } from './loaded-rules.ts';
import { seatedViewer } from './viewer.ts';

/** The named bot, or else the first that is not at the table yet. `path` is the field that named it. */
export function botSeat(rules: Rules, name: string | undefined, seated: readonly Seat[], path: string): Seat {
  const names = rules.bots?.roster.map((bot) => bot.name) ?? [];
  const chosen =
    name === undefined
      ? (names.find((known) => !seated.some((seat) => seat.type === 'bot' && seat.name === known)) ?? names[0])
      : names.find((known) => known.toLowerCase() === name.toLowerCase());
  if (chosen !== undefined) return { type: 'bot', name: chosen };
  throw badField(
    path,
    names.length > 0
      ? `There is no bot ${quoted(name ?? '')}. Choose ${listed(names, 'or')}.`
      : 'This kind has no bots.',
  );
}

/** Bots move as soon as they may. Their moves go into the ledger, so a better bot never changes an old replay. */
export async function botMoves(loaded: LoadedRules, after: AppliedEntry): Promise<AppliedEntry[]> {
  const { rules } = loaded;
  const moves: AppliedEntry[] = [];
  const pause = timeSlicer();
  for (let { game } = after; rules.bots !== undefined && game.status === 'in-progress'; ) {
    const seat = game.waitingOn.find((number) => game.seats[number]?.type === 'bot');
    const bot = game.seats[seat ?? -1];
    if (seat === undefined || bot?.type !== 'bot') break;
    // Bots left to themselves play to the end, and must not hold up other requests meanwhile.
    await pause();
    const view = rules.view(game.state, seatedViewer(game, seat));
    const move = rules.bots.decide(view, bot.name, seededRandom(game.seed, `bot:${seat}:${game.turn}`));
    const applied = applyEntry(loaded, game, { type: 'move', seat, move }, after.at);
    moves.push(applied);
    game = applied.game;
  }
  return moves;
}
