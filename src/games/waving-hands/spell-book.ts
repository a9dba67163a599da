import { z } from 'zod';
import { paragraph } from '../../text/wrapping.ts';
import type { Tool } from '../rules.ts';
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

function pageOf(id: SpellId): Page {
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
    effect: spell.effect,
  };
}

function pageLines({ id, sequences, defaultTarget, effect }: Page): string[] {
  const gestures = sequences.map((sequence) => spaced(sequence.join(''))).join(' or ');
  const indent = ' '.repeat(19);
  return [`  ${gestures.padEnd(17)}${id} (${defaultTarget})`, ...paragraph(effect, indent, indent)];
}

export const spellBook: Tool<unknown, z.infer<typeof bookSchema>> = {
  name: 'spells',
  summary: 'Read the spell book',
  description: 'Every spell with its gestures, its default target and its effect.',
  input: null,
  output: bookSchema,
  heavy: false,
  run: () => ({ items: SPELL_IDS.map(pageOf), next: null }),
  text: ({ items }) =>
    [
      'C and small letters take both hands. Default targets are in brackets.',
      ...GROUPS.flatMap((group) => [
        '',
        group.toUpperCase(),
        ...items.filter((page) => page.group === group).flatMap(pageLines),
      ]),
    ].join('\n'),
};
