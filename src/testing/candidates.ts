// Moves to try, for a kind that does not say which are legal.
import { z } from 'zod';
import type { Random } from '../games/random.ts';
import type { Rules } from '../games/rules.ts';
import { range } from '../lib/lists.ts';
import { isRefusal } from '../lib/refusal.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const DEEPEST = 6;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The moves that the kind itself suggests for this view. */
export function suggestedMoves(rules: Rules, view: object, random: Random): object[] {
  const typed = [rules.sampleMove?.(view) ?? [], rules.about.notation.examples].flat();
  const read = typed.map((notation) => rules.parse(notation, view)).filter((move) => !isRefusal(move));
  return fitting(rules, random.shuffled([rules.examples.move, ...read]));
}

/** Makes up moves that fit the kind's schema, whether or not they are legal. */
export function moveInventor(rules: Rules): (count: number, random: Random) => object[] {
  const schema = z.toJSONSchema(rules.schemas.move, { io: 'input', unrepresentable: 'any' });
  return (count, random) =>
    fitting(
      rules,
      range(count).map(() => invented(schema, schema, random, 0)),
    );
}

function fitting(rules: Rules, moves: readonly unknown[]): object[] {
  return moves.flatMap((move) => rules.schemas.move.safeParse(move).data ?? []);
}

function invented(schema: JsonSchema | boolean | undefined, root: JsonSchema, random: Random, depth: number): unknown {
  if (typeof schema !== 'object' || depth > DEEPEST) return undefined;
  const inner = (part: JsonSchema | boolean | undefined): unknown => invented(part, root, random, depth + 1);
  const between = (least: number, most: number): number => least + random.below(Math.max(1, most - least + 1));
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref !== undefined) return inner(root.$defs?.[schema.$ref.replace('#/$defs/', '')] ?? root);
  if (choices !== undefined) return inner(random.pick(choices));
  if (schema.enum !== undefined) return random.pick(schema.enum.map((value) => ({ value }))).value;
  if (schema.const !== undefined) return schema.const;
  switch (schema.type) {
    case 'boolean':
      return random.below(2) === 1;
    case 'integer':
    case 'number': {
      // Zod gives a number with no bounds those of a safe integer, and games use small ones.
      const { minimum = -Infinity, maximum = Infinity } = schema;
      const least = minimum < -1000 ? -1 : Math.ceil(minimum);
      return between(least, maximum - least > 1000 ? least + 12 : Math.floor(maximum));
    }
    case 'string': {
      const { minLength = 1, maxLength = minLength + 5 } = schema;
      const length = between(minLength, Math.min(maxLength, minLength + 5));
      return range(length).reduce((text) => text + random.pick(LETTERS), '');
    }
    case 'array': {
      const { minItems = 0, maxItems = minItems + 5, items, prefixItems } = schema;
      if (prefixItems !== undefined || Array.isArray(items)) return prefixItems?.map(inner);
      return range(between(minItems, Math.min(maxItems, minItems + 5))).map(() => inner(items));
    }
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      const given = fields.filter(([name]) => schema.required?.includes(name) || random.below(3) === 0);
      return Object.fromEntries(given.map(([name, field]) => [name, inner(field)]));
    }
    default:
      return null;
  }
}
