import { type Act, cells, drawn, type Stage } from './stage.ts';

const QUAY: Stage = {
  id: 'quay',
  layout: {
    grid: drawn(`
      S..#....
      .#.#.##.
      .#...#..
      .####...
      ...#..#.
      ##.#.##.
      ...#....
      .#...##G
    `),
    par: 17,
  },
};

const BRAZIERS: Stage = {
  id: 'braziers',
  layout: {
    grid: drawn(`
      S.....##
      ..#.#..#
      #####..#
      #......#
      #..##.##
      #..#####
      #.......
      #..###.G
    `),
    guards: [
      { type: 'static', row: 1, col: 3, radius: 1 },
      { type: 'static', row: 4, col: 5, radius: 2 },
      { type: 'static', row: 7, col: 6, radius: 2 },
    ],
    par: 26,
  },
};

const LOCKS: Stage = {
  id: 'locks',
  layout: {
    grid: drawn(`
      S..<.....
      .#.###.#.
      .#.>...#v
      v#.##^##.
      ...<^..#.
      .#.#...<.
      ..>..#.##
      ####^#...
      #....<.#G
    `),
    guards: [
      { type: 'static', row: 5, col: 5, radius: 1 },
      { type: 'static', row: 5, col: 2, radius: 2 },
    ],
    par: 25,
  },
};

const FISH_MARKET: Stage = {
  id: 'fishMarket',
  layout: {
    grid: drawn(`
      S...#####
      .##...###
      ..#....##
      #.#.....#
      #.......#
      ..#.....#
      .##....##
      ...#.....
      ##.....#G
    `),
    guards: [
      { type: 'suspicion', row: 4, col: 4, range: 3 },
      { type: 'rotating', row: 6, col: 3, facing: 'down' },
      { type: 'static', row: 7, col: 5, radius: 1 },
    ],
    par: 22,
  },
};

const COUNTING_HOUSE: Stage = {
  id: 'countingHouse',
  layout: {
    grid: drawn(`
      S..#a...##
      .#.#.##.##
      .#.......#
      ...#.#.#..
      #A##...#.#
      ...#...#.#
      ..##.....#
      #...A###B#
      ..#.###...
      ..b..##.#G
    `),
    guards: [
      { type: 'rotating', row: 5, col: 5, facing: 'right' },
      { type: 'suspicion', row: 9, col: 4, range: 2 },
    ],
    par: 39,
  },
};

const TAR_STREET: Stage = {
  id: 'tarStreet',
  layout: {
    grid: drawn(`
      S...#.....
      .#......#.
      ...##.#...
      #~###~#.#~
      ..........
      .#..##.##.
      #~#.##~##~
      ....#.#...
      .#..#.#.#.
      ....~~~..G
    `),
    guards: [
      { type: 'blinking', row: 3, col: 9, on: true, cells: cells('3,1 3,5 3,7 3,9 6,1 6,3 6,6 6,9') },
      { type: 'static', row: 8, col: 5, radius: 1 },
    ],
    par: 32,
  },
};

/** Levels 1 to 6. */
export const CITY_ACTS: readonly Act[] = [
  { id: 'harbour', stages: [QUAY, BRAZIERS] },
  { id: 'canals', stages: [LOCKS, FISH_MARKET] },
  { id: 'oldTown', stages: [COUNTING_HOUSE, TAR_STREET] },
];
