import { type Act, cells, drawn, type Stage } from './stage.ts';

const LONG_GALLERY: Stage = {
  id: 'longGallery',
  layout: {
    grid: drawn(`
      S....#.####
      .#.......##
      .#.####..##
      ...#####..#
      #.#####..##
      #.#####..##
      ..##a....##
      .###v#.####
      .....###.#.
      #.#....A...
      #...##.#.#G
    `),
    guards: [
      { type: 'rotating', row: 1, col: 3, facing: 'up' },
      { type: 'mirror', row: 1, col: 8, turn: 'cw' },
      { type: 'mirror', row: 6, col: 8, turn: 'cw' },
    ],
    par: 35,
  },
};

const CROSSROADS: Stage = {
  id: 'crossroads',
  layout: {
    grid: drawn(`
      S..#...####
      .#....#...#
      .#.##.#.#.#
      ...##.....#
      #.###.#.###
      ...........
      .####.####.
      ...##......
      ##.##.#...#
      #.....#....
      #.###.#.##G
    `),
    guards: [
      { type: 'sniper', row: 5, col: 5, facing: 'left', cadence: 2 },
      { type: 'patrolling', path: cells('3,9 3,8 3,7 2,7 1,7 1,8 1,9 2,9 3,9') },
      { type: 'static', row: 8, col: 8, radius: 1 },
    ],
    par: 29,
  },
};

const CHANGING_THE_GUARD: Stage = {
  id: 'changingTheGuard',
  layout: {
    grid: drawn(`
      S..#.#.....
      .#.#.#.#.#.
      ...#.#.....
      #.......##.
      #..##.#....
      ####.....##
      ...#.#.####
      .#.......##
      ...#.#....#
      .#...#.#...
      ...#.###.#G
    `),
    guards: [
      { type: 'patrolling', path: cells('3,4 2,4 1,4') },
      { type: 'patrolling', path: cells('5,5 4,5 3,5') },
      { type: 'sniper', row: 10, col: 4, facing: 'right', cadence: 1 },
      { type: 'suspicion', row: 6, col: 6, range: 1 },
    ],
    stones: 2,
    allowUndo: false,
    par: 33,
  },
};

const GLASSHOUSE: Stage = {
  id: 'glasshouse',
  layout: {
    grid: drawn(`
      S...#...#...
      .##...#...#.
      ....#.#.###.
      #.#.#....#..
      #...####.#.#
      ##.~~~~~.~~~
      ##.###.#.##.
      ...#.....#..
      .#.###.#.#.#
      ...~~~~~~~.#
      .#.###.#.#..
      ...##......G
    `),
    guards: [
      { type: 'rotating', row: 3, col: 5, facing: 'down' },
      { type: 'mirror', row: 3, col: 8, turn: 'cw' },
      { type: 'mirror', row: 5, col: 8, turn: 'cw' },
      { type: 'rotating', row: 8, col: 8, facing: 'right' },
      { type: 'sniper', row: 9, col: 0, facing: 'down', cadence: 1 },
      { type: 'patrolling', path: cells('4,3 4,2 4,1 3,1 2,1') },
    ],
    stones: 1,
    allowUndo: false,
    par: 31,
  },
};

const KENNEL_GATE: Stage = {
  id: 'kennelGate',
  layout: {
    grid: drawn(`
      S..#..#####
      .#........#
      ....#.###.#
      #.#....#...
      #.#.##.#...
      ..#....####
      .#####.####
      .........##
      .####.##.#.
      ..........#
      ###....##.G
    `),
    guards: [
      { type: 'suspicion', row: 2, col: 3, range: 1 },
      { type: 'rotating', row: 3, col: 9, facing: 'down' },
      { type: 'mirror', row: 1, col: 9, turn: 'ccw' },
      { type: 'chaser', row: 6, col: 6, radius: 3 },
      { type: 'sniper', row: 7, col: 0, facing: 'left', cadence: 1 },
      { type: 'static', row: 8, col: 10, radius: 2 },
      { type: 'patrolling', path: cells('9,4 9,5 9,6 9,7 9,8') },
    ],
    stones: 2,
    allowUndo: false,
    allowPreview: false,
    par: 37,
  },
};

const PRINCESS: Stage = {
  id: 'princess',
  layout: {
    grid: drawn(`
      S...#.....#..
      .#..#.###....
      ..#.....#.##.
      #.##.##...#..
      ...#..#.#...#
      .#.##.#.###.#
      .#...........
      .###.##.##.#.
      ...#..#....#.
      ##.##.#.#....
      .......~~#.#.
      .#.##.#~~....
      ...#..#..#..G
    `),
    guards: [
      { type: 'static', row: 1, col: 2, radius: 1 },
      { type: 'rotating', row: 2, col: 7, facing: 'left' },
      { type: 'mirror', row: 6, col: 7, turn: 'cw' },
      { type: 'blinking', row: 4, col: 5, on: false, cells: cells('3,4 4,5 7,4') },
      { type: 'patrolling', path: cells('8,0 7,0 6,0 5,0 4,0') },
      { type: 'sniper', row: 6, col: 12, facing: 'right', cadence: 2 },
      { type: 'suspicion', row: 4, col: 10, range: 1 },
      { type: 'chaser', row: 10, col: 2, radius: 2 },
      { type: 'patrolling', path: cells('11,11 11,10 11,9') },
      { type: 'static', row: 9, col: 9, radius: 2 },
    ],
    princess: true,
  },
};

/** Levels 7 to 12. */
export const PALACE_ACTS: readonly Act[] = [
  { id: 'upperCity', stages: [LONG_GALLERY, CROSSROADS] },
  { id: 'gardens', stages: [CHANGING_THE_GUARD, GLASSHOUSE] },
  { id: 'palace', stages: [KENNEL_GATE, PRINCESS] },
];
