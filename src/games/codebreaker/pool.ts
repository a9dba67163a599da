import { itemAt } from '../../lib/lists.ts';
import { graphemes } from '../../text/graphemes.ts';
import { memoised } from '../../text/memoised.ts';
import { PrefixTree } from '../../text/prefix-tree.ts';
import { caseless, tidierFor } from '../../text/spelling.ts';

/** Finds a pool's symbols by how they are spelt. A look-up takes tidied text, and gives the indexes of all that fit. */
export class Pool {
  readonly symbols: readonly string[];
  readonly tidy: (text: string) => string;
  readonly #spellings: readonly string[];
  readonly #byKey = new Map<string, number[]>();
  readonly #keys: PrefixTree;
  readonly #byPrefix = new Map<string, string[]>();

  constructor(symbols: readonly string[]) {
    this.symbols = symbols;
    this.tidy = tidierFor(symbols);
    this.#spellings = symbols.map(this.tidy);
    this.#spellings.forEach((symbol, index) => {
      const key = caseless(symbol);
      const alike = this.#byKey.get(key);
      if (alike === undefined) this.#byKey.set(key, [index]);
      else alike.push(index);
    });
    this.#keys = new PrefixTree(this.#byKey.keys());
  }

  has(text: string): boolean {
    return this.#byKey.has(caseless(text));
  }

  /** Whether the text is a symbol or the beginning of one. */
  begins(text: string): boolean {
    return this.#keysFor(text).length > 0;
  }

  named(text: string): number[] {
    return this.#preferringCase(this.#byKey.get(caseless(text)) ?? [], (symbol) => symbol === text);
  }

  /** A whole symbol if there is one, else those that begin with the text. */
  abbreviated(text: string): number[] {
    if (this.has(text)) return this.named(text);
    const keys = this.#keysFor(text);
    const fits = keys.flatMap((key) => this.#byKey.get(key) ?? []);
    return keys.length === 1 ? this.#preferringCase(fits, (symbol) => symbol.startsWith(text)) : fits;
  }

  /** For each of the letters, where the whole symbols that start at it end, shortest first. */
  endsIn(letters: readonly string[]): number[][] {
    const keys = letters.map(caseless);
    return keys.map((_, start) => {
      const ends: number[] = [];
      let tree: PrefixTree | undefined = this.#keys;
      for (let end = start; tree !== undefined && end < keys.length; end++) {
        tree = tree.after(itemAt(keys, end));
        if (tree?.isWhole) ends.push(end + 1);
      }
      return ends;
    });
  }

  #keysFor(text: string): string[] {
    const prefix = caseless(text);
    if (this.#byKey.has(prefix)) return [prefix];
    const keys = this.#byPrefix.get(prefix) ?? this.#beginningWith(prefix);
    this.#byPrefix.set(prefix, keys);
    return keys;
  }

  /** Whole letters only: a plain thumb is no prefix of one with a skin tone. */
  #beginningWith(prefix: string): string[] {
    const keys = this.#keys.after(prefix)?.strings ?? [];
    if (keys.length === 0 || prefix === '') return keys;
    const last = graphemes(prefix).at(-1) ?? '';
    const startsLetter = memoised((next: number) => graphemes(last + String.fromCodePoint(next)).length > 1);
    return keys.filter((key) => startsLetter(key.codePointAt(prefix.length) ?? 0));
  }

  #preferringCase(fits: number[], hasCase: (symbol: string) => boolean): number[] {
    if (fits.length < 2) return fits;
    const sameCase = fits.filter((index) => hasCase(itemAt(this.#spellings, index)));
    return sameCase.length > 0 ? sameCase : fits;
  }
}
