import fc from 'fast-check';
import { seededRandom } from '../../../src/games/random.ts';
import { CARDS } from '../../../src/games/scoundrel/cards.ts';
import { WEAPON_RULES } from '../../../src/games/scoundrel/dungeon.ts';
import { scoundrel } from '../../../src/games/scoundrel/index.ts';
import { legalMoves, playLegal, scoreOf, start, statusOf } from '../../../src/games/scoundrel/rules.ts';
import { accepted, viewerAt } from '../kit.ts';

export const seenBy = (state) => scoundrel.view(state, viewerAt(0));
export const typed = (state, notation) => accepted(scoundrel.parse(notation, seenBy(state)));
export const isOver = (state) => statusOf(state) !== 'in-progress';

/** The run that `choose` plays from `first`, until it ends or `choose` gives no move. */
export function runFrom(first, choose) {
  const states = [first];
  const moves = [];
  let final = first;
  while (!isOver(final)) {
    const move = choose(final, moves.length);
    if (move === undefined) break;
    final = playLegal(final, move);
    states.push(final);
    moves.push(move);
  }
  return { states, moves, final };
}

/** A run written as a deck and a list of moves: `runOf('S2 D6', 'equip D6, fight S2')`. */
export function runOf(deck, script = '', weaponRule = 'weaker') {
  const notations = script === '' ? [] : script.split(', ');
  const first = start({ weaponRule, deck: deck.split(' ') }, seededRandom('unused'));
  const run = runFrom(first, (state, index) => notations[index] && typed(state, notations[index]));
  if (run.moves.length < notations.length) throw new Error(`The run ended before "${notations[run.moves.length]}"`);
  return run;
}

export const after = (deck, script = '', weaponRule = 'weaker') => runOf(deck, script, weaponRule).final;

export const dealOf = (seed, weaponRule = 'weaker') => start({ weaponRule, deck: null }, seededRandom(seed));

/** Runs played at random to their end, on decks of up to `longest` cards. */
export function randomRuns(longest, shortest = 1) {
  return fc
    .tuple(fc.integer({ min: shortest, max: longest }), fc.constantFrom(...WEAPON_RULES), fc.nat())
    .map(([length, weaponRule, seed]) => {
      const random = seededRandom(String(seed));
      const first = start({ weaponRule, deck: random.shuffled(CARDS).slice(0, length) }, random);
      return runFrom(first, (state) => random.pick(legalMoves(state)));
    });
}

/** The best score there is, by trying every line with the deck known. */
export function bestPossible(state, known = new Map()) {
  const { health, room, deck, potionUsed, weapon, lastMove } = state;
  if (isOver(state)) return scoreOf(state);
  const key = [health, room, '/', deck, potionUsed, weapon?.card, weapon?.kills.at(-1), lastMove?.move.type].join();
  if (!known.has(key)) {
    known.set(key, Math.max(...legalMoves(state).map((move) => bestPossible(playLegal(state, move), known))));
  }
  return known.get(key);
}
