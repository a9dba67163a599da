import { listed } from '../text/english.ts';

const TYPES = ['move-made', 'move-refused', 'game-won', 'game-lost', 'game-drawn'];

interface Subscription {
  readonly type: string;
  listener(event: object): void;
}

export class Listeners {
  readonly #subscriptions = new Set<Subscription>();

  /** Gives the function that unsubscribes. */
  add(type: string, listener: Subscription['listener']): () => void {
    if (!TYPES.includes(type)) throw new TypeError(`There is no event "${type}". Choose ${listed(TYPES, 'or')}.`);
    if (typeof listener !== 'function') throw new TypeError('A listener must be a function.');
    const subscription = { type, listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** A listener that throws keeps no other from hearing. The first error is thrown once they all have. */
  emit(events: readonly { readonly type: string }[]): void {
    const errors: unknown[] = [];
    for (const event of events) {
      for (const subscription of [...this.#subscriptions]) {
        try {
          if (subscription.type === event.type && this.#subscriptions.has(subscription)) subscription.listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
