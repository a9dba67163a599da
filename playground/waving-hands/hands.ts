// Choosing a turn: each hand's gesture, spell and target, and the rarer choices as they arise.
import type { Schemas } from '../api.ts';
import { type Child, h } from '../dom.ts';
import { button, type Choice, select, toggle } from '../widgets.ts';
import { titled } from '../words.ts';
import { type Draft, type Game, type Gesture, type Hand, SIDES, type Side, setGesture } from './draft.ts';
import { GESTURES, pictureOf } from './gestures.ts';
import { nameOf, selfOf, targetsOf } from './names.ts';

export interface Choosing {
  readonly game: Game;
  readonly draft: Draft;
  readonly preview: Schemas['WavingHandsPreview'] | null;
  readonly book: readonly Schemas['WavingHandsSpell'][];
  /** Makes a change to the draft, and has it previewed. */
  edit(change: () => void): void;
}

const SIDE_CHOICES = SIDES.map((side): Choice<Side> => [side, titled(side)]);
const seizesAHand = (spell: string | null | undefined): boolean => spell === 'paralysis' || spell === 'charm-person';

/** Before a hand has begun anything, what it might begin. */
const OPENINGS = ['shield', 'missile', 'summon-goblin', 'counter-spell', 'cause-light-wounds'];

export const sequenceOf = (gestures: readonly string[]): Child => h('code', {}, gestures.join(' '));

function aimsOf({ game, draft, book, edit }: Choosing, hand: Hand): Child {
  const begun = game.state.progress.filter((each) => each.hand === hand.side);
  const openings = book
    .filter(({ id }) => OPENINGS.includes(id))
    .map(({ id, sequences: [missing = []] }) => ({ spell: id, missing }));
  const lines = (begun.length > 0 ? begun : openings).map(({ spell, missing }) => {
    const next = GESTURES.find(({ gesture }) => gesture === missing[0]?.toUpperCase())?.gesture;
    const title = book.find(({ id }) => id === spell)?.effect;
    const action = (): void => edit(() => setGesture(draft, hand, next));
    return h(
      'li',
      { class: next === hand.gesture ? 'followed' : null },
      button([h('span', {}, titled(spell)), sequenceOf(missing)], action, { title }),
    );
  });
  return h(
    'div',
    { class: 'aims' },
    h('h4', {}, begun.length > 0 ? 'Spells under way' : 'To begin with'),
    h('ul', {}, lines),
  );
}

function castOf({ game, preview, book, edit }: Choosing, hand: Hand): Child {
  const seen = preview?.hands.find((each) => each.hand === hand.side && each.second === hand.second);
  if (seen === undefined) return null;
  const spells = seen.options.map(({ spell }): Choice<Hand['spell']> => [spell, titled(spell)]);
  const aimed = seen.casts ? !book.find(({ id }) => id === seen.casts)?.fixedTarget : seen.gesture === '>';
  const set = (choice: Partial<Hand>): void => edit(() => Object.assign(hand, choice));
  const targets: Choice<string | undefined>[] = [
    ...(seen.target === null ? [[undefined, 'Nobody'] as const] : []),
    ...targetsOf(game),
  ];
  return [
    seen.overridden && h('p', { class: 'bad' }, `A spell forces this hand to make ${seen.gesture}.`),
    spells.length > 0 &&
      select<Hand['spell']>('Casts', [...spells, ['none', 'Nothing']], hand.spell ?? seen.casts ?? 'none', (spell) =>
        set({ spell, target: undefined }),
      ),
    aimed && select('At', targets, hand.target ?? seen.target ?? undefined, (target) => set({ target })),
    seizesAHand(seen.casts) && select('Seizing', SIDE_CHOICES, hand.victim ?? 'left', (victim) => set({ victim })),
  ];
}

export function handOf(choosing: Choosing, hand: Hand): Child {
  const { draft, edit } = choosing;
  const title = `${titled(hand.side)} hand${hand.second ? ', second pair' : ''}`;
  const keys = GESTURES.map(({ gesture, name }) =>
    toggle(gesture, gesture === hand.gesture, () => edit(() => setGesture(draft, hand, gesture)), {
      title: name,
      'aria-label': `${name} (${gesture})`,
    }),
  );
  const name = GESTURES.find(({ gesture }) => gesture === hand.gesture)?.name;
  return h(
    'section',
    { class: 'hand', 'aria-label': title },
    h(
      'div',
      { class: 'shown' },
      pictureOf(hand.gesture, hand.side),
      h('h3', {}, title, h('small', {}, name ?? 'Choose')),
    ),
    h('div', { class: 'gestures' }, keys),
    h('div', { class: 'cast' }, castOf(choosing, hand)),
    !hand.second && aimsOf(choosing, hand),
  );
}

/** An order for each monster that serves the player, or may by the end of this turn. */
function ordersOf({ game, draft: { extras }, preview, edit }: Choosing): Child {
  const { monsters, you } = game.state;
  const casts = [
    ...(preview?.hands ?? []),
    { hand: 'bank', casts: preview?.release?.spell, target: preview?.release?.target },
  ];
  const gained = casts.flatMap(({ hand, casts: spell, target }) => {
    if (spell === 'charm-monster') return target ?? [];
    return spell?.startsWith('summon-') && spell !== 'summon-elemental' ? `${you}.${hand}` : [];
  });
  const servants = new Set([...monsters.filter(({ controller }) => controller === you).map(({ id }) => id), ...gained]);
  return [...servants].map((id) => {
    const standing = monsters.find((each) => each.id === id)?.order ?? undefined;
    const choices: Choice<string | undefined>[] = [[undefined, 'As it would'], ...targetsOf(game), ['none', 'Nobody']];
    return select(`${nameOf(game, id)} attacks`, choices, extras.monsterOrders?.[id] ?? standing, (order) =>
      edit(() => {
        const { [id]: _, ...others } = extras.monsterOrders ?? {};
        extras.monsterOrders = order === undefined ? others : { ...others, [id]: order };
      }),
    );
  });
}

export function extrasOf(choosing: Choosing): Child {
  const {
    game,
    draft: { extras },
    preview,
    edit,
  } = choosing;
  const self = selfOf(game);
  const set = (choice: Draft['extras']): void => edit(() => Object.assign(extras, choice));
  const under = (spell: string): boolean => self?.enchantments.some((each) => each.spell === spell) ?? false;
  const cast = [...(preview?.hands.map(({ casts }) => casts) ?? []), preview?.release?.spell].filter(Boolean);
  const charmed = game.state.wizards.filter(({ enchantments }) =>
    enchantments.some(({ charmer }) => charmer === self?.id),
  );
  const gestures = GESTURES.map(({ gesture, name }): Choice<Gesture> => [gesture, name]);
  const { release } = extras;
  return h(
    'div',
    { class: 'row extras' },
    self?.bankFull &&
      toggle(`Release ${titled(self.bankedSpell ?? 'the banked spell')}`, release !== undefined, () =>
        set({ release: release ? undefined : {} }),
      ),
    release &&
      select('Released at', targetsOf(game), release.target ?? preview?.release?.target ?? '', (target) =>
        set({ release: { ...release, target } }),
      ),
    release &&
      seizesAHand(self?.bankedSpell) &&
      select('Seizing', SIDE_CHOICES, release.victimHand ?? 'left', (victimHand) =>
        set({ release: { ...release, victimHand } }),
      ),
    cast.includes('summon-elemental') &&
      select<'fire' | 'ice'>(
        'Elemental',
        [
          ['fire', 'Fire'],
          ['ice', 'Ice'],
        ],
        extras.element ?? 'fire',
        (element) => set({ element }),
      ),
    cast.length > 1 &&
      under('delayed-effect') &&
      select('Hand to bank', SIDE_CHOICES, extras.bankHand ?? 'left', (bankHand) => set({ bankHand })),
    cast.length > 1 &&
      under('permanency') &&
      select('Hand to make permanent', SIDE_CHOICES, extras.permanentHand ?? 'left', (permanentHand) =>
        set({ permanentHand }),
      ),
    charmed.map(({ id }) =>
      select(`${nameOf(game, id)}’s charmed hand`, gestures, extras.charmGestures?.[id] ?? '-', (gesture) =>
        set({ charmGestures: { ...extras.charmGestures, [id]: gesture } }),
      ),
    ),
    ordersOf(choosing),
  );
}
