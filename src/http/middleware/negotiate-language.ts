import type { MiddlewareHandler } from 'hono';
import type { Rules } from '../../games/rules.ts';
import { chooseLanguage, languagesOf } from '../language.ts';

/** It comes before anything that can refuse. `kinds` are those whose sentences the route may give. */
export function negotiateLanguage(kinds: readonly Rules[]): MiddlewareHandler {
  const offered = languagesOf(kinds);
  return (c, next) => {
    c.set('umpire:wording', { language: chooseLanguage(c, offered), kinds });
    return next();
  };
}
