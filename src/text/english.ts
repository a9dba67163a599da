// British lists have no comma before the conjunction.
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};
const PLURALS = new Intl.PluralRules('en');
const NUMBERS = new Intl.NumberFormat('en');

/** `plural(1, 'guess', 'guesses')` is "1 guess". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${NUMBERS.format(count)} ${PLURALS.select(count) === 'one' ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return LISTS[conjunction].format(items);
}
