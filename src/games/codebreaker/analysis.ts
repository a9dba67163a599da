import { z } from 'zod';
import { itemAt, sum } from '../../lib/lists.ts';
import { plural } from '../../text/english.ts';
import { type Dictionary, hasWord } from '../dictionary.ts';
import type { Analysis } from '../rules.ts';
import { spell } from './codes.ts';
import { countText } from './consult.ts';
import { cluesOf, outcomeOf, type State } from './game.ts';
import { rowLines } from './rows.ts';
import { type Move, ratingSchema, wordSchema } from './schemas.ts';
import { type Count, contradictions, review } from './solver/review.ts';
import { wordText } from './text.ts';
import { lookUp } from './words.ts';

const percentage = z.int().min(0).max(100).nullable();

const reviewedSchema = z
  .object({
    guess: z.array(z.string()),
    word: wordSchema,
    rating: ratingSchema,
    before: z.number().min(1).nullable().describe('How many secrets fitted before the guess.'),
    after: z.number().min(1).nullable().describe('How many fitted after it.'),
    bits: z.number().min(0).nullable().describe('The information gained: log2(before / after).'),
    solverGuess: z.array(z.string()).nullable().describe('What the solver would have guessed, knowing no more.'),
    solverWord: wordSchema,
    skill: percentage.describe("The guess's expected progress, as a percentage of that of the solver's guess."),
    luck: percentage.describe('The percentage of secrets that would have left more to search. 50 is even.'),
    contradicted: z.boolean().describe('Whether earlier feedback had already ruled the guess out as the secret.'),
    contradicts: z.int().min(1).nullable().describe('If so, the first guess whose rating did, counting from 1.'),
    estimate: z.boolean().describe('Whether any of these figures rests on a sample.'),
  })
  .meta({
    id: 'CodebreakerReviewedGuess',
    description: "Counts, grades and the solver's guess are null where a huge game outran the solver's budget.",
  });
type Reviewed = z.infer<typeof reviewedSchema>;

const reportSchema = z
  .object({
    secret: z.array(z.string()),
    secretWord: wordSchema,
    solved: z.boolean(),
    offAnswerList: z
      .boolean()
      .describe("The codemaker chose a word that is not among the dictionary's answers, so counts are of all words."),
    skill: percentage.describe('The mean over the guesses, less the first unless it was the only one.'),
    luck: percentage.describe('The mean over the guesses that were made with more than one secret left.'),
    guesses: z.array(reviewedSchema),
  })
  .meta({ id: 'CodebreakerAnalysis' });
type Report = z.infer<typeof reportSchema>;

function meanOf(grades: readonly (number | null)[]): number | null {
  const known = grades.filter((grade) => grade !== null);
  return known.length === 0 ? null : Math.round(sum(known) / known.length);
}

/** Clues only ever narrow the secrets, so an estimate below a later count is raised to it. */
function neverRising(counts: readonly (Count | null)[]): (number | null)[] {
  let later = 1;
  let earlier = Number.POSITIVE_INFINITY;
  const capped = counts.map((count) => {
    if (count?.isCounted) earlier = count.remaining;
    return count && Math.min(earlier, count.remaining);
  });
  return capped
    .reverse()
    .map((count) => {
      later = Math.max(later, count ?? 1);
      return count && later;
    })
    .reverse();
}

function analyse(state: State, dictionary: Dictionary | null): Report {
  const { puzzle, secret } = state;
  const clues = cluesOf(state);
  const answers = dictionary?.shelves[puzzle.length]?.answers ?? null;
  const offAnswerList = answers !== null && !hasWord(answers, secret);
  const { counts, verdicts } = review(puzzle, dictionary, clues, offAnswerList);
  const remaining = neverRising(counts);
  const contradicted = contradictions(puzzle, clues);

  const guesses = clues.map(({ code, rating }, index): Reviewed => {
    const [before, after] = [itemAt(remaining, index), itemAt(remaining, index + 1)];
    const verdict = itemAt(verdicts, index);
    const earlier = itemAt(contradicted, index);
    return {
      guess: spell(code, puzzle),
      word: lookUp(code, puzzle, dictionary),
      rating,
      before,
      after,
      bits: before && after && Math.log2(before / after),
      solverGuess: verdict && spell(verdict.solverGuess, puzzle),
      solverWord: verdict ? lookUp(verdict.solverGuess, puzzle, dictionary) : undefined,
      skill: verdict?.skill ?? null,
      luck: verdict?.luck ?? null,
      contradicted: earlier !== null,
      contradicts: earlier === null ? null : earlier + 1,
      estimate: verdict?.isSampled !== false || !counts[index]?.isCounted || !counts[index + 1]?.isCounted,
    };
  });
  return {
    secret: spell(secret, puzzle),
    secretWord: lookUp(secret, puzzle, dictionary),
    solved: outcomeOf(state) === 'won',
    offAnswerList,
    skill: meanOf(guesses.slice(guesses.length > 1 ? 1 : 0).map(({ skill }) => skill)),
    luck: meanOf(guesses.map(({ luck, before }) => (before === 1 ? null : luck))),
    guesses,
  };
}

function figure(number: number | null, spelt: (number: number) => string = String): string {
  return number === null ? '?' : spelt(number);
}

/** A few lines for each guess, since one row with both codes in it would not fit a chat. */
function guessesText(guesses: readonly Reviewed[]): string[] {
  const played = rowLines(guesses);
  const indent = ' '.repeat(`${guesses.length}.  `.length);
  return guesses.flatMap((reviewed, index) => {
    const { guess, before, after, bits, skill, luck, solverGuess, solverWord, contradicts, estimate } = reviewed;
    const counts = `${estimate ? 'About ' : ''}${figure(before, countText)} -> ${figure(after, countText)} left`;
    const notes = [
      `${counts}, ${figure(bits, (gain) => gain.toFixed(1))} bits. Skill ${figure(skill)}, luck ${figure(luck)}.`,
    ];
    if (solverGuess !== null) {
      const isSame = solverGuess.every((symbol, place) => symbol === guess[place]);
      notes.push(isSame ? 'The solver agrees.' : `The solver's choice: ${wordText(solverGuess, solverWord)}.`);
    }
    if (contradicts !== null) notes.push(`Guess ${contradicts} had ruled this out as the secret.`);
    return [itemAt(played, index), ...notes.map((note) => indent + note)];
  });
}

function text({ secret, secretWord, solved, offAnswerList, skill, luck, guesses }: Report): string {
  const ending = solved ? `Solved in ${plural(guesses.length, 'guess', 'guesses')}.` : 'Not solved.';
  const heading = `${ending} The secret was ${wordText(secret, secretWord)}.`;
  if (guesses.length === 0) return `${heading} No guess was made.`;
  return [
    heading,
    `Skill ${figure(skill)}${luck === null ? '' : `, luck ${luck}`}.`,
    '',
    ...guessesText(guesses),
    '',
    "Skill: 100 is as good as the solver's guess. Luck: 50 is even.",
    ...(offAnswerList ? ['The secret is not on the answer list, so counts are of all words.'] : []),
  ].join('\n');
}

export const analysis: Analysis<State, Move, Report> = {
  schema: reportSchema,
  analyse: ({ final }, dictionary) => analyse(final, dictionary),
  text,
};
