// What a wizard is told when it is their move.
import { padded, widthOf } from '../../text/width.ts';
import { hanging } from '../../text/wrapping.ts';
import { HANDS } from './gestures.ts';
import type { Words } from './messages/en.ts';
import { namingIn } from './names.ts';
import type { Outlook } from './outlook.ts';
import { SPELLS, type SpellId, spaced } from './spells.ts';
import { isDuelling } from './state.ts';
import type { EnchantmentView, View } from './view-schema.ts';

/** Shown to a wizard whose hands have begun nothing. */
const OPENINGS: readonly SpellId[] = [
  'shield',
  'missile',
  'summon-goblin',
  'counter-spell',
  'cause-light-wounds',
  'lightning-bolt',
];

/** `nearest` is how many unfinished spells are shown for each hand. */
export function progressLines(
  { progress }: View,
  { board, spells }: Words,
  nearest: number,
  columns: number,
): string[] {
  if (progress.length === 0) {
    const openings = OPENINGS.map((spell) => `${spaced(SPELLS[spell].sequences[0])} ${spells[spell].name}`);
    return [board.openings, ...hanging('  ', openings, ',', columns)];
  }
  const width = Math.max(widthOf(board.hands.left), widthOf(board.hands.right));
  const lines = HANDS.flatMap((hand) => {
    const begun = progress
      .filter((each) => each.hand === hand)
      .sort((one, other) => other.made / other.missing.length - one.made / one.missing.length)
      .map(({ missing, spell }) => `${missing.join(' ')} ${spells[spell].name}`);
    const more = begun.length > nearest ? [board.more(begun.length - nearest)] : [];
    const items = begun.length > 0 ? [...begun.slice(0, nearest), ...more] : [board.nothingBegun];
    return hanging(`  ${padded(board.hands[hand], width)}  `, items, ',', columns);
  });
  return [board.progress, ...lines];
}

/** Without `help`, only what is special about this turn. */
export function promptLines(outlook: Outlook, { prompts }: Words, help: boolean): string[] {
  const { view, self } = outlook;
  // A charmer dictates only on a charm's first turn: a permanent one repeats that gesture.
  const obeys = ({ charmer, from }: EnchantmentView): boolean => charmer === self.id && from === view.turn;
  const charmed = view.stopped ? [] : view.wizards.filter(({ enchantments }) => enchantments.some(obeys));
  const nameOf = namingIn(view);
  const foe = view.wizards.find((wizard) => wizard.id !== self.id && isDuelling(wizard));
  const servant = view.monsters.find(({ controller }) => controller === self.id);
  return [
    prompts.move,
    ...(help ? [prompts.gestures, prompts.choices] : []),
    ...(foe && nameOf(foe.id) !== foe.id ? [prompts.aim(nameOf(foe.id), foe.id)] : []),
    ...mindPrompt(outlook, prompts),
    ...(self.hastened ? [prompts.hastened] : []),
    ...charmed.map(({ id }) => prompts.charmed(id, nameOf(id))),
    ...(servant && help ? [prompts.servant(servant.id)] : []),
    ...(self.bankedSpell ? [prompts.release(self.bankedSpell)] : []),
  ];
}

function mindPrompt({ mind, binding, uncertain }: Outlook, prompts: Words['prompts']): string[] {
  if (mind === undefined) return [];
  if (binding.afraid) return [prompts.afraid];
  if (uncertain) return [prompts.uncertain(mind.spell, mind.hand)];
  const forces = HANDS.flatMap((hand) => {
    const gesture = binding.forces[hand];
    return gesture ? [[hand, gesture] as const] : [];
  });
  return [prompts.forced(mind.spell, forces)];
}
