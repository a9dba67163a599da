import { type Act, cells, drawn, type Stage } from './stage.ts';

const QUAY: Stage = {
  name: 'The Quay',
  story: 'You step off the night ferry with a letter for the princess, ten years overdue.',
  teaches: 'Moving: walls stop you, and the shorter way earns the stars.',
  hints: null,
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
  name: 'Braziers',
  story: 'The dockers have gone home and left their fires breathing.',
  teaches: 'Static guards, whose auras shrink and flare again, and waiting for your moment.',
  hints: {
    mechanic:
      'An aura shrinks by one each turn, goes dark, then flares to full size, walls or not. Only the light ' +
      'after your move counts, so you may follow it in as it shrinks.',
    strategy:
      'Stop just outside each aura, and set off on the turn after it flares. Never cut across a brazier ' +
      'itself: it flares before you are clear. The goal is safe even when lit.',
  },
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
  name: 'The Locks',
  story: 'The canal runs one way through every lock, and so must you.',
  teaches: 'One-way tiles: enter along the arrow, and leave in any direction.',
  hints: {
    mechanic: 'An arrow only decides how its tile is entered. Once on it you may wait there, or leave by any side.',
    strategy:
      'Keep to the west bank, cross by the arrow at 6,2 and climb to the one at 4,4. Leave that sideways, and ' +
      'pause on each corner round the brazier at 5,5.',
  },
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
  name: 'The Fish Market',
  story: 'The watchman is nearly asleep. He doubts his eyes once, but never twice.',
  teaches: 'Suspicion guards, who catch you on your second turn running in their range, and a rotating beam.',
  hints: {
    mechanic:
      'A suspicion guard lets you end one turn in its range, but not two in a row: in, out, in is safe. Walls ' +
      'do not hide you from it.',
    strategy:
      'Zigzag round the north-east rim of the square, in and out of range by turns. Do any waiting outside ' +
      'it, so that you pass the brazier while it is low.',
  },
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
  name: 'The Counting House',
  story: 'No letter enters the upper city without a stamp, and the stamps are locked away.',
  teaches: 'Keys and doors: one key opens every door of its colour.',
  hints: {
    mechanic:
      'Walk over a key to keep it for good; it then opens every door with the same letter. A shut door stops ' +
      'you, but not light.',
    strategy:
      "Fetch gold from the top, and enter the vault by either gold door. The silver key lies in the watcher's " +
      'range, so take it from the left and step straight back.',
  },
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
  name: 'Tar Street',
  story: 'They tarred the lanes at dusk, and the tar holds the heat of every lamp.',
  teaches: 'Decay cells, which stay deadly for a turn after their light goes, and a blinking guard.',
  hints: {
    mechanic:
      'A decay cell is deadly while lit and for one turn more. Under a lamp that blinks every other turn, it ' +
      'is never safe at all.',
    strategy:
      'Each long wall has one gap without tar: 3,7 and then 6,3. Step in as the lamp goes off. Last, reach ' +
      '9,5 on the turn that the brazier above it goes dark.',
  },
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
  { name: 'The Harbour', stages: [QUAY, BRAZIERS] },
  { name: 'The Canals', stages: [LOCKS, FISH_MARKET] },
  { name: 'The Old Town', stages: [COUNTING_HOUSE, TAR_STREET] },
];
