/** 53 bits from a run of integers: enough that a search of a million positions expects no collision. */
export class Hash {
  #high = 0x243f6a88;
  #low = 0x13198a2e;

  add(integer: number): this {
    const high = Math.imul(this.#high ^ integer, 0x9e3779b1);
    const low = Math.imul(this.#low + integer, 0x85ebca6b);
    this.#high = high ^ (high >>> 15);
    this.#low = low ^ (low >>> 13);
    return this;
  }

  addAll(integers: Int32Array): this {
    for (let at = 0; at < integers.length; at++) this.add(integers[at] ?? 0);
    return this;
  }

  get value(): number {
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }
}
