import { words } from './messages/index.ts';
import type { Schemas } from './types.ts';

/** `bulls-and-cows` as "Bulls and cows". */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function variantName(variant: string): string {
  const { variants, level } = words().names;
  const number = /^level-(\d+)$/.exec(variant)?.[1];
  if (number !== undefined) return level(number);
  return Object.entries(variants).find(([name]) => name === variant)?.[1] ?? titled(variant);
}

export function seatName({ type, player, bot }: Schemas['Seat']): string {
  const { names } = words();
  if (bot !== null) return titled(bot);
  return player?.name ?? (type === 'open' ? names.openSeat : type === 'guest' ? names.guest : names.nameless);
}

/** A game's score in the unit that its kind counts. Empty where it has none. */
export function scoreText(kind: string, score: number | null): string {
  const { scores } = words().names;
  if (score === null) return '';
  return scores[kind === 'codebreaker' || kind === 'stealth' ? kind : 'other'](score);
}
