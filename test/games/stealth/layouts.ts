import fc from 'fast-check';
import { type Random, seededRandom } from '../../../src/games/random.ts';
import { ahead, DIRECTIONS, distance, isSameCell, pairOf } from '../../../src/games/stealth/cells.ts';
import { isOpen } from '../../../src/games/stealth/tiles.ts';
import { range } from '../../../src/lib/lists.ts';

const TILES = [...`${'.'.repeat(40)}########~~~~abcABC^>v<`];

function randomPath(first, grid, random: Random) {
  const path = [first];
  for (const _ of range(1 + random.below(4))) {
    const choices = DIRECTIONS.map((direction) => ahead(path.at(-1), direction)).filter((cell) => isOpen(grid, cell));
    if (choices.length === 0) return null;
    path.push(random.pick(choices));
  }
  return (random.below(3) === 0 ? [...path, ...path.toReversed().slice(1)] : path).map(pairOf);
}

function randomPost(cell, grid, open, random: Random) {
  const facing = random.pick(DIRECTIONS);
  const path = randomPath(cell, grid, random);
  const cells = range(1 + random.below(4)).map(() => pairOf(random.pick(open)));
  return random.pick([
    { type: 'static', ...cell, radius: random.below(3) },
    { type: 'rotating', ...cell, facing },
    { type: 'blinking', ...cell, on: random.below(2) === 0, ...(random.below(2) === 0 ? { cells } : {}) },
    { type: 'mirror', ...cell, turn: random.pick(['cw', 'ccw']) },
    { type: 'chaser', ...cell, radius: 1 + random.below(4) },
    { type: 'sniper', ...cell, facing, cadence: random.below(4) },
    { type: 'suspicion', ...cell, range: 1 + random.below(2) },
    ...(path === null ? [] : [{ type: 'patrolling', path }]),
  ]);
}

function randomLayout(random: Random, maxSize: number, maxGuards: number) {
  const [rows, cols] = range(2).map(() => 4 + random.below(maxSize - 3));
  const tiles = range(rows).map(() => range(cols).map(() => random.pick(TILES)));
  const [start, ...others] = random.shuffled(range(rows).flatMap((row) => range(cols).map((col) => ({ row, col }))));
  const goal = others.find((cell) => distance(cell, start) >= 4) ?? others[0];
  tiles[start.row][start.col] = 'S';
  tiles[goal.row][goal.col] = 'G';
  const grid = tiles.map((line) => line.join(''));
  const open = [start, ...others].filter((cell) => isOpen(grid, cell));
  const posts = random.shuffled(open.filter((cell) => !isSameCell(cell, start))).slice(0, 1 + random.below(maxGuards));
  return {
    grid,
    guards: posts.map((cell) => randomPost(cell, grid, open, random)),
    stones: random.below(3),
    decayAll: random.below(8) === 0,
    princess: distance(start, goal) >= 5 && random.below(6) === 0,
    par: 20,
  };
}

/** Valid layouts that use every tile and guard. Each comes with a stream of chance for playing it. */
export function layouts(maxSize: number, maxGuards: number) {
  return fc.noBias(fc.nat()).map((seed) => ({
    layout: randomLayout(seededRandom(String(seed), 'layout'), maxSize, maxGuards),
    random: seededRandom(String(seed), 'play'),
  }));
}
