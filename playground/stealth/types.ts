import type { Schemas } from '../frame/types.ts';

export type Game = Schemas['StealthGame'];
export type View = Schemas['StealthView'];
export type Move = Schemas['StealthMove'];
export type Level = Schemas['StealthLevel'];
export type Layout = Schemas['StealthLayout'];
export type GuardType = Schemas['StealthGuard']['type'];

export interface Stealth {
  readonly game: Game;
  readonly options: Schemas['NewStealthGame'];
  readonly move: Move;
  readonly hint: Schemas['StealthHint'];
  readonly analysis: never;
}
