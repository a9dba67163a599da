// Values that fit a JSON Schema, values that fit nothing, and ways to spoil good ones.
import fc from 'fast-check';

/** A field's name, and values of it that mean something in the world under test. */
export type Known = Record<string, unknown[]>;

/** Each has broken some parser, database or terminal. None is a number of seconds that a request could wait. */
export const ODD_TEXTS = [
  ...['', ' ', '.', '..', '/', '%', '%zz', '\\', '"', "'", '{', '{a,b}', '[]', '$1', '_%', '*', ','],
  ...['\0', 'a\0b', '\n', '\r\n', '\u001b[31m', '\u2028', '\u202e', '\ufeff', '\uffff', '\ud800', '\udfff'],
  ...['İ', 'ß', 'ǅ', 'e\u0301', '\u0301', '👩‍👩‍👧', '٣', 'x'.repeat(129), 'é'.repeat(1100)],
  ...['me', 'current', 'now', 'public', 'custom', 'null', 'true', '__proto__', 'constructor', 'toString', 'length'],
  ...['0', '-0', '-1', '0.5', '1e3', '0x10', 'NaN', '2147483648', '9007199254740993', '9'.repeat(40)],
  ...['0000-01-01', '1970-01-01', '2026-02-30', '8999-12-31', '9999-12-31'],
];
const ODD_NUMBERS = [0, -1, 0.5, 255, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 2 ** 64, 1e308, -1e308, 5e-324];

const nested = (depth: number) => (depth === 0 ? 0 : [nested(depth - 1)]);

export const oddText = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...ODD_TEXTS) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 3, maxLength: 12 }) },
);

const oddValue = fc.oneof(
  { weight: 3, arbitrary: oddText },
  { weight: 3, arbitrary: fc.constantFrom(...ODD_NUMBERS) },
  { weight: 2, arbitrary: fc.constantFrom(null, true, false, [], {}, [null], [[]], nested(40), Array(2000).fill('a')) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

export const mostly = <Value>(usual: fc.Arbitrary<Value>, rare: fc.Arbitrary<Value>, odds = 3) =>
  fc.oneof({ weight: odds, arbitrary: usual }, { weight: 1, arbitrary: rare });

/** Values that the schema allows. It knows only the keywords that the document uses for requests. */
export function fitting(schema, resolved: (node) => unknown, known: Known, name = ''): fc.Arbitrary<unknown> {
  const inner = (part, partName = '') => fitting(part, resolved, known, partName);
  if (known[name]) return mostly(fc.constantFrom(...known[name]), inner(schema), 6);
  const { type, enum: members, allOf, oneOf, anyOf = oneOf ?? allOf, ...rules } = resolved(schema);
  if (members) return fc.constantFrom(...members);
  if ('const' in rules) return fc.constant(rules.const);
  if (anyOf) return fc.oneof(...anyOf.map((option) => inner(option)));
  if (Array.isArray(type)) return fc.oneof(...type.map((one) => inner({ ...rules, type: one })));

  switch (type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number': {
      const { minimum: min = -(2 ** 31), maximum: max = 2 ** 31 } = rules;
      const near = fc.integer({ min: Math.max(min, 0), max: Math.min(max, Math.max(min, 0) + 6) });
      return mostly(near, fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max })));
    }
    case 'string':
      return fittingText(rules);
    case 'array': {
      const { minItems: minLength = 0, maxItems = 100 } = rules;
      return fc.array(inner(rules.items), { minLength, maxLength: Math.min(maxItems, minLength + 4) });
    }
    case 'object':
      return rules.properties ? fittingObject(rules, inner) : fc.dictionary(oddText, inner(rules.additionalProperties));
    default:
      throw new Error(`The fuzzer cannot make ${JSON.stringify(schema)}`);
  }
}

function fittingText({ pattern, format, minLength = 0, maxLength = 200 }) {
  if (format === 'date') {
    const date = fc.date({ min: new Date('1970-01-01'), max: new Date('8999-12-31'), noInvalidDate: true });
    return date.map((time) => time.toISOString().slice(0, 10));
  }
  if (pattern) return fc.stringMatching(new RegExp(pattern));
  return mostly(fc.string({ unit: 'grapheme', minLength, maxLength: Math.min(maxLength, minLength + 8) }), oddText);
}

/** Few optional fields at a time, since most sets of many contradict each other and would be refused early. */
function fittingObject({ properties, required = [] }, inner) {
  const fields = Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part, name)]));
  const optional = Object.keys(fields).filter((name) => !required.includes(name));
  return fc
    .subarray(optional, { maxLength: Math.min(3, optional.length) })
    .chain((chosen) => fc.record(Object.fromEntries([...required, ...chosen].map((name) => [name, fields[name]]))));
}

/** The value with one part of it, at any depth, replaced, removed, repeated or joined by a stranger. */
export function spoiled(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value === 'string') return fc.oneof(oddValue, spliced(value));
  if (typeof value !== 'object' || value === null) return oddValue;
  const entries = Object.entries(value);
  const rebuilt = (parts) => (Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts));
  const joined = fc.tuple(oddText, oddValue).map((stranger) => rebuilt([...entries, stranger]));
  if (entries.length === 0) return fc.oneof(oddValue, joined);
  return fc.nat(entries.length - 1).chain((index) => {
    const [key, part] = entries[index];
    const replaced = spoiled(part).map((other) => rebuilt(entries.with(index, [key, other])));
    const resized = fc.constantFrom(rebuilt(entries.toSpliced(index, 1)), rebuilt([...entries, ...entries]));
    return mostly(replaced, fc.oneof(joined, resized), 2);
  });
}

export function spliced(text: string): fc.Arbitrary<string> {
  return fc
    .tuple(fc.nat(text.length), fc.nat(2), oddText)
    .map(([place, cut, odd]) => text.slice(0, place) + odd + text.slice(place + cut));
}

/** Bodies that are not the JSON that they should be. */
export function garbled(json: string): fc.Arbitrary<string | Buffer> {
  return fc.oneof(
    spliced(json),
    fc.nat(json.length).map((length) => json.slice(0, length)),
    oddText,
    fc.uint8Array({ maxLength: 20 }).map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(Buffer.from(`\ufeff${json}`, 'utf16le'), `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`),
    fc.constant(json.padEnd(70_000)),
  );
}

/** A cursor is JSON in base64, so one can be forged that gets past its decoding. */
export function forged(cursor: string): fc.Arbitrary<string> {
  const place = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  const renumbered = fc
    .tuple(fc.integer({ min: 1, max: place.length - 1 }), fc.constantFrom(...ODD_NUMBERS))
    .map(([index, number]) => place.with(index, number));
  return fc.oneof(renumbered, spoiled(place)).map((other) => Buffer.from(JSON.stringify(other)).toString('base64url'));
}
