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
