import { type Act, cells, drawn, type Stage } from './stage.ts';

const LONG_GALLERY: Stage = {
  name: 'The Long Gallery',
  story: 'One lantern lights the whole gallery, if the mirrors are hung just so.',
  teaches: 'Mirrors, which bend a beam and give it back its full reach.',
  hints: {
    mechanic:
      'When the rotating guard points right, two mirrors carry its beam down the whole gallery. That is one ' +
      'turn in four, so you have three steps between shelters.',
    strategy:
      'The key is at the far end of the beam. Shelter at (0,4), (0,6), (2,7), (4,7) and (7,6), then take ' +
      'the key and drop through the arrow below it.',
  },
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
  name: 'The Crossroads',
  story: 'Four avenues meet at the clock tower, and the marksman on it can see to the end of each.',
  teaches: 'Snipers, whose beams have no limit but turn slowly, and a guard on patrol.',
  hints: {
    mechanic:
      'A sniper lights a whole avenue for two turns, then turns clockwise, so each avenue is dark for six. A ' +
      'patrol lights the cell ahead and the one on its right.',
    strategy:
      'Enter an avenue just as the beam leaves it. The south-west quarter has no patrol: cross to 6,0, go ' +
      'round to 9,4, and follow the south avenue up to 7,6 while it is dark.',
  },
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
  name: 'Changing the Guard',
  story: 'The sentries at the gate have not been out of step in years. You pick up two pebbles.',
  teaches: 'Stones: a guard who hears one stops to look, and a patrol stays a turn late for good.',
  hints: {
    mechanic:
      'A stone holds every patrol within 2 of where it lands for one turn, and it never makes the time up. ' +
      'Throw where only one guard hears, and you change how the guards line up.',
    strategy:
      'No amount of waiting opens either gate. Delay the first sentry alone, and cross 3,4 and 3,5 in two ' +
      'steps. Then delay the second, so that it no longer shuts 5,5 just before the sniper lights 5,4.',
  },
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
  name: 'The Glasshouse',
  story: 'The panes stay hot long after the lanterns have passed. You have one pebble left.',
  teaches: 'Mirrors over decay cells, and a stone that turns a beam away.',
  hints: {
    mechanic:
      'A beam over decay cells leaves only two safe turns in four. A rotating guard who hears a stone faces ' +
      'it, and turns on from there, which can put its next sweep off.',
    strategy:
      'Save the stone for the hot walk in row 5. Take two steps along it, throw at 5,5 so that the guard ' +
      'above faces down, and take two more. The way round by the north needs no stone, but misses par.',
  },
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
  name: 'The Kennel Gate',
  story: 'The last gate has no lock. It has a hound, and the hound has never needed one.',
  teaches: 'Chasers, among nearly all the rest, with no preview.',
  hints: {
    mechanic:
      'A chaser walks towards you while you are within its radius, and otherwise goes home. It is as fast as ' +
      'you, so with one at your heels you cannot wait; but a stone stops it for a turn.',
    strategy:
      'Lure the hound up the east side of the pillar, run round the west side, and beat it to the gate. Count ' +
      'the guards beyond before you start, and use a stone where you would have waited.',
  },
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
  name: 'The Princess',
  story: 'She has watched the road for this letter for ten years. Nobody comes near her unseen.',
  teaches: "The princess's wave, and that a letter can arrive even if its bearer is caught.",
  hints: null,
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
  { name: 'The Upper City', stages: [LONG_GALLERY, CROSSROADS] },
  { name: 'The Gardens', stages: [CHANGING_THE_GUARD, GLASSHOUSE] },
  { name: 'The Palace', stages: [KENNEL_GATE, PRINCESS] },
];
