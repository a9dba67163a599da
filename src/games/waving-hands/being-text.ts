// What the text and the picture say of each wizard and monster.
import type { Words } from './messages/en.ts';
import { type Naming, namingIn } from './names.ts';
import { isDuelling } from './state.ts';
import type { EnchantmentView, MonsterView, View, WizardView } from './view-schema.ts';

export interface BeingText {
  readonly id: string;
  /** A wizard's name or a monster's kind. */
  readonly title: string;
  readonly hp: number;
  readonly notes: readonly string[];
}

export function beingsOf(view: View, words: Words): Record<'wizards' | 'monsters', BeingText[]> {
  const nameOf = namingIn(view);
  const described = (
    { id, hp, enchantments }: WizardView | MonsterView,
    title: string,
    notes: string[],
  ): BeingText => ({
    id,
    title,
    hp,
    notes: [...notes, ...enchantments.map((each) => enchantmentNote(each, words))],
  });
  return {
    wizards: view.wizards.map((wizard) => {
      const title = `${wizard.name ?? ''} ${wizard.id === view.you ? words.beings.you : ''}`.trim();
      return described(wizard, title, wizardNotes(wizard, words));
    }),
    monsters: view.monsters.map((monster) =>
      described(monster, words.beings.monster(monster.kind), monsterNotes(monster, words, nameOf)),
    ),
  };
}

export function blindnessNote(view: View, { beings }: Words): string[] {
  if (view.lastSeenTurn === null) return [];
  const duelling = view.wizards.some((wizard) => wizard.id === view.you && isDuelling(wizard));
  return [(duelling ? beings.youWereBlind : beings.someoneWasBlind)(view.lastSeenTurn)];
}

function wizardNotes(wizard: WizardView, { beings }: Words): string[] {
  if (wizard.status !== 'duelling') return [beings.statuses[wizard.status]];
  return [
    wizard.submitted && beings.submitted,
    wizard.frozen && beings.frozen,
    wizard.bankFull && beings.banked(wizard.bankedSpell),
    wizard.shortBoltSpent && beings.boltSpent,
  ].filter((note) => note !== false);
}

function monsterNotes({ controller, order }: MonsterView, { beings }: Words, nameOf: Naming): string[] {
  if (controller === null) return [beings.wild];
  return [
    beings.serves(nameOf(controller)),
    ...(order ? [order === 'none' ? beings.waits : beings.attacks(nameOf(order))] : []),
  ];
}

function enchantmentNote({ spell, turnsLeft, hand }: EnchantmentView, { beings }: Words): string {
  return beings.enchantment(spell, hand, turnsLeft, spell === 'disease' || spell === 'poison');
}
