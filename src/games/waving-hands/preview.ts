import * as z from 'zod';
import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import { openString, orNull } from '../../lib/schemas.ts';
import type { Language } from '../../text/languages.ts';
import { paragraph } from '../../text/wrapping.ts';
import { phraseSchema } from '../schemas.ts';
import { type PlayedPair, pairsOf, playPairs } from './choosing.ts';
import { HANDS, type Hand, isSurrender } from './gestures.ts';
import { refusalOf } from './legality.ts';
import type { Words } from './messages/en.ts';
import { messages } from './messages/index.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { isJoint, SPELLS } from './spells.ts';
import { gestureSchema, handSchema, type Submission, spellIdSchema } from './submission.ts';
import { aimOf, foeOf } from './targets.ts';
import type { View } from './view-schema.ts';

const secondSchema = z.boolean().describe('It belongs to the second pair of a hastened turn.');

const optionSchema = z
  .object({
    spell: spellIdSchema,
    joint: z.boolean().describe('It takes the gestures of both hands.'),
    defaultTarget: z.string().nullable().describe('Null for a storm, or a charm-monster with no monster to charm.'),
  })
  .meta({ id: 'WavingHandsSpellOption', description: 'A spell that a hand completes.' });

const handPreviewSchema = z
  .object({
    hand: handSchema,
    second: secondSchema,
    gesture: gestureSchema,
    overridden: z.boolean().describe('A mind spell changes the submitted gesture into this one.'),
    options: z.array(optionSchema).describe('Longest first.'),
    casts: orNull(spellIdSchema).describe('What the hand casts if the move is sent as it is.'),
    target: z.string().nullable().describe('Where that spell, or the stab, is aimed.'),
  })
  .meta({ id: 'WavingHandsHandPreview', description: 'What one hand would do.' });

const conflictSchema = z
  .object({ second: secondSchema, hand: handSchema, spell: spellIdSchema, givesWayTo: spellIdSchema })
  .meta({ id: 'WavingHandsConflict', description: "A hand's spell that loses its last gesture to the other hand's." });

const warningSchema = phraseSchema
  .extend({ code: openString('What to beware of.', ['surrender', 'uncertain', 'lone-clap', 'will-bank', 'backfire']) })
  .meta({ id: 'WavingHandsWarning', description: 'Something to know before sending a move.' });

export const previewSchema = z
  .object({
    hands: z.array(handPreviewSchema),
    conflicts: z.array(conflictSchema),
    release: orNull(
      z.object({ spell: spellIdSchema, target: z.string().nullable() }).meta({ id: 'WavingHandsReleasedSpell' }),
    ).describe('The banked spell that the move releases.'),
    surrenders: z.boolean(),
    warnings: z.array(warningSchema),
  })
  .meta({ id: 'WavingHandsPreview', description: 'What a move would do, as far as its maker can know.' });

export type Preview = z.infer<typeof previewSchema>;
type HandPreview = z.infer<typeof handPreviewSchema>;
type Warning = z.infer<typeof warningSchema>;

export function previewOf(view: View, move: Submission, language?: Language): Preview | Refusal {
  const outlook = outlookOf(view);
  if (isRefusal(outlook)) return outlook;
  const { self, submitter, binding, field } = outlook;
  const refusal = refusalOf(move, submitter);
  if (refusal) return refusal;
  const played = playPairs(submitter, pairsOf(move, self.hastened), binding);
  const released = move.release && self.bankedSpell;
  return {
    hands: played.flatMap((pair, index) => HANDS.map((hand) => previewHand(outlook, pair, hand, index > 0))),
    conflicts: played.flatMap(({ conflict }, index) =>
      conflict
        ? [
            {
              second: index > 0,
              hand: conflict.loser.hand,
              spell: conflict.loser.spell,
              givesWayTo: conflict.winner.spell,
            },
          ]
        : [],
    ),
    release: released ? { spell: released, target: aimOf(released, self.id, field, move.release?.target) } : null,
    surrenders: played.some(({ made }) => isSurrender(made)),
    warnings: warningsOf(outlook, played, messages.in(language).preview, move.bankHand),
  };
}

function previewHand({ self, field }: Outlook, pair: PlayedPair, hand: Hand, second: boolean): HandPreview {
  const choice = pair.choices.find((each) => each.hand === hand);
  const stabbed = pair.stab?.hand === hand ? (pair.stab.target ?? foeOf(self.id, field)) : null;
  return {
    hand,
    second,
    gesture: pair.made[hand],
    overridden: pair.made[hand] !== pair.submitted[hand],
    options: pair.completed[hand].map((spell) => ({
      spell,
      joint: isJoint(spell),
      defaultTarget: aimOf(spell, self.id, field),
    })),
    casts: choice?.spell ?? null,
    target: choice ? aimOf(choice.spell, self.id, field, choice.target) : stabbed,
  };
}

function warningsOf(
  { self, mind, uncertain }: Outlook,
  played: readonly PlayedPair[],
  words: Words['preview'],
  bankHand?: Hand,
): Warning[] {
  const warnings: Warning[] = [];
  const choices = played.flatMap((pair) => pair.choices);
  if (played.some(({ made }) => isSurrender(made))) {
    warnings.push({ code: 'surrender', values: {}, text: words.surrender });
  }
  if (mind && uncertain) {
    const text = words.uncertain(mind.spell, mind.hand);
    warnings.push({ code: 'uncertain', values: { spell: mind.spell, hand: mind.hand }, text });
  }
  if (played.some(({ made }) => (made.left === 'C') !== (made.right === 'C'))) {
    warnings.push({ code: 'lone-clap', values: {}, text: words.loneClap });
  }
  const waiting = self.enchantments.some(({ spell }) => spell === 'delayed-effect');
  const banked = waiting ? (choices.find(({ hand }) => hand === bankHand) ?? choices[0]) : undefined;
  for (const choice of choices) {
    const { spell } = choice;
    if (choice === banked) {
      warnings.push({ code: 'will-bank', values: { spell }, text: words.willBank(spell) });
    } else if (SPELLS[spell].fixed) {
      warnings.push({ code: 'backfire', values: { spell }, text: words.backfire(spell) });
    }
  }
  return warnings;
}

export function previewText({ hands, release, conflicts, warnings }: Preview, language?: Language): string {
  const words = messages.in(language);
  const { preview } = words;
  const lines = [
    ...hands.map((hand) => handText(hand, words)),
    ...(release ? [preview.release(preview.aimed(release.spell, release.target))] : []),
    ...conflicts.map(({ spell, givesWayTo }) => preview.conflict(spell, givesWayTo)),
    ...warnings.map(({ text }) => text),
  ];
  return lines.flatMap((line) => paragraph(line, '  ')).join('\n');
}

function handText(
  { hand, second, gesture, overridden, options, casts, target }: HandPreview,
  { preview, notation }: Words,
): string {
  let deed = casts ? preview.casts(preview.aimed(casts, target)) : preview.castsNothing;
  if (gesture === '>' && target !== null) deed = preview.stabs(notation.write(target));
  const others = options
    .filter(({ spell }) => spell !== casts)
    .map(({ spell, defaultTarget }) => preview.aimed(spell, defaultTarget));
  const also = others.length > 0 ? ` ${preview.others(others)}` : '';
  return preview.hand(hand, second, overridden, gesture, deed) + also;
}
