import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import { quoted } from '../../text/safe-text.ts';
import { CARDS, CARDS_IN_WORDS, type Card, strengthOf } from './cards.ts';
import { moveFor, refuseMove } from './rules.ts';
import type { Move, NotatedMove, View } from './schemas.ts';

const COURT_VALUES: Readonly<Record<string, number>> = { J: 11, Q: 12, K: 13, A: 14 };
const MOVE = /^(?:(?<verb>fight|equip|drink) )?(?<name>\S+)(?: (?<manner>bare|weapon))?$/;
const FORMS = 'Try "fight S14", "fight S14 bare", "equip D5", "drink H7" or "avoid".';

export function notate(move: Move): string {
  if (move.type === 'avoid') return 'avoid';
  return `${move.type} ${move.card}${move.type === 'fight' && !move.weapon ? ' bare' : ''}`;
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
  return refuseMove('invalid-notation', `${quoted(name)} is not a card. The cards are ${CARDS_IN_WORDS}.`);
}

/** Reads the move without judging it: whether it is legal is for the rules to say. */
export function parse(notation: string, { weapon }: View): Move | Refusal {
  const typed = notation.trim().toLowerCase().replace(/\s+/g, ' ');
  if (typed === 'avoid') return { type: 'avoid' };
  const unreadable = refuseMove('invalid-notation', `${quoted(notation.trim())} is not a move. ${FORMS}`);
  const { verb, name, manner } = MOVE.exec(typed)?.groups ?? {};
  if (name === undefined) return unreadable;
  const card = parseCard(name);
  if (isRefusal(card)) return verb === undefined ? unreadable : card;
  if (verb === 'equip' || verb === 'drink') return manner === undefined ? { type: verb, card } : unreadable;
  const armed = manner === undefined ? strengthOf(card) <= (weapon?.reach ?? 0) : manner === 'weapon';
  return verb === undefined && manner === undefined ? moveFor(card, armed) : { type: 'fight', card, weapon: armed };
}
