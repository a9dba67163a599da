import type { Pair } from '../cells.ts';
import type { Layout } from '../layout-schema.ts';
import type { Story } from '../messages/en-campaign.ts';

/** A level of the campaign. What is said about it is in the catalogues, under its id. */
export interface Stage {
  readonly id: keyof Story['stages'];
  readonly layout: Layout;
}

export interface Act {
  readonly id: keyof Story['acts'];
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
