import { useLayoutEffect, useReducer } from 'preact/hooks';

/** A value that lives outside the components, and tells them when it changes. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { value } = store;
  useLayoutEffect(() => {
    // A child's effect runs first, and may have changed it since this render.
    if (store.value !== value) redraw();
    return store.subscribe(redraw);
  }, [store]);
  return value;
}
