import { useState } from 'preact/hooks';
import { report } from './notice.ts';
import { type Call, request } from './request.ts';
import { type Loaded, useLoad } from './use-load.ts';

interface Page {
  readonly items: readonly unknown[];
  readonly next: string | null;
}

export interface Pages<Reply extends Page> extends Loaded<Reply> {
  /** Of every page so far. `data` is the first page. */
  readonly items: readonly Reply['items'][number][];
  /** Loads the next page. False at the end of the list, and while a page is loading. */
  readonly more: (() => void) | false;
  readonly hasMore: boolean;
}

/** `useLoad` for a list, which grows by a page at a time. */
export function usePages<Reply extends Page>(
  callAfter: ((after: string | undefined) => Call<Reply>) | false,
  inputs: readonly unknown[],
): Pages<Reply> {
  const first = useLoad(callAfter !== false && callAfter(undefined), inputs);
  const [later, setLater] = useState<{ first?: Reply | undefined; pages: Reply[]; isLoading?: boolean }>({ pages: [] });
  const { pages, isLoading } = later.first === first.data ? later : { pages: [], isLoading: false };
  const all = first.data ? [first.data, ...pages] : [];
  const next = all.at(-1)?.next ?? null;

  async function load(call: Call<Reply>): Promise<void> {
    const loading = { first: first.data, pages, isLoading: true };
    setLater(loading);
    const page = await request(call).catch(report);
    setLater((now) => (now === loading ? { first: first.data, pages: page ? [...pages, page] : pages } : now));
  }

  return {
    ...first,
    items: all.flatMap(({ items }) => items),
    more: callAfter && next !== null && first.fresh && !isLoading && (() => load(callAfter(next))),
    hasMore: next !== null,
  };
}
