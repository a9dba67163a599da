import type { Schemas } from '../frame/types.ts';

export type Game = Schemas['ScoundrelGame'];
export type View = Schemas['ScoundrelView'];
export type Move = Schemas['ScoundrelMove'];
export type CardMove = Exclude<Move, { type: 'avoid' }>;

export interface Scoundrel {
  readonly game: Game;
  readonly options: Schemas['NewScoundrelGame'];
  readonly move: Move;
  readonly hint: Schemas['ScoundrelHint'];
  readonly analysis: Schemas['ScoundrelAnalysis'];
}
