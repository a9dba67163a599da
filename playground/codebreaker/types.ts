import type { Schemas } from '../frame/types.ts';

export type Game = Schemas['CodebreakerGame'];
export type View = Schemas['CodebreakerView'];
export type Options = Schemas['NewCodebreakerGame'];
export type Mark = 'exact' | 'present' | 'absent';

export interface Codebreaker {
  readonly game: Game;
  readonly options: Options;
  readonly move: { guess: string[] };
  readonly hint: Schemas['CodebreakerHint'];
  readonly analysis: Schemas['CodebreakerAnalysis'];
}
