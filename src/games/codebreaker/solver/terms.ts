import { itemAt } from '../../../lib/lists.ts';
import type { CodeList } from './code-list.ts';

/** The longest code that has terms, and so the room that each code gets for them. */
export const TERMS_PER_CODE = 8;
const MOST_TERMS = 4096;

/**
 * A term is a symbol with the set of places where a code holds it: `1121` is the terms (1, places 1 2 4) and
 * (2, place 3). A list has few different terms: 248 for all 32,768 codes of 5x8.
 */
export interface Terms {
  /** The terms of each code, padded with term 0, which is empty. */
  readonly ofCodes: Uint16Array;
  /** For each term, a bit for each of its places. */
  readonly places: Uint8Array;
  /** For each term, all the terms of the same symbol. */
  readonly kin: readonly (readonly number[])[];
}

const known = new WeakMap<CodeList, Terms | null>();

/** Null if the codes are too long or too varied for terms to pay. */
export function termsOf(codes: CodeList): Terms | null {
  if (!known.has(codes)) known.set(codes, codes.length > TERMS_PER_CODE ? null : findTerms(codes));
  return known.get(codes) ?? null;
}

function findTerms({ symbols, length, count }: CodeList): Terms | null {
  const ofCodes = new Uint16Array(count * TERMS_PER_CODE);
  const places = [0];
  const kin: number[][] = [[]];
  const bySymbol: { readonly terms: number[]; readonly byPlaces: Uint16Array }[] = [];

  for (let index = 0; index < count; index++) {
    let slot = index * TERMS_PER_CODE;
    let taken = 0;
    for (let first = 0; first < length; first++) {
      if (taken & (1 << first)) continue;
      const symbol = symbols[index * length + first] ?? 0;
      let held = 0;
      for (let place = first; place < length; place++)
        if (symbols[index * length + place] === symbol) held |= 1 << place;
      taken |= held;

      bySymbol[symbol] ??= { terms: [], byPlaces: new Uint16Array(1 << length) };
      const { terms, byPlaces } = itemAt(bySymbol, symbol);
      if (byPlaces[held] === 0) {
        if (places.length === MOST_TERMS) return null;
        byPlaces[held] = places.length;
        terms.push(places.length);
        places.push(held);
        kin.push(terms);
      }
      ofCodes[slot++] = byPlaces[held] ?? 0;
    }
  }
  return { ofCodes, places: Uint8Array.from(places), kin };
}
