import { grammarOf } from './grammar.ts';

// British lists have no comma before the conjunction.
export const { plural, listed } = grammarOf('en-GB');
