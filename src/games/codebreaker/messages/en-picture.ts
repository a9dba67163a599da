import { plural } from '../../../text/english.ts';

export const en = {
  marks: { exact: 'right place', present: 'wrong place', absent: 'not there' },
  inOrder: 'in the order of the guess',
  numbered: 'A number after # is a place in the list of symbols.',
  earlier: (count: number) => `${plural(count, 'earlier guess', 'earlier guesses')} not shown`,
  concealed: 'The guesses are hidden while others can still play.',
};
export type PictureWords = typeof en;
