const REMEMBERED = 10_000;

/** A map in memory that keeps only its newest entries. A restart empties it, so no move or result may depend on it. */
export class Recent<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > REMEMBERED) this.delete(this.keys().next().value ?? key);
    return this;
  }
}

/** Tells whether an id has been seen lately, so that a message that is delivered twice is not answered twice. */
export function recentIds(): (id: string) => boolean {
  const seen = new Recent<true>();
  return (id) => {
    const isRepeat = seen.has(id);
    seen.set(id, true);
    return isRepeat;
  };
}
