// The spells that a hand could go on with, and the one that the player has pinned to it.
import { useState } from 'preact/hooks';
import { HANDS, isGesture } from '../../src/games/waving-hands/gestures.ts';
import { isSpellId, isTwoHanded } from '../../src/games/waving-hands/spells.ts';
import { recall, remember } from '../frame/memory.ts';
import { type Draft, handAt, type Place, withChoices, withGesture } from './draft.ts';
import { type Book, type Gesture, pageOf, type Side, type SpellId, type View } from './types.ts';

export interface Plan {
  readonly spell: SpellId;
  readonly letters: readonly string[];
  /** How many of them the hand has made. */
  readonly made: number;
}

export type Pins = Readonly<Partial<Record<Side, SpellId>>>;

export function nextGesture({ letters, made }: Plan): Gesture | undefined {
  const gesture = letters[made]?.toUpperCase() ?? '';
  return isGesture(gesture) ? gesture : undefined;
}

const sidesFor = ({ letters, made }: Plan, side: Side): readonly Side[] =>
  isTwoHanded(letters[made] ?? '') ? HANDS : [side];

export function isFollowed(plan: Plan, draft: Draft, { side, second }: Place): boolean {
  return sidesFor(plan, side).every((each) => handAt(draft, { side: each, second }).gesture === nextGesture(plan));
}

/** Each way to begin a spell. */
export function openingsOf(book: Book, spell: SpellId): Plan[] {
  return pageOf(book, spell)?.sequences.map((letters) => ({ spell, letters, made: 0 })) ?? [];
}

/** The spells that a hand is part-way through, nearest first. A second pair goes on from the first as it is drafted. */
export function plansUnderWay(view: View, book: Book, draft: Draft, { side, second }: Place): Plan[] {
  const begun = view.progress
    .filter(({ hand }) => hand === side)
    .flatMap(({ spell, made, missing }) =>
      openingsOf(book, spell)
        .filter(({ letters }) => letters.slice(made).join() === missing.join())
        .map((plan) => ({ ...plan, made })),
    );
  if (!second) return begun;
  return [...begun, ...book.flatMap(({ id }) => openingsOf(book, id))]
    .filter((plan) => plan.made + 1 < plan.letters.length && isFollowed(plan, draft, { side, second: false }))
    .filter((plan, _, all) => !all.some(({ spell, made }) => spell === plan.spell && made > plan.made))
    .map((plan) => ({ ...plan, made: plan.made + 1 }))
    .sort((one, other) => one.letters.length - one.made - (other.letters.length - other.made));
}

/** The shortest way for a hand to cast a spell. */
export function planFor(spell: SpellId, underWay: readonly Plan[], book: Book): Plan | undefined {
  return underWay.find((plan) => plan.spell === spell) ?? openingsOf(book, spell)[0];
}

/** Makes a plan's next gesture. Its last one also names the spell, which a longer one would otherwise replace. */
export function following(plan: Plan, draft: Draft, place: Place, book: Book): Draft {
  const gestured = sidesFor(plan, place.side).reduce(
    (now, side) => withGesture(now, { side, second: place.second }, nextGesture(plan), book),
    draft,
  );
  const isNewCast = plan.made + 1 === plan.letters.length && handAt(gestured, place).spell !== plan.spell;
  return isNewCast ? withChoices(gestured, place, { spell: plan.spell, target: undefined }) : gestured;
}

/** The browser remembers the pins of one duel: the last in which any was set. */
export function usePins(gameId: string): [Pins, (side: Side, spell: SpellId | undefined) => void] {
  const [pins, setPins] = useState((): Pins => {
    const [id, left = '', right = ''] = recall('duel pins')?.split(' ') ?? [];
    const pinned = (spell: string): SpellId | undefined => (id === gameId && isSpellId(spell) ? spell : undefined);
    return { left: pinned(left), right: pinned(right) };
  });
  function pin(side: Side, spell: SpellId | undefined): void {
    const next = { ...pins, [side]: spell };
    remember('duel pins', [gameId, next.left, next.right].join(' '));
    setPins(next);
  }
  return [pins, pin];
}
