import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { request, sentenceOf } from '../../frame/request.ts';
import { words } from '../messages/index.ts';
import type { Layout } from '../types.ts';
import { recalledDraft, rememberDraft } from './draft.ts';
import type { Solution } from './report.tsx';

interface State {
  readonly layout: Layout;
  /** Always of this very layout. */
  readonly solution?: Solution;
  readonly trouble?: string;
  readonly isSolving?: boolean;
}

export interface Draft extends State {
  edit(change: (layout: Layout) => Layout): void;
  solve(): void;
  /** Takes typed JSON as the layout, once the server has accepted it. */
  read(json: string): void;
}

/** The layout that is being drawn, which outlasts the editor, and the solver's word on it. */
export function useDraft(): Draft {
  const [state, setState] = useState<State>(() => ({ layout: recalledDraft() }));
  const solving = useRef<AbortController | null>(null);
  useLayoutEffect(() => rememberDraft(state.layout), [state.layout]);
  useLayoutEffect(() => () => solving.current?.abort(), []);

  function show(changes: Partial<State>): void {
    solving.current?.abort();
    setState(({ layout }) => ({ layout, ...changes }));
  }

  function solve(layout: Layout): void {
    show({ isSolving: true });
    solving.current = new AbortController();
    const { signal } = solving.current;
    request((api) => api.POST('/v1/stealth/solve', { body: { layout, report: true } }), { signal }).then(
      (solution) => show({ layout, solution }),
      (error: unknown) => signal.aborted || show({ trouble: sentenceOf(error) }),
    );
  }

  return {
    ...state,
    edit(change) {
      solving.current?.abort();
      setState(({ layout }) => ({ layout: change(layout) }));
    },
    solve: () => solve(state.layout),
    read(json) {
      try {
        solve(JSON.parse(json));
      } catch {
        show({ trouble: words().editor.notJson });
      }
    },
  };
}
