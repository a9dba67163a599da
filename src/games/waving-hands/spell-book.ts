import * as z from 'zod';
import { paragraph } from '../../text/wrapping.ts';
import type { Tool } from '../rules.ts';
import type { Words } from './messages/en.ts';
import { messages } from './messages/index.ts';
import { GROUPS, isJoint, SPELL_IDS, SPELLS, type SpellId, spaced } from './spells.ts';
import { spellIdSchema } from './submission.ts';

const spellSchema = z
  .object({
    id: spellIdSchema,
    group: z.enum(GROUPS),
    sequences: z.array(z.array(z.string())).describe('Any one casts it. `C` and lower case take both hands.'),
    defaultTarget: z
      .enum(['self', 'foe', 'monster', 'all'])
      .describe('`monster` is the first that serves another wizard.'),
    fixedTarget: z.boolean().describe('It ignores any target given.'),
    joint: z.boolean().describe('Its last gesture takes both hands, so the other hand casts nothing.'),
    hostile: z.boolean().describe('It is listed among threats.'),
    mind: z.boolean().describe('It clashes with other mind spells on the same subject.'),
    canBePermanent: z.boolean(),
    effect: z.string(),
  })
  .meta({ id: 'WavingHandsSpell', description: 'A page of the spell book.' });

const bookSchema = z
  .object({ items: z.array(spellSchema), next: z.null().describe('The book comes whole.') })
  .meta({ id: 'WavingHandsSpellBook', description: 'All 40 spells.' });

type Page = z.infer<typeof spellSchema>;

function pageOf(id: SpellId, { spells }: Words): Page {
  const spell = SPELLS[id];
  return {
    id,
    group: spell.group,
    sequences: spell.sequences.map((sequence) => [...sequence]),
    defaultTarget: spell.target,
    fixedTarget: spell.fixed ?? false,
    joint: isJoint(id),
    hostile: spell.hostile ?? false,
    mind: spell.mind ?? false,
    canBePermanent: spell.extendable ?? false,
    effect: spells[id].effect,
  };
}

function pageLines({ id, sequences, defaultTarget, effect }: Page, { book, spells }: Words): string[] {
  const gestures = book.either(sequences.map((sequence) => spaced(sequence.join(''))));
  const indent = ' '.repeat(19);
  return [
    `  ${gestures.padEnd(17)}${spells[id].name} (${book.targets[defaultTarget]})`,
    ...paragraph(effect, indent, indent),
  ];
}

export const spellBook: Tool<unknown, z.infer<typeof bookSchema>> = {
  name: 'spells',
  summary: 'Read the spell book',
  description: 'Every spell with its gestures, its default target and its effect.',
  input: null,
  output: bookSchema,
  heavy: false,
  run: (_input, _dictionary, language) => ({
    items: SPELL_IDS.map((id) => pageOf(id, messages.in(language))),
    next: null,
  }),
  text({ items }, language, style) {
    const words = messages.in(language);
    if (style?.compact) {
      const lines = items.map(({ id }) => `${SPELLS[id].sequences.join('/')} ${words.spells[id].name}`);
      return [words.book.hands, '', ...lines].join('\n');
    }
    const groups = GROUPS.flatMap((group) => [
      '',
      words.book.groups[group],
      ...items.filter((page) => page.group === group).flatMap((page) => pageLines(page, words)),
    ]);
    return [words.book.key, ...groups].join('\n');
  },
};
