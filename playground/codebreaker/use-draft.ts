import { useReducer, useRef } from 'preact/hooks';

export interface Draft {
  /** Up to date even between two keys that come before a render. */
  readonly symbols: readonly string[];
  set(symbols: readonly string[]): void;
  place(symbol: string): void;
  erase(): void;
}

/** A row that is being typed. It is emptied when `step` changes. */
export function useDraft(length: number, step = 0): Draft {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const row = useRef<{ step: number; symbols: readonly string[] }>({ step, symbols: [] });
  if (row.current.step !== step) row.current = { step, symbols: [] };
  const set = (symbols: readonly string[]): void => {
    row.current.symbols = symbols.slice(0, length);
    redraw();
  };
  return {
    get symbols() {
      return row.current.symbols;
    },
    set,
    place: (symbol) => set([...row.current.symbols, symbol]),
    erase: () => set(row.current.symbols.slice(0, -1)),
  };
}
