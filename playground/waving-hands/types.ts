import type { Schemas } from '../frame/types.ts';

export type Game = Schemas['WavingHandsGame'];
export type View = Schemas['WavingHandsView'];
export type Move = Schemas['WavingHandsMove'];
export type Wizard = Schemas['WavingHandsWizard'];
export type Gesture = Schemas['WavingHandsGesture'];
export type Side = Schemas['WavingHandsHand'];
export type SpellId = Schemas['WavingHandsSpellId'];
export type Spell = Schemas['WavingHandsSpell'];
export type Preview = Schemas['WavingHandsPreview'];
export type Threat = Schemas['WavingHandsThreat'];
export type Line = Schemas['WavingHandsChronicleLine'];
export type Row = Schemas['WavingHandsLedgerRow'];

/** Empty until it has loaded. */
export type Book = readonly Spell[];

export interface WavingHands {
  readonly game: Game;
  readonly options: Schemas['NewWavingHandsGame'];
  readonly move: Move;
  readonly hint: Schemas['WavingHandsHint'];
  readonly analysis: object;
}

export const selfOf = ({ wizards, you }: View): Wizard | undefined => wizards.find(({ id }) => id === you);

export const pageOf = (book: Book, spell: string | null | undefined): Spell | undefined =>
  book.find(({ id }) => id === spell);
