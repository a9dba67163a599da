import { listed, plural } from '../../../text/english.ts';
import { ENGLISH_NOTATION } from '../../../text/vocabulary.ts';
import type { Cell, Direction } from '../cells.ts';
import type { Guard } from '../guard-schema.ts';
import type { Key } from '../tiles.ts';
import { story } from './en-campaign.ts';
import { report } from './en-report.ts';

export type CompassPoint = 'north' | 'south' | 'west' | 'east';
export type NotationWord = Direction | CompassPoint | 'move' | 'wait' | 'throw';
type GuardType = Guard['type'];
/** A guard of a posted layout, and the cell at fault. */
export type Posted = Cell & { guard: number; type: GuardType };
type Landmark = { landmark: 'start' | 'goal'; tile: string };
type Threshold = { needed: number; failures: number };

const COLOURS: Record<Key, string> = { a: 'gold', b: 'silver', c: 'copper' };

const place = ({ row, col }: Cell): string => `row ${row}, column ${col}`;
const posted = ({ guard, type }: Posted): string => `Guard ${guard} (${type})`;
const misplaced = (wall: boolean): string => (wall ? 'on a wall' : 'off the board');
const opens = ({ needed, failures }: Threshold): string =>
  `opens at ${needed} failures on this level, and you have ${failures}`;
const reach = (aura: number): string => (aura < 0 ? 'dark' : String(aura));

export const en = {
  about: {
    title: 'Stealth',
    rules:
      'Cross a grid from S to G without being caught. Each turn you step, wait or throw a stone; then the guards ' +
      'act, and you lose if their light is on your cell. Nothing is hidden. A campaign of ' +
      'twelve levels brings in eight kinds of guard, keys and doors, one-way tiles and cells that stay warm. You ' +
      'can also play random levels, or post a layout of your own. A win within par earns three stars.',
    credit: 'The rules follow Night Ninja: Twilight Voyage by tiennm99. The levels and their story are our own.',
    notation:
      'A direction (`up`, `u` or `north`), `wait`, or `throw ROW COL`. Rows and columns count from 0 at the top left. ' +
      'Several moves may go in one request: `right, wait, down` or `rrd`.',
  },
  notation: ENGLISH_NOTATION,
  story,
  report,
  random: {
    easy: { name: 'easy', description: 'A small random level, with two or three guards.' },
    medium: { name: 'medium', description: 'A random level that takes a plan, with up to five guards.' },
    hard: { name: 'hard', description: 'A large random level, with up to eight guards of any type.' },
  },
  refusals: {
    'off-board': (cell: Cell) => `The board has no ${place(cell)}.`,
    wall: (cell: Cell) => `There is a wall at ${place(cell)}.`,
    'door-locked': (door: Cell & { key: Key }) =>
      `The door at ${place(door)} needs the ${COLOURS[door.key]} key (${door.key}).`,
    'one-way': (tile: Cell & { direction: Direction }) =>
      `The one-way tile at ${place(tile)} can only be entered by moving ${tile.direction}.`,
    'no-stones': () => 'You have no stones to throw.',
    'out-of-range': (aim: Cell & { range: number; distance: number }) =>
      `A stone flies 1 to ${aim.range} cells, and ${place(aim)} is ${aim.distance} away.`,
    'throw-blocked': (wall: Cell) => `The wall at ${place(wall)} is in the stone's way.`,
    'nobody-hears': (aim: Cell & { earshot: number }) =>
      `No rotating, patrolling or chaser guard is within ${aim.earshot} cells of ${place(aim)}.`,
    'invalid-request:move': ({ typed }: { typed: string }) =>
      `"${typed}" is not a move. Send up, down, left, right (u, d, l, r), wait or throw ROW COL.`,
    'invalid-request:wait-or-west': () => '"w" could be wait or west. Send the whole word.',
    'invalid-request:level-and-layout': () => 'Send only one of level, difficulty and layout.',
    'invalid-request:random-level': () =>
      'These are the walls of a random level. ' + 'It may be a daily, so it cannot be posted or solved.',
    'invalid-request:unknown-tile': (at: Cell & { tile: string; tiles: readonly string[] }) =>
      `The grid has an unknown tile, "${at.tile}" at ${place(at)}. Use ${at.tiles.join(' ')}`,
    'invalid-request:ragged-row': ({ row, given, expected }: { row: number; given: number; expected: number }) =>
      `Rows must be of equal length: row ${row} has ${given} tiles and row 0 has ${expected}.`,
    'invalid-request:no-landmark': ({ landmark, tile }: Landmark) =>
      `The grid has no ${landmark}: it needs one ${tile}.`,
    'invalid-request:second-landmark': (at: Cell & Landmark) =>
      `The grid has a second ${at.landmark} (${at.tile}) at ${place(at)}: it may have one.`,
    'invalid-request:princess-too-near': (start: Cell & { least: number; distance: number }) =>
      `With a princess the start must be at least ${start.least} cells from the goal, ` +
      `but at ${place(start)} it is ${start.distance} away.`,
    'invalid-request:bad-entry': (at: Posted & { list: 'path' | 'cells'; entry: number; wall: boolean }) =>
      `${posted(at)} has entry ${at.entry} of its ${at.list} ${misplaced(at.wall)}, at ${place(at)}.`,
    'invalid-request:leap': (to: Posted & { fromRow: number; fromCol: number }) =>
      `${posted(to)} cannot go from ${place({ row: to.fromRow, col: to.fromCol })} to ${place(to)} in one step.`,
    'invalid-request:bad-post': (at: Posted & { wall: boolean }) =>
      `${posted(at)} starts ${misplaced(at.wall)}, at ${place(at)}.`,
    'invalid-request:post-on-start': (at: Posted) => `${posted(at)} starts on the player's start, at ${place(at)}.`,
    'invalid-request:shared-post': (at: Posted & { other: number }) =>
      `${posted(at)} starts on the same cell as guard ${at.other}, at ${place(at)}.`,
    'level-locked': ({ level }: { level: number }) =>
      `Level ${level} is locked. Win or skip level ${level - 1} to open it.`,
    'not-found': ({ level, levels }: { level: number; levels: number }) =>
      `There is no level ${level}: the campaign has levels 1 to ${levels}.`,
    'assist-not-allowed:no-hints': ({ first, last }: { first: number; last: number }) =>
      `Only levels ${first} to ${last} of the campaign have hints.`,
    'assist-not-allowed:hint': (hint: Threshold & { tier: number }) => `Hint ${hint.tier} ${opens(hint)}.`,
    'assist-not-allowed:skip': (skip: Threshold) => `The mercy skip ${opens(skip)}.`,
    'assist-not-allowed:last-level': () => 'The last level cannot be skipped.',
    'game-over': () => 'The game is over.',
  },
  legend: {
    now: 'Now',
    next: 'Next turn',
    player: 'you',
    goal: 'goal',
    wall: 'wall',
    lit: 'lit',
    warm: 'warm',
    danger: 'may catch you next turn',
    watched: "in a suspicion guard's range",
    decay: 'decay: deadly for a turn after its light goes',
    guard: (type: GuardType): string =>
      type === 'mirror' || type === 'chaser' || type === 'sniper' ? type : `${type} guard`,
    oneWay: (direction: Direction) => `enter going ${direction}`,
    key: (key: Key) => `${COLOURS[key]} key`,
    door: (key: Key) => `${COLOURS[key]} door`,
  },
  guards: {
    line: (type: GuardType, at: string, habit: string) => `${type} at ${at}: ${habit}.`,
    static: (aura: number, cycle: readonly number[]) =>
      `aura ${reach(aura)} now, in a cycle of ${cycle.map(reach).join(', ')}`,
    rotating: (facing: Direction, next: Direction) => `its beam of 5 points ${facing}, next ${next}`,
    blinking: (on: boolean, cells: string) => `${on ? 'on now, off next' : 'off now, on next'}. It lights ${cells}`,
    /** `step` is null where it pauses next. */
    patrolling: (facing: Direction, corners: readonly string[], loops: boolean, step: Direction | null) =>
      `faces ${facing}, and lights the cells ahead and on its right. It walks ${corners.join(' to ')}` +
      `${loops ? ', pauses, and goes round again' : ' and back'}; next it ${step ? `steps ${step}` : 'pauses'}`,
    mirror: (clockwise: boolean) =>
      `bends a beam ${clockwise ? 'clockwise, to its right' : 'anticlockwise, to its left'}`,
    chaser: (facing: Direction, radius: number, home: string) =>
      `faces ${facing}, and lights the cell ahead. It walks towards you while you are within ` +
      `${radius}, and otherwise home to ${home}`,
    stillSniper: (facing: Direction) => `aims ${facing} and never turns`,
    quickSniper: (facing: Direction, next: Direction) => `aims ${facing}, next ${next}`,
    sniper: (facing: Direction, next: Direction, wait: number, cadence: number) =>
      `aims ${facing}, and ${next} in ${plural(wait, 'turn')}. Each aim lasts ${cadence}`,
    /** After a guard's place, where a phone has no room for the sentences. */
    brief: {
      aura: (aura: number, radius: number) => `aura ${reach(aura)} of ${radius}`,
      lights: (cells: string) => `lights ${cells}`,
      senses: (radius: number) => `senses within ${radius}`,
      turnsIn: (wait: number, cadence: number) => `↻ in ${wait}, every ${cadence}`,
    },
    moods: { calm: 'calm', alert: 'ALERT', alarmed: 'alarmed' },
    suspicion: (mood: string, range: number) => `${mood}. Never end two turns running within ${range} of it`,
  },
  board: {
    ownLevel: 'A level of your own',
    randomLevel: (difficulty: string) => `A random level: ${difficulty}`,
    level: (level: number, name: string) => `Level ${level}: ${name}`,
    turn: (turn: number, par: number | null) => `Turn ${turn}${par === null ? '' : `, par ${par}`}.`,
    position: (cell: Cell) => `You are at ${place(cell)}.`,
    keys: (keys: readonly Key[]) => `Keys: ${listed(keys.map((key) => `${COLOURS[key]} (${key})`))}.`,
    stones: (stones: number) => `${plural(stones, 'stone')} left.`,
    wave: (wave: number) => `The princess's light reaches ${wave} from the goal, and grows every turn.`,
    princess: (distance: number) => `The princess will notice you within ${distance} of the goal.`,
    decayAll: 'Every cell stays deadly for a turn after its light goes.',
    tileAt: (tile: string, at: string) => `${tile} at ${at}`,
    underfoot: (tiles: readonly string[]) => `Underfoot: ${listed(tiles)}.`,
    aim: 'Reach G. Guards act after you, and then their light must miss you.',
    aids: { undo: 'undo', preview: 'preview' },
    barred: (aids: readonly string[]) => `This level has no ${listed(aids, 'or')}.`,
    moves: (moves: readonly string[]) => `Moves: ${moves.join(', ')}`,
    throws: (targets: readonly string[]) => `Or throw ROW COL, at: ${targets.join(' ')}`,
    won: (turns: number, stars: number) =>
      `You reached the goal in ${plural(turns, 'turn')}: ${plural(stars, 'star')} of 3.`,
    givenUp: 'The game was given up.',
    lost: 'The game was lost.',
    concealed: 'The level is hidden while others can still play it.',
    caughtByWave: "Caught: the princess's light found you.",
    caughtByWarmth: 'Caught: the cell was still warm.',
    caughtByLight: (type: GuardType, at: string) => `Caught: the ${type} guard at ${at} lit your cell.`,
    caughtByContact: (type: GuardType) => `Caught: you walked into the ${type} guard.`,
  },
  tiers: {
    mechanic: (failures: number) =>
      `How the level's mechanic works. Levels 2 to 11 have hints; a player needs ${failures} failures.`,
    strategy: (failures: number) => `A strategy for the level, from ${failures} failures.`,
    move: (failures: number) =>
      `The first move of the quickest win from here, or word that none remains, from ${failures} failures. ` +
      'Your games of that level are unranked from then on. ' +
      'A random level or a layout of your own gets this at any tier, from the start.',
  },
  hint: {
    nextMove: (move: string, turns: number) =>
      `Play "${move}". The quickest win from here takes ${plural(turns, 'turn')}.`,
    noWin: (canUndo: boolean) => `No win remains from here. ${canUndo ? 'Undo, or start' : 'Start'} again.`,
    noWinFound: 'The search reached its cap without finding a win from here.',
  },
  levels: {
    headings: {
      level: 'Level',
      name: 'Name',
      status: 'Status',
      par: 'Par',
      best: 'Best',
      stars: 'Stars',
      failures: 'Failures',
      hints: 'Hints',
    },
    statuses: { locked: 'locked', open: 'open', skipped: 'skipped', completed: 'completed', skippable: 'may skip' },
  },
  solution: {
    unknown: (states: number) => `Unknown: the search stopped at its cap, after ${plural(states, 'state')}.`,
    unsolvable: (states: number) => `Unsolvable: no win among all ${plural(states, 'state')}.`,
    solved: (turns: number, par: number, states: number) =>
      `Solved in ${plural(turns, 'turn')} (par ${par}), after ${plural(states, 'state')}:`,
  },
  scoring: {
    fewest: 'Fewest turns',
    average: 'Average turns',
    decimal: (value: number) => value.toFixed(2),
    histogram: 'Turns to win',
    order:
      'A campaign level goes by the fewest turns in a win, then the fewest losses. ' +
      'Random levels go by points, one for each star, then by average turns. It takes a win to be listed.',
  },
};

export type Words = typeof en;
