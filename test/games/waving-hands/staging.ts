import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { isSpellId, isTwoHanded, SPELLS } from '../../../src/games/waving-hands/spells.ts';
import { accepted, contextOf, viewerAt } from '../kit.ts';

export const start = (seats = 2) => wavingHands.start({}, seats, contextOf());
export const see = (duel, seat: number | null) => wavingHands.view(duel, viewerAt(seat));
export const moveOf = (notation: string) => accepted(wavingHands.parse(notation, see(start(), 0)));
export const attempt = (duel, seat, notation, seed = 'test') =>
  wavingHands.apply(duel, seat, moveOf(notation), contextOf(seed, duel.turn));

export function withWizard(duel, seat: number, fields) {
  return { ...duel, wizards: duel.wizards.with(seat, { ...duel.wizards[seat], ...fields }) };
}

/** Where a spell's id stands in place of a gesture, gives that hand the history that the spell needs. */
function primed(duel, seat: number, notation: string) {
  const words = notation.split(' ');
  const sequences = words.slice(0, 2).map((word) => {
    const [name] = word.split(/[@/]/);
    return isSpellId(name) ? SPELLS[name].sequences.at(-1) : '';
  });
  if (sequences.join('') === '') return { duel, notation };
  const hands = sequences.map((sequence) => [...sequence.padStart(8, '-')]);
  const [left, right] = hands.map((letters, hand) =>
    letters
      .map((letter, place) => (isTwoHanded(hands[1 - hand][place]) ? hands[1 - hand][place] : letter).toUpperCase())
      .join(''),
  );
  [left, right].forEach((gestures, hand) => {
    if (sequences[hand]) words[hand] = `${gestures.at(-1)}:${words[hand]}`;
    else if (gestures.at(-1) !== '-') words[hand] = gestures.at(-1);
  });
  const history = { left: left.slice(0, -1), right: right.slice(0, -1) };
  return { duel: withWizard(duel, seat, { history }), notation: words.join(' ') };
}

/**
 * Plays turns written as moves with `|` between the seats. A seat that is left blank does nothing, and a hand may be
 * written as a spell, as in `fireball@m1 -`, to cast it without the turns of preparation.
 */
export function play(from, ...turns: string[]) {
  let duel = typeof from === 'number' ? start(from) : from;
  for (const turn of turns) {
    const moves = turn.split('|').map((move) => move.trim());
    if (duel.outcomes) throw new Error(`The duel is over before "${turn}"`);
    for (const seat of wavingHands.toMove(duel)) {
      const ready = primed(duel, seat, moves[seat] || '- -');
      duel = accepted(attempt(ready.duel, seat, ready.notation)).state;
    }
  }
  return duel;
}

export const health = (duel) => duel.wizards.map(({ hp }) => hp);
export const monsters = (duel) =>
  duel.monsters.map(({ id, kind, controller, hp }) => `${id} ${kind} ${controller} ${hp}`);
export const spellsOn = (being) => being.enchantments.map(({ spell }) => spell);
export const lastPair = (duel, seat) => `${duel.wizards[seat].lastPair.left} ${duel.wizards[seat].lastPair.right}`;
/** The sentences of the latest turn. */
export const told = (duel, seat) => wavingHands.result(see(duel, seat)).chronicle.map(({ text }) => text);
