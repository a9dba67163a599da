import { grammarOf } from './grammar.ts';

// British lists have no comma before the conjunction.
export const { plural, listed, duration } = grammarOf('en-GB');
