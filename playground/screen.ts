import type { Schemas } from './api.ts';
import type { Child } from './dom.ts';
import type { Sitting } from './table.ts';

export type Kind = Schemas['Kind'];

/** What the page needs from each kind of game. */
export interface Screen {
  readonly table: Sitting;
  /** The keys, and what each does. */
  readonly keys: readonly (readonly [keys: string, does: string])[];
  /** Above the board: what to play next. */
  setup(kind: Kind): Child;
  board(): Child;
  /** True if the key meant something. Letters come in lower case. */
  press(key: string, event: KeyboardEvent): boolean;
}

const drawing = new EventTarget();
let due = false;

export function onRedraw(draw: () => void): void {
  drawing.addEventListener('draw', draw);
}

/** Draws the page once, after the present task, however often it is asked. */
export function redraw(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    drawing.dispatchEvent(new Event('draw'));
  });
}

/** A `press` that looks the key up. */
export function pressed(actions: Readonly<Record<string, (() => void) | undefined>>, key: string): boolean {
  const action = actions[key];
  action?.();
  return action !== undefined;
}
