// Refusals are made in English. Here they are put in the caller's language, by the catalogue that each came from.
import type { Rules } from '../games/rules.ts';
import { wordRefusal } from '../games/wording.ts';
import type { Translator } from '../lib/messages.ts';
import type { Refusal } from '../lib/refusal.ts';
import type { Language } from '../text/languages.ts';

/** Every catalogue that is not a kind's. */
const CATALOGUES: readonly Translator[] = [];

export interface Wording {
  readonly language: Language;
  /** Those whose sentences the route may give. */
  readonly kinds: readonly Rules[];
}

export function worded(refusal: Refusal, { language, kinds }: Wording): Refusal {
  return CATALOGUES.reduce(
    (said, catalogue) => catalogue.wordRefusal(said, language),
    kinds.reduce((said, rules) => wordRefusal(rules, said, language), refusal),
  );
}
