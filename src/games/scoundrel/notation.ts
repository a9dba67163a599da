import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { excerpt } from '../../text/safe-text.ts';
import { CARDS, type Card, strengthOf } from './cards.ts';
import { messages } from './messages/index.ts';
import { moveFor } from './rules.ts';
import type { Move, NotatedMove, View } from './schemas.ts';

const COURT_VALUES: Readonly<Record<string, number>> = { J: 11, Q: 12, K: 13, A: 14 };
const MOVE = /^(?:(?<verb>fight|equip|drink) )?(?<name>\S+)(?: (?<manner>bare|weapon))?$/;

export function notate(move: Move, language?: Language): string {
  const { write } = messages.in(language).notation;
  if (move.type === 'avoid') return write('avoid');
  return write(`${move.type} ${move.card}${move.type === 'fight' && !move.weapon ? ' bare' : ''}`);
}

export function notated(move: Move): NotatedMove {
  return { notation: notate(move), move };
}

/** Reads `S12`, and also `SQ`, `12S` and `QS`. */
function parseCard(name: string): Card | Refusal {
  const card = name
    .toUpperCase()
    .replace(/^(.+)([SCDH])$/, '$2$1')
    .replace(/(?<=^.)[JQKA]$/, (court) => String(COURT_VALUES[court]));
  if (CARDS.includes(card)) return card;
  return messages.refuse('invalid-notation:card', { typed: excerpt(name) });
}

/** Commas or semicolons part the moves. */
export function split(notation: string): string[] {
  return notation.split(/[,;]/).filter((move) => move.trim() !== '');
}

/** Reads the move without judging it: whether it is legal is for the rules to say. */
export function parse(notation: string, { weapon }: View, language?: Language): Move | Refusal {
  const typed = messages.in(language).notation.read(notation).trim().toLowerCase().replace(/\s+/g, ' ');
  if (typed === 'avoid') return { type: 'avoid' };
  const unreadable = (): Refusal => messages.refuse('invalid-notation:move', { typed: excerpt(notation.trim()) });
  const { verb, name, manner } = MOVE.exec(typed)?.groups ?? {};
  if (name === undefined) return unreadable();
  const card = parseCard(name);
  if (isRefusal(card)) return verb === undefined ? unreadable() : card;
  if (verb === 'equip' || verb === 'drink') return manner === undefined ? { type: verb, card } : unreadable();
  const armed = manner === undefined ? strengthOf(card) <= (weapon?.reach ?? 0) : manner === 'weapon';
  return verb === undefined && manner === undefined ? moveFor(card, armed) : { type: 'fight', card, weapon: armed };
}
