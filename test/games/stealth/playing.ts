import { stealth } from '../../../src/games/stealth/index.ts';
import { levelOf } from '../../../src/games/stealth/layout.ts';
import { parse } from '../../../src/games/stealth/moves.ts';
import { openingOf } from '../../../src/games/stealth/position.ts';
import { solve } from '../../../src/games/stealth/solver/search.ts';
import { accepted, contextOf, viewerAt } from '../kit.ts';

const SHORTHAND = { u: 'up', d: 'down', l: 'left', r: 'right', w: 'wait' };

/** "rrd w 2,3": a letter for each step or wait, and a cell for each throw. */
export function movesOf(line: string) {
  return (line.match(/-?\d+,-?\d+|[udlrw]/g) ?? []).map((word) => accepted(parse(SHORTHAND[word] ?? `throw ${word}`)));
}

export function setupOf(game) {
  const options = stealth.schemas.options.parse(typeof game === 'number' ? { level: game } : { layout: game });
  return accepted(stealth.configure(options, null)).setup;
}

/** The state of a campaign level or a layout after some moves, all of which must be accepted. */
export function after(game, line = '') {
  let state = stealth.start(setupOf(game), 1, contextOf());
  for (const move of typeof line === 'string' ? movesOf(line) : line) {
    if (stealth.outcomes(state) !== null) throw new Error(`The game ended at turn ${state.position.turn}`);
    state = accepted(stealth.apply(state, 0, move, contextOf())).state;
  }
  return state;
}

export const viewOf = (state) => stealth.view(state, viewerAt(0));
export const seen = (game, line = '') => viewOf(after(game, line));
export const solved = (layout, budget?) => solve(openingOf(levelOf(layout)), budget);

/** An open board with the start and the goal in opposite corners. */
export function yard(size = 7) {
  const floor = '.'.repeat(size - 1);
  return [`S${floor}`, ...Array(size - 2).fill(`${floor}.`), `${floor}G`];
}
