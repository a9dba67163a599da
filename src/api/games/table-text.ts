// The referee's part of a game's text, which the kind's own view knows nothing of.
import type { Names } from '../../games/rules.ts';
import { messages } from '../../messages/index.ts';
import { FULL } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { botName, shortName } from '../../text/names.ts';
import { safeText } from '../../text/safe-text.ts';
import { signed } from '../stats/figures.ts';
import type { WireSeat, WireSummary } from './summary.ts';

const MOST_MOVERS = 13;

/** What a kind's own board calls each seat. */
export function boardNames(seats: readonly WireSeat[], language?: Language): Names | undefined {
  if (seats.length === 1) return undefined;
  return seats.map(({ type, player, bot }) => {
    if (bot !== null) return botName(bot);
    if (type === 'guest') return messages.in(language).pictures.guest;
    return player && shortName(player.name);
  });
}

export function sitterName({ type, player, bot }: WireSeat, language?: Language, { compact } = FULL): string {
  const { sitters } = messages.in(language).games;
  if (bot !== null) return sitters.bot(bot);
  if (type === 'open' || type === 'guest' || type === 'team') return sitters[type];
  const name = player === null ? sitters.former : (compact ? shortName : safeText)(player.name);
  return type === 'invited' ? sitters.invited(name) : name;
}

/** Who sits where, what the game waits for, and any end that its rules did not bring. */
export function tableLines(game: WireSummary, language?: Language, style = FULL): string[] {
  const { seats, movers, you, status, code, moveSeconds, deadline, endReason, voided, unrankedBy, dailyDate, round } =
    game;
  const words = messages.in(language).games;
  const lines: string[] = [];
  // A folded line must not part a number from its name.
  const gap = style.compact ? '\u00a0' : ' ';
  if (seats.length > 1) {
    const names = seats.map((seat) => `${seat.seat}${gap}${sitterName(seat, language, style)}`);
    lines.push(words.seats(names.map((name, seat) => (seat === you ? words.sitters.you(name) : name))));
  }
  if (movers !== null) {
    const latest = movers
      .slice(-MOST_MOVERS)
      .map(({ step, player }) => `${step}${gap}${player === null ? words.sitters.former : shortName(player.name)}`);
    lines.push(words.team(movers.length > MOST_MOVERS ? ['…', ...latest] : latest));
  }
  if (status === 'waiting') {
    const awaited = seats.filter(({ type }) => type === 'invited').map((seat) => sitterName(seat, language, style));
    if (seats.some(({ type }) => type === 'open')) awaited.push(words.someone(code));
    lines.push(words.notBegun(awaited));
  }
  if (dailyDate !== null) lines.push(words.daily(dailyDate));
  if (round !== null) lines.push(words.round);
  // Whoever is invited, or has just joined, can still leave at no cost.
  if (moveSeconds !== null && endReason === null && game.step <= 1) lines.push(words.clock(moveSeconds));
  if (deadline !== null) lines.push(words.deadline(deadline.slice(0, 19).replace('T', ' ')));
  const { stats } = messages.in(language);
  const changes = seats.flatMap((seat) =>
    seat.ratingChange === undefined ? [] : `${sitterName(seat, language, style)} ${signed(seat.ratingChange)}`,
  );
  if (changes.length > 0) lines.push(stats.ratingChanges(changes.join(', ')));
  const unranked: Record<string, string> = words.unranked;
  const why = voided ? stats.voided : unranked[unrankedBy ?? ''];
  if (why !== undefined) lines.push(why);
  const endings: Record<string, string> = words.endings;
  const ending = endings[endReason ?? ''];
  return ending === undefined ? lines : [...lines, ending];
}
