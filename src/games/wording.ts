// What the edge calls to put a kind's words in the caller's language. A kind that lacks the language stays in English.
import type { Refusal } from '../lib/refusal.ts';
import type { Language } from '../text/languages.ts';
import type { Description, Rules } from './rules.ts';
import type { Hint } from './schemas.ts';

export function describe(rules: Rules, language: Language): Required<Description> {
  return {
    about: rules.about,
    tiers: rules.hints?.tiers ?? [],
    roster: rules.bots?.roster ?? [],
    order: rules.scoring.order,
    histogram: rules.scoring.histogram,
    ...rules.describe?.(language),
  };
}

export function wordRefusal(rules: Rules, refusal: Refusal, language: Language): Refusal {
  return rules.messages?.wordRefusal(refusal, language) ?? refusal;
}

/** Hints are made and stored in English, which is given back exactly as it was stored. */
export function wordHint<Given extends Hint>(rules: Pick<Rules, 'hints'>, hint: Given, language: Language): Given {
  return language === 'en' ? hint : { ...hint, text: rules.hints?.word?.(hint, language) ?? hint.text };
}
