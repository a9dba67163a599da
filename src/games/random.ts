import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { itemAt } from '../lib/lists.ts';

export interface Random {
  /** An integer from 0 up to, but not including, `bound` (at most 2^32). */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const WORD_RANGE = 2 ** 32;

/** Node's own HMAC takes half the time. It is asked for and not imported, since a browser has none. */
const native = globalThis.process?.getBuiltinModule?.('node:crypto');

function blockOf(seed: string, label: string): DataView {
  const bytes =
    native?.createHmac('sha256', seed).update(label).digest() ?? hmac(sha256, utf8ToBytes(seed), utf8ToBytes(label));
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/**
 * HMAC-SHA-256 in counter mode, so that no draw gives the seed away. Each `stream` of a seed is independent.
 * Stored games replay through this: its output must never change.
 */
export function seededRandom(seed: string, stream = ''): Random {
  let block: DataView | undefined;
  let blocks = 0;
  let offset = 0;

  function word(): number {
    if (block === undefined || offset === block.byteLength) {
      block = blockOf(seed, `${stream}:${blocks++}`);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  }

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) throw new RangeError(`Cannot draw below ${bound}`);
    // Words past the last whole multiple of the bound would favour small numbers.
    const fair = WORD_RANGE - (WORD_RANGE % bound);
    let drawn = word();
    while (drawn >= fair) drawn = word();
    return drawn % bound;
  }

  return {
    below,
    pick: <Item>(items: readonly Item[]): Item => itemAt(items, below(items.length)),
    shuffled<Item>(items: readonly Item[]): Item[] {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}
