// All of a map but those who stand on it. The pictures and the playground both draw it.
import { at, element, type Markup, outline, path } from '../../../drawing/svg.ts';
import { type Cell, cellOf, distance, type Pair } from '../cells.ts';
import type { Guard } from '../guard-schema.ts';
import { GOAL, WALL } from '../signs.ts';
import { CELL, NIGHT, OVERLAYS, type Pen, tileSprite } from './sprites.ts';

/** A view is one. */
export interface Ground {
  readonly grid: readonly string[];
  readonly guards: readonly Guard[];
  readonly warm: readonly Pair[];
  readonly lit: readonly Pair[];
  readonly preview: readonly Pair[] | null;
}

export const middleOf = (index: number): number => (index + 0.5) * CELL;

export function placed({ row, col }: Cell, sprite: Markup): Markup {
  return sprite === '' ? '' : at(middleOf(col), middleOf(row), sprite);
}

const cornersOf = (cells: readonly Cell[], inset: number): string[] =>
  cells.map(({ row, col }) => `M${col * CELL + inset} ${row * CELL + inset}`);

function squares(cells: readonly Cell[], inset: number, fill: string): Markup {
  const side = CELL - 2 * inset;
  return path(
    cornersOf(cells, inset)
      .map((corner) => `${corner}h${side}v${side}h${-side}z`)
      .join(''),
    { fill },
  );
}

/** A patrol's beat, or the edge of the cells in which a guard senses the player. */
function reachOf(guard: Guard, cells: readonly Cell[]): Markup {
  if (guard.type === 'patrolling') {
    const points = guard.path
      .map(cellOf)
      .map(({ row, col }) => `${middleOf(col)} ${middleOf(row)}`)
      .join(' ');
    return element('polyline', { points, ...outline(NIGHT.beat, 1.4), 'stroke-dasharray': '0.01 3.3' });
  }
  if (guard.type !== 'suspicion' && guard.type !== 'chaser') return '';
  const isSensed = (cell: Cell): boolean =>
    distance(guard, cell) <= (guard.type === 'chaser' ? guard.radius : guard.range);
  const edges = cells.filter(isSensed).flatMap(({ row, col }) => {
    const [x, y] = [col * CELL, row * CELL];
    return [
      isSensed({ row: row - 1, col }) ? '' : `M${x} ${y}h${CELL}`,
      isSensed({ row: row + 1, col }) ? '' : `M${x} ${y + CELL}h${CELL}`,
      isSensed({ row, col: col - 1 }) ? '' : `M${x} ${y}v${CELL}`,
      isSensed({ row, col: col + 1 }) ? '' : `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return path(edges.join(''), { ...outline(NIGHT.range, 1), 'stroke-dasharray': '2 2.5' });
}

/** The preview without the goal: reaching it wins before any light counts. */
export function unsafeCells({ grid, preview }: Pick<Ground, 'grid' | 'preview'>): Pair[] {
  return (preview ?? []).filter((pair) => {
    const { row, col } = cellOf(pair);
    return grid[row]?.[col] !== GOAL;
  });
}

/** Walls are left out, so it belongs on a background of `NIGHT.wall`. */
export function groundOf(pen: Pen, { grid, guards, warm, lit, preview }: Ground): Markup {
  const cells = grid.flatMap((line, row) => [...line].map((tile, col) => ({ tile, row, col })));
  const open = cells.filter(({ tile }) => tile !== WALL);
  const layer = (pairs: readonly Pair[], sprite: Markup): Markup[] => pairs.map((pair) => placed(cellOf(pair), sprite));
  return [
    squares(open, 0, NIGHT.joint),
    squares(open, 0.5, NIGHT.floor),
    ...layer(warm, OVERLAYS.warm),
    ...layer(lit, OVERLAYS.lit),
    ...layer(unsafeCells({ grid, preview }), OVERLAYS.next),
    ...guards.map((guard) => reachOf(guard, cells)),
    ...open.map((cell) => placed(cell, tileSprite(pen, cell.tile))),
  ].join('');
}
