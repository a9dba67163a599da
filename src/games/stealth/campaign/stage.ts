import type { Pair } from '../cells.ts';
import type { Layout } from '../layout-schema.ts';

/** A level of the campaign: its layout and all that is said about it. */
export interface Stage {
  readonly name: string;
  readonly story: string;
  readonly teaches: string;
  /** Tiers 1 and 2. The first level needs none, and none would help in the last. */
  readonly hints: { readonly mechanic: string; readonly strategy: string } | null;
  readonly layout: Layout;
}

export interface Act {
  readonly name: string;
  readonly stages: readonly Stage[];
}

/** A grid from a picture of it, so that the source shows the level as it is played. */
export function drawn(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** Cells written as on the text board: `cells('3,4 2,4')`. */
export function cells(list: string): Pair[] {
  return list.split(' ').map((cell) => cell.split(',').map(Number));
}
