import { ASCII } from './graphemes.ts';

/** The form in which symbols are compared: composed, and without the selector that asks for an emoji's picture. */
export function canonical(text: string): string {
  return ASCII.test(text) ? text : text.replaceAll('\ufe0f', '').normalize('NFC');
}

/** The canonical form without case. Greek's final sigma and Turkish's dotted capital join their plain letters. */
export function caseless(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return canonical(text).toLowerCase().replaceAll('ς', 'σ').replaceAll('i\u0307', 'i').normalize('NFC');
}

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
const STRAIGHT: Readonly<Record<string, string>> = { '‘': "'", '’': "'", ʼ: "'", '“': '"', '”': '"' };
const ACCIDENTAL = new RegExp(`${INVISIBLE.source}|[${Object.keys(STRAIGHT).join('')}]`, 'gu');
/** What makes one emoji out of several. */
const EMOJI_JOINERS = /[\u200d\u{e0020}-\u{e007f}]/gu;
const UNSEEN = new RegExp(`(?!\\u200d\\p{Extended_Pictographic})${INVISIBLE.source}`, 'gu');

/**
 * Gives the canonical form of text without what keyboards and chat apps slip in: invisible characters and curly
 * quotes. Those that tell two of the symbols apart stay.
 */
export function tidierFor(symbols: readonly string[]): (text: string) => string {
  const kept = new Set<string>();
  const tidy = (text: string): string =>
    ASCII.test(text)
      ? text
      : canonical(text.replace(ACCIDENTAL, (one) => (kept.has(one) ? one : (STRAIGHT[one] ?? ''))));
  const joined = symbols.join('');
  if (joined.search(ACCIDENTAL) < 0) return tidy;

  const keys = symbols.map((symbol) => [caseless(tidy(symbol)), caseless(symbol)] as const);
  const last = new Map(keys);
  const shared = new Set(keys.filter(([tidied, key]) => tidied === '' || last.get(tidied) !== key).map(([one]) => one));
  for (const [tidied, key] of keys)
    if (shared.has(tidied)) for (const one of key.match(ACCIDENTAL) ?? []) kept.add(one);
  for (const one of joined.match(EMOJI_JOINERS) ?? []) kept.add(one);
  return tidy;
}

export function isSeen(text: string): boolean {
  return [...text].some((one) => !INVISIBLE.test(one));
}

/** Text for a message, with each invisible character named by its code point. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (one) => `[U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`);
}
