// The referee's part of a game's text, which the kind's own view knows nothing of.
import { messages } from '../../lib/server-messages/index.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import type { WireSeat, WireSummary } from './summary.ts';

export function sitterName({ type, player, bot }: WireSeat, language?: Language): string {
  const { sitters } = messages.in(language).games;
  if (bot !== null) return sitters.bot(bot);
  if (type === 'open' || type === 'guest') return sitters[type];
  const name = player === null ? sitters.former : safeText(player.name);
  return type === 'invited' ? sitters.invited(name) : name;
}

/** Who sits where, what the game waits for, and any end that its rules did not bring. */
export function tableLines(
  { seats, you, status, code, deadline, endReason, dailyDate }: WireSummary,
  language?: Language,
): string[] {
  const words = messages.in(language).games;
  const lines: string[] = [];
  if (seats.length > 1) {
    const names = seats.map((seat) => `${seat.seat} ${sitterName(seat, language)}`);
    lines.push(words.seats(names.map((name, seat) => (seat === you ? words.sitters.you(name) : name))));
  }
  if (status === 'waiting') {
    const awaited = seats.filter(({ type }) => type === 'invited').map((seat) => sitterName(seat, language));
    if (seats.some(({ type }) => type === 'open')) awaited.push(words.someone(code));
    lines.push(words.notBegun(awaited));
  }
  if (dailyDate !== null) lines.push(words.daily(dailyDate));
  if (deadline !== null) lines.push(words.deadline(deadline.slice(0, 19).replace('T', ' ')));
  const endings: Record<string, string> = words.endings;
  const ending = endings[endReason ?? ''];
  return ending === undefined ? lines : [...lines, ending];
}
