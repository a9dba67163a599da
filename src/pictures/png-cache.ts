import { LRUCache } from 'lru-cache';

const MOST_BYTES = 32 * 1024 * 1024;

/** PNGs by the digest of their SVG. A caller must have drawn that SVG to ask, so an entry can show nobody anything new. */
export class PngCache {
  readonly #made = new LRUCache<string, Uint8Array>({ maxSize: MOST_BYTES, sizeCalculation: (png) => png.length });
  readonly #making = new Map<string, Promise<Uint8Array>>();

  /** Callers who ask at once share one rendering. */
  async get(digest: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    // Another caller's refusal, such as their rate limit, is not this caller's.
    const known = this.#made.get(digest) ?? (await this.#making.get(digest)?.catch(() => undefined));
    if (known !== undefined) return known;
    const making = make();
    this.#making.set(digest, making);
    try {
      const png = await making;
      this.#made.set(digest, png);
      return png;
    } finally {
      this.#making.delete(digest);
    }
  }
}
