// The API says w0, m1 and cause-light-wounds. People are shown names.
import { MONSTER_KINDS } from '../../src/games/waving-hands/monsters.ts';
import { isSpellId } from '../../src/games/waving-hands/spells.ts';
import { seatName, titled } from '../frame/names.ts';
import { gameWords, words } from './messages/index.ts';
import type { Game, Gesture, Line, SpellId } from './types.ts';

/** Names a wizard, a monster, or a monster that may be summoned this turn, such as `w1.left`. */
export type Naming = (id: string) => string;

/** Where a new monster can come from. */
export const SOURCES = ['left', 'right', 'bank'] as const;

const LONGEST_NAME = 24;

export function spellName(spell: SpellId): string {
  return words().names.spells[spell] ?? titled(gameWords().spells[spell].name);
}

export function gestureName(gesture: Gesture | '?'): string {
  return gesture === '?' ? words().unseen : words().gestures[gesture];
}

/** In English the game calls a spell by its id. */
export function withSpellNames(sentence: string): string {
  return sentence.replace(/[\p{L}-]+/gu, (word) => (isSpellId(word) ? spellName(word) : word));
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Wizards who share a name are numbered. */
function wizardNames({ state, seats }: Game): Map<string, string> {
  const names = seats.map((seat) => shortened(seat.player?.name ?? state.wizards[seat.seat]?.name ?? seatName(seat)));
  return new Map(
    names.map((name, seat) => {
      const namesakes = names.flatMap((other, place) => (other === name ? place : []));
      return [`w${seat}`, namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name];
    }),
  );
}

/** `lines` tell the kinds of the monsters that have died. */
export function namingIn(game: Game, lines: readonly Line[] = game.state.chronicle): Naming {
  const { names } = words();
  const wizards = wizardNames(game);
  const kinds = new Map<unknown, unknown>([
    ...lines.map(({ values }) => [values.monster, values.kind] as const),
    ...game.state.monsters.map(({ id, kind }) => [id, kind] as const),
  ]);
  return (id) => {
    const [owner = id, after] = id.split('.');
    const wizard = wizards.get(owner);
    const source = SOURCES.find((each) => each === after);
    if (wizard !== undefined) return source ? names.newcomer(wizard, source) : wizard;
    const kind = MONSTER_KINDS.find((each) => each === kinds.get(id));
    return `${kind ? titled(gameWords().beings.monster(kind)) : names.monster} #${id.slice(1)}`;
  };
}
