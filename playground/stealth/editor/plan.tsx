import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ahead, type Cell, type Direction, isSameCell } from '../../../src/games/stealth/cells.ts';
import { middleOf } from '../../../src/games/stealth/picture/ground.ts';
import { LevelMap, translation } from '../map.tsx';
import { words } from '../messages/index.ts';
import { destinationOf } from '../moves.ts';
import type { Layout, Move } from '../types.ts';
import { guardAt, startOf } from './draft.ts';

const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

function pointsOf(start: Cell, moves: readonly Move[]): string {
  const cells = [start];
  for (const move of moves) if (move.type === 'move') cells.push(destinationOf(cells.at(-1) ?? start, move));
  return cells.map(({ row, col }) => `${middleOf(col)} ${middleOf(row)}`).join(' ');
}

interface Props {
  readonly layout: Layout;
  /** The solver's shortest win. */
  readonly route: readonly Move[] | null;
  /** Whether dragging paints too. */
  readonly drags: boolean;
  paint(cell: Cell): void;
}

/** The map to draw on. It is one stop for Tab: the arrows move a cursor, and Space paints there. */
export function Plan({ layout, route, drags, paint }: Props): VNode {
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const start = startOf(layout);
  const guards = (layout.guards ?? []).map(guardAt);
  const cells = layout.grid.flatMap((line, row) => [...line].map((_, col) => ({ row, col })));
  const has = (cell: Cell): boolean => cells.some((each) => isSameCell(each, cell));
  const shownCursor = has(cursor) ? cursor : { row: 0, col: 0 };

  function press(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    if (has(ahead(shownCursor, direction))) setCursor(ahead(shownCursor, direction));
  }

  return (
    <button
      type="button"
      class="plan"
      aria-label={words().editor.plan(shownCursor.row, shownCursor.col)}
      onKeyDown={press}
      // A click with no count comes from the keyboard.
      onClick={({ detail }) => detail === 0 && paint(shownCursor)}
    >
      <LevelMap ground={{ grid: layout.grid, guards, warm: [], lit: [], preview: null }} player={start}>
        {start && route && <polyline class="route" points={pointsOf(start, route)} />}
        {cells.map((cell) => (
          <path
            key={`${cell.row} ${cell.col}`}
            class="choice"
            d="M-10-10h20v20h-20z"
            transform={translation(cell)}
            onPointerDown={({ button }) => button === 0 && paint(cell)}
            onPointerEnter={({ buttons }) => drags && buttons === 1 && paint(cell)}
          />
        ))}
        <path class="aim" d="M-9-9h18v18h-18z" transform={translation(shownCursor)} />
      </LevelMap>
    </button>
  );
}
