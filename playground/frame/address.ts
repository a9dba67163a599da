// Addresses are in the fragment, so that the page works under any prefix.
import { Store } from './store.ts';

interface Named {
  readonly kind: string;
  readonly id: string;
}

export type Address =
  | { page: 'hall' }
  | { page: 'daily' | 'stats'; kind: string | undefined; query: URLSearchParams }
  /** The kind's latest game, or a new one. */
  | { page: 'kind'; kind: string | undefined }
  /** With `code`, a stranger takes the open seat, and anyone who has a seat just opens the game. */
  | { page: 'game'; kind: string; id: string; code: string | null }
  | { page: 'replay'; kind: string; id: string }
  | { page: 'join'; kind: string; code: string };

export function parseAddress(fragment: string): Address {
  const [path = '', search] = fragment.replace(/^#\/?/, '').split('?');
  const [first, second, id, last] = path.split('/').filter(Boolean);
  const query = new URLSearchParams(search);
  if (first === 'hall') return { page: first };
  if (first === 'daily' || first === 'stats') return { page: first, kind: second, query };
  if (first === undefined || second === undefined) return { page: 'kind', kind: first };
  if (second !== 'games') return { page: 'join', kind: first, code: second };
  if (id === undefined) return { page: 'kind', kind: first };
  return last === 'replay'
    ? { page: last, kind: first, id }
    : { page: 'game', kind: first, id, code: query.get('code') };
}

function withQuery(path: string, query: Readonly<Record<string, string | null | undefined>>): string {
  const search = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return search.size > 0 ? `${path}?${search}` : path;
}

export const links = {
  hall: '#hall',
  kind: (kind: string): string => `#${kind}`,
  game: ({ kind, id }: Named): string => `#${kind}/games/${id}`,
  replay: (game: Named): string => `${links.game(game)}/replay`,
  join: (game: Named & { code: string | null }): string => withQuery(links.game(game), { code: game.code }),
  daily: (kind?: string, query: { variant?: string | undefined; date?: string | null } = {}): string =>
    withQuery(kind ? `#daily/${kind}` : '#daily', query),
  stats: (kind?: string, query: { variant?: string | undefined; period?: string } = {}): string =>
    withQuery(kind ? `#stats/${kind}` : '#stats', query),
};

export const fragment = new Store(location.hash);

/** `replace` is for an address that only leads to another, so that Back does not return to it. */
export function go(link: string, how: 'push' | 'replace' = 'push'): void {
  if (link === location.hash) return;
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', link);
  fragment.set(location.hash);
}

addEventListener('hashchange', () => fragment.set(location.hash));
