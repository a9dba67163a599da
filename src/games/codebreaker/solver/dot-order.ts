import type { Clue } from '../hard-mode.ts';

/**
 * What the order of one clue's dots says about where its exact symbols are. Once the secret's symbols are known, so is
 * nearly every place that earns a dot, and an exact dot can only belong to a place with that many dots before it.
 */
export class DotOrder {
  /** Each place of the guess: its symbol, and that symbol's copies before it and from there on. */
  readonly #places: readonly { readonly symbol: number; readonly earlier: number; readonly later: number }[];
  /** The index of each exact dot, the last first. */
  readonly #exactDots: readonly number[];
  /** For each place and for the end, the fewest and the most dots that come before it. */
  readonly #fewest: Int32Array;
  readonly #most: Int32Array;

  constructor({ code, rating }: Clue) {
    this.#places = code.map((symbol, place) => ({
      symbol,
      earlier: code.slice(0, place).filter((other) => other === symbol).length,
      later: code.slice(place).filter((other) => other === symbol).length,
    }));
    this.#exactDots = (rating.dots ?? []).flatMap((mark, dot) => (mark === 'exact' ? [dot] : [])).reverse();
    this.#fewest = new Int32Array(code.length + 1);
    this.#most = new Int32Array(code.length + 1);
  }

  /** `copies` tells how often the secret holds each symbol. */
  assume(copies: Int32Array): void {
    let place = 0;
    for (const { symbol, earlier, later } of this.#places) {
      const held = copies[symbol] ?? 0;
      this.#fewest[place + 1] = (this.#fewest[place] ?? 0) + Number(later <= held);
      this.#most[place + 1] = (this.#most[place] ?? 0) + Number(earlier < held);
      place++;
    }
  }

  /** Places are filled from the left, and `wanted` exact symbols are still to come. */
  mayBeExact(place: number, wanted: number): boolean {
    const dot = this.#exactDots[wanted - 1] ?? 0;
    return (this.#fewest[place] ?? 0) <= dot && dot <= (this.#most[place] ?? 0);
  }

  mustBeExact(place: number, wanted: number): boolean {
    return (this.#fewest[place + 1] ?? 0) > (this.#exactDots[wanted - 1] ?? 0);
  }
}
