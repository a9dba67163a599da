import { graphemes } from '../../text/graphemes.ts';
import { canonical, caseless } from '../../text/spelling.ts';

/** Finds a pool's symbols by how they are spelt. Each look-up gives the indexes of all the symbols that fit. */
export class Pool {
  readonly symbols: readonly string[];
  readonly #byCaseless = new Map<string, number[]>();

  readonly #byPrefix = new Map<string, number[]>();

  constructor(symbols: readonly string[]) {
    this.symbols = symbols;
    symbols.forEach((symbol, index) => {
      const key = caseless(symbol);
      this.#byCaseless.set(key, [...(this.#byCaseless.get(key) ?? []), index]);
    });
  }

  named(text: string): number[] {
    return this.#preferringCase(this.#byCaseless.get(caseless(text)) ?? [], (symbol) => symbol === canonical(text));
  }

  /** A whole symbol if there is one, else those that begin with the text. */
  abbreviated(text: string): number[] {
    const named = this.named(text);
    if (named.length > 0) return named;
    const fits = this.#byPrefix.get(text) ?? this.#beginningWith(text);
    this.#byPrefix.set(text, fits);
    return fits;
  }

  #beginningWith(text: string): number[] {
    const prefix = caseless(text);
    const letters = graphemes(prefix).length;
    // Whole letters only: a plain thumb is no prefix of one with a skin tone.
    const fits = [...this.#byCaseless]
      .filter(([key]) => key.startsWith(prefix) && graphemes(key).slice(0, letters).join('') === prefix)
      .flatMap(([, indexes]) => indexes);
    const differOnlyInCase = new Set(fits.map((index) => caseless(this.symbols[index] ?? ''))).size === 1;
    return differOnlyInCase ? this.#preferringCase(fits, (symbol) => symbol.startsWith(canonical(text))) : fits;
  }

  #preferringCase(fits: number[], hasCase: (symbol: string) => boolean): number[] {
    if (fits.length < 2) return fits;
    const sameCase = fits.filter((index) => hasCase(canonical(this.symbols[index] ?? '')));
    return sameCase.length > 0 ? sameCase : fits;
  }
}
