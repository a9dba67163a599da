import { sentenceOf } from './request.ts';
import { Store } from './store.ts';

/** Why the latest action failed. It stays until the next action, or until it is dismissed. */
export const notice = new Store<string | null>(null);

export function report(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) notice.set(sentenceOf(error));
}
