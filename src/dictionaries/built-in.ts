import { readFileSync } from 'node:fs';
import type { Dictionary } from '../games/dictionary.ts';

/** The edition that a new game gets for each built-in name. Games keep the edition with which they began. */
const EDITIONS = new Map([
  ['english', 'english-2'],
  ['spanish', 'spanish-1'],
  ['french', 'french-1'],
]);
const SHIPPED = new Set(['english-1', ...EDITIONS.values()]);

const loaded = new Map<string, Dictionary>();

export function editionOf(name: string): string | undefined {
  return EDITIONS.get(name);
}

export function builtInDictionary(edition: string): Dictionary | undefined {
  if (SHIPPED.has(edition) && !loaded.has(edition)) {
    loaded.set(edition, JSON.parse(readFileSync(new URL(`../../data/${edition}.json`, import.meta.url), 'utf8')));
  }
  return loaded.get(edition);
}
