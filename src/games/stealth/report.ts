// What each part of a level adds to it, found by solving the level again without that part.
import * as z from 'zod';
import { openString } from '../../lib/schemas.ts';
import type { Language } from '../../text/languages.ts';
import { paragraph } from '../../text/wrapping.ts';
import { placeOf } from './cells.ts';
import { shortPlace } from './guard-text.ts';
import { guardOf } from './guards.ts';
import type { Level } from './layout.ts';
import { placeShape } from './layout-schema.ts';
import { MECHANICS, mechanicsOf, without } from './mechanics.ts';
import { messages } from './messages/index.ts';
import { openingOf } from './position.ts';
import { type Answer, type Budget, OUTCOMES, search } from './solver/search.ts';

const trialShape = {
  needed: z
    .boolean()
    .nullable()
    .describe('Whether the shortest win is of another length without it. Null if the search reached a cap.'),
  outcome: openString('Of the search without it.', OUTCOMES),
  turns: z.int().nullable().describe('The shortest win without it, or null unless solved.'),
};
type Trial = z.infer<z.ZodObject<typeof trialShape>>;

const guardTrialSchema = z
  .object({ guard: z.int().describe('Its index in the layout.'), type: z.string(), ...placeShape, ...trialShape })
  .meta({ id: 'StealthGuardTrial', description: 'The layout without one guard.' });

const mechanicTrialSchema = z
  .object({
    mechanic: openString("A guard's type stands for all the guards of that type.", MECHANICS),
    name: z.string().describe('In the language asked for.'),
    ...trialShape,
  })
  .meta({ id: 'StealthMechanicTrial', description: 'The layout without one mechanic.' });

export const reportSchema = z
  .object({
    unguardedTurns: z.int().nullable().describe('The shortest win with no guards, or null if none was found.'),
    guardCost: z.int().nullable().describe('The shortest win less `unguardedTurns`, or null without both.'),
    guards: z.array(guardTrialSchema),
    mechanics: z.array(mechanicTrialSchema).describe('Each that the layout uses.'),
  })
  .meta({ id: 'StealthReport', description: 'What each part of a layout adds to it.' });
export type Report = z.infer<typeof reportSchema>;

const turnsOf = ({ moves }: Answer): number | null => moves?.length ?? null;

/** Solves levels within one budget of work. Each may use an equal share of what the earlier ones left. */
function sharedSolver(budget: Budget, count: number): (level: Level) => Answer {
  const known = new Map<string, Answer>();
  let [work, left] = [budget.work, count];
  return (level) => {
    const share = work / left--;
    // A type that has one guard makes the same level as that guard does.
    const key = JSON.stringify(level);
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const { answer, spent } = search(openingOf(level), { states: budget.states, work: share });
    work -= spent;
    known.set(key, answer);
    return answer;
  };
}

/** `whole` is the level's own answer. `budget` is for all the further searches together. */
export function reportOn(level: Level, whole: Answer, budget: Budget, language?: Language): Report {
  const mechanics = mechanicsOf(level);
  const solve = sharedSolver(budget, 1 + level.guards.length + mechanics.length);
  const shortest = turnsOf(whole);
  function trialOf(changed: Level): Trial {
    const answer = solve(changed);
    const isKnown = answer.outcome !== 'unknown' && whole.outcome !== 'unknown';
    return { needed: isKnown ? turnsOf(answer) !== shortest : null, outcome: answer.outcome, turns: turnsOf(answer) };
  }

  const unguardedTurns = turnsOf(solve({ ...level, guards: [] }));
  return {
    unguardedTurns,
    guardCost: shortest === null || unguardedTurns === null ? null : shortest - unguardedTurns,
    guards: level.guards.map((post, guard) => ({
      guard,
      type: post.type,
      ...placeOf(guardOf(post)),
      ...trialOf({ ...level, guards: level.guards.toSpliced(guard, 1) }),
    })),
    mechanics: mechanics.map((mechanic) => ({
      mechanic,
      name: messages.in(language).report.mechanics[mechanic],
      ...trialOf(without(level, mechanic)),
    })),
  };
}

export function reportLines({ unguardedTurns, guardCost, guards, mechanics }: Report, language?: Language): string[] {
  const words = messages.in(language).report;
  function line(part: string, { needed, turns }: Trial): string {
    if (needed === null) return words.unknown(part);
    return needed ? words.needed(part, turns) : words.unneeded(part);
  }
  const paragraphs = [
    guardCost === null || unguardedTurns === null || guards.length === 0 ? [] : [words.cost(guardCost, unguardedTurns)],
    guards.map((trial) => line(words.guard(trial.guard, shortPlace(trial)), trial)),
    mechanics.map((trial) => line(trial.name, trial)),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines.flatMap((one) => paragraph(one, '  '))] : []));
}
