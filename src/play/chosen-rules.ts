// From the variant and the options that a caller sent to the rules of their game.
import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../accounts/caller.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Dictionary } from '../games/dictionary.ts';
import type { Configured, Rules } from '../games/rules.ts';
import { problem } from '../lib/problem.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import type { SavedVariant, SavedVariants } from './store/variants.ts';

export interface Parts {
  readonly dictionaries: Dictionaries;
  readonly workers: WorkerPool;
  readonly variants: SavedVariants;
}

export interface ChosenRules extends Configured<object> {
  /** Those that the caller sent, with those of the variant that they named. */
  readonly options: object;
  readonly dictionary: Dictionary | null;
}

export function isBuiltIn(rules: Rules, variant: string): boolean {
  return variant === 'custom' || rules.about.variants.some(({ name }) => name === variant);
}

export function isEmpty(options: object): boolean {
  return Object.keys(options).length === 0;
}

/** Those that a variant or a daily fixes, and those that each game may set. */
export function splitOptions({ freeOptions = [] }: Rules, options: object): { fixed: object; free: object } {
  const those = (areFree: boolean): object =>
    Object.fromEntries(Object.entries(options).filter(([name]) => freeOptions.includes(name) === areFree));
  return { fixed: those(false), free: those(true) };
}

export async function configured(parts: Parts, caller: Caller, rules: Rules, options: object): Promise<ChosenRules> {
  const dictionary = await parts.dictionaries.named(caller, rules.dictionaryOf?.(options) ?? null);
  return { options, dictionary, ...(await parts.workers.configure(caller, rules, options, dictionary)) };
}

/** The app's saved variant of that name. Only an app's key may name one of its own that is not saved. */
export async function savedVariant(
  { variants }: Parts,
  caller: Caller,
  rules: Rules,
  variant: string,
): Promise<SavedVariant | undefined> {
  const saved = await variants.find(caller.app.id, rules.name, variant);
  if (saved === undefined && !caller.hasKey) throw problem('forbidden:unsaved-variant', { variant }, 'variant');
  if (variant.includes(':')) throw problem('invalid-request:variant-colon', {}, 'variant');
  return saved;
}

/** `unsaved` gives the options of a variant of the app's own that is not saved. */
export async function chooseRules(
  parts: Parts,
  caller: Caller,
  rules: Rules,
  variant: string | undefined,
  options: object,
  unsaved: () => Promise<object> = async () => options,
): Promise<ChosenRules> {
  if (variant === undefined) return configured(parts, caller, rules, options);
  if (isBuiltIn(rules, variant)) {
    const chosen = await configured(parts, caller, rules, { ...builtInOptions(rules, variant), ...options });
    if (chosen.variant === variant) return chosen;
    throw problem('invalid-request:built-in-variant', { variant, made: chosen.variant }, 'variant');
  }
  const saved = await savedVariant(parts, caller, rules, variant);
  const chosen = await (saved === undefined
    ? configured(parts, caller, rules, await unsaved())
    : asSaved(parts, caller, rules, saved, options));
  return { ...chosen, variant };
}

export function builtInOptions(rules: Rules, variant: string): object | undefined {
  return variant === 'custom' ? undefined : rules.optionsOf?.(variant);
}

/** Options may be sent beside a saved variant only if they leave its rules as they are, since its games share a board. */
async function asSaved(
  parts: Parts,
  caller: Caller,
  rules: Rules,
  saved: SavedVariant,
  options: object,
): Promise<ChosenRules> {
  const { fixed, free } = splitOptions(rules, options);
  const chosen = await configured(parts, caller, rules, { ...saved.options, ...free });
  for (const [option, value] of Object.entries(fixed)) {
    if (isDeepStrictEqual(value, Reflect.get(saved.options, option))) continue;
    const changed = await configured(parts, caller, rules, { ...chosen.options, [option]: value });
    if (isDeepStrictEqual(changed.setup, chosen.setup)) continue;
    throw problem('invalid-request:variant-option', { variant: saved.name, option }, option);
  }
  return chosen;
}
