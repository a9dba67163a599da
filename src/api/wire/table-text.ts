// The referee's part of a game's text, which the kind's own view knows nothing of.
import { listed } from '../../text/english.ts';
import { safeText } from '../../text/safe-text.ts';
import type { WireSeat, WireSummary } from './summary.ts';

const ENDINGS: Record<string, string> = {
  resigned: 'It ended by resignation.',
  timeout: 'Time ran out.',
  declined: 'The invitation was declined.',
  abandoned: 'It lay idle too long, and was abandoned.',
};

export function sitterName({ type, player, bot }: WireSeat): string {
  if (bot !== null) return `${bot} (bot)`;
  if (type === 'open' || type === 'guest') return type;
  return (player === null ? 'a former player' : safeText(player.name)) + (type === 'invited' ? ' (invited)' : '');
}

/** Who sits where, what the game waits for, and any end that its rules did not bring. */
export function tableLines({ seats, you, status, code, deadline, endReason, dailyDate }: WireSummary): string[] {
  const lines: string[] = [];
  if (seats.length > 1) {
    lines.push(
      `Seats: ${seats.map((seat) => `${seat.seat} ${sitterName(seat)}${seat.seat === you ? ' (you)' : ''}`).join(', ')}.`,
    );
  }
  if (status === 'waiting') {
    const awaited = seats.filter(({ type }) => type === 'invited').map(sitterName);
    if (seats.some(({ type }) => type === 'open'))
      awaited.push(`someone to join${code === null ? '' : ` with the code ${code}`}`);
    lines.push(`Not begun: waiting for ${listed(awaited)}.`);
  }
  if (dailyDate !== null) lines.push(`The daily of ${dailyDate}.`);
  if (deadline !== null) lines.push(`Time runs out at ${deadline.slice(0, 19).replace('T', ' ')} UTC.`);
  const ending = ENDINGS[endReason ?? ''];
  return ending === undefined ? lines : [...lines, ending];
}
