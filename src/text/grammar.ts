/** A language's ways with numbers and lists, for its catalogues. */
export interface Grammar {
  /** `plural(1, 'guess', 'guesses')` is "1 guess". By default `many` adds an s. */
  plural(count: number, one: string, many?: string): string;
  /** "a, b or c". */
  listed(items: readonly string[], conjunction?: 'and' | 'or'): string;
  /** "20,000". */
  number(value: number): string;
  /** "3.50". */
  decimal(value: number): string;
  /** "90 seconds" or "2 hours": in the largest unit that gives a whole number. */
  duration(seconds: number): string;
}

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** Intl's formatters are slow to make and load data, so each is made when it is first used. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

export function grammarOf(locale: string): Grammar {
  const plurals = once(() => new Intl.PluralRules(locale));
  const numbers = once(() => new Intl.NumberFormat(locale));
  const decimals = once(() => new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }));
  const lists = {
    and: once(() => new Intl.ListFormat(locale, { type: 'conjunction' })),
    or: once(() => new Intl.ListFormat(locale, { type: 'disjunction' })),
  };
  return {
    plural: (count, one, many = `${one}s`) =>
      `${numbers().format(count)} ${plurals().select(count) === 'one' ? one : many}`,
    listed: (items, conjunction = 'and') => lists[conjunction]().format(items),
    number: (value) => numbers().format(value),
    decimal: (value) => decimals().format(value),
    duration(seconds) {
      const [unit, length] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
      return (seconds / length).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
    },
  };
}
