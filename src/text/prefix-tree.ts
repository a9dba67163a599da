/** Different strings, by the code points with which they begin. A branch is built when it is first followed. */
export class PrefixTree {
  /** The strings that begin with this branch's prefix, in the order given. */
  readonly strings: string[];
  readonly #depth: number;
  #branches: Map<number, PrefixTree> | undefined;

  constructor(strings: Iterable<string>, depth = 0) {
    this.strings = [...strings];
    this.#depth = depth;
  }

  /** Whether the prefix is itself one of the strings. */
  get isWhole(): boolean {
    return this.#grown().has(END);
  }

  /** The branch whose prefix goes on with `text`, if any string does. */
  after(text: string): PrefixTree | undefined {
    let tree: PrefixTree | undefined = this;
    for (let at = 0; tree !== undefined && at < text.length; ) {
      const point = text.codePointAt(at) ?? END;
      tree = tree.#grown().get(point);
      at += unitsOf(point);
    }
    return tree;
  }

  #grown(): Map<number, PrefixTree> {
    if (this.#branches !== undefined) return this.#branches;
    this.#branches = new Map();
    for (const string of this.strings) {
      const point = string.codePointAt(this.#depth) ?? END;
      const branch = this.#branches.get(point);
      if (branch === undefined) this.#branches.set(point, new PrefixTree([string], this.#depth + unitsOf(point)));
      else branch.strings.push(string);
    }
    return this.#branches;
  }
}

const END = -1;

function unitsOf(point: number): number {
  return point > 0xffff ? 2 : 1;
}
