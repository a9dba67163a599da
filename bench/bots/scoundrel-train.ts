// Trains the network behind Scoundrel's hint and analysis by self-play, and writes its weights.
// Usage: npx tsx bench/bots/scoundrel-train.ts [GAMES] [FILE]
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../src/games/random.ts';
import { CARDS } from '../../src/games/scoundrel/cards.ts';
import { MAX_HEALTH, ROOM_SIZE, WEAPON_RULES } from '../../src/games/scoundrel/dungeon.ts';
import { wideningSearch } from '../../src/games/scoundrel/search/beam.ts';
import {
  carriedRow,
  deckRows,
  favourite,
  healthRow,
  OUTPUT_ROW,
  ROWS,
  squash,
  sumRows,
  UNITS,
  weaponRow,
  worthOfScore,
} from '../../src/games/scoundrel/search/network.ts';
import { type Exit, enter, faceOf, type Position } from '../../src/games/scoundrel/search/position.ts';
import { itemAt, range } from '../../src/lib/lists.ts';

const GAMES = Number(process.argv[2] ?? 500_000);
const FILE = process.argv[3] ?? new URL('../../src/games/scoundrel/search/weights.generated.json', import.meta.url);
const REPORTS = 20;
const FIRST_RATE = 0.04;
const LAST_RATE = 0.0005;
/** The λ of TD(λ): how much of a room's target is what happened later, and not the next estimate. */
const TRACE = 0.6;
/** After this share of the games, a deck that has all been seen is searched, as the hint will search it. */
const SEARCH_FROM = 0.4;
const SEARCH_WIDTHS = [4, 24];

const random = seededRandom('scoundrel-training');
const weights = Float32Array.from(range(ROWS * UNITS), (index) => {
  const spread = index >= OUTPUT_ROW * UNITS ? 0.3 : 0.05;
  return (random.below(2001) / 1000 - 1) * spread;
});
const faces = CARDS.map(faceOf);
const sums = new Float64Array(UNITS);

interface Visit {
  readonly position: Position;
  readonly exit: Exit;
}

function selfPlay(game: number): Visit[] {
  const cards = random.shuffled(faces);
  let position: Position = {
    health: MAX_HEALTH,
    weapon: 0,
    reach: 0,
    rule: itemAt(WEAPON_RULES, game % 2),
    room: cards.slice(0, ROOM_SIZE),
    deck: cards.slice(ROOM_SIZE),
    unseen: cards.length - ROOM_SIZE,
    potionUsed: false,
    canAvoid: true,
  };
  const visits: Visit[] = [];
  while (position.unseen > 0 || game < GAMES * SEARCH_FROM) {
    const { exit } = favourite(weights, position);
    visits.push({ position, exit });
    if (exit.score !== null) return visits;
    position = enter(position, exit);
  }
  return [...visits, ...wideningSearch(weights, position, SEARCH_WIDTHS).legs];
}

/** One step of gradient descent on the cross-entropy. Gives the estimate from before the step. */
function nudge({ position, exit }: Visit, target: number, rate: number): number {
  const rows = deckRows(position, exit);
  rows.push(healthRow(exit), weaponRow(exit), carriedRow(exit));
  sumRows(weights, rows, sums);
  const output = OUTPUT_ROW * UNITS;
  let total = 0;
  for (let unit = 0; unit < UNITS; unit++) total += Math.max(0, sums[unit] ?? 0) * (weights[output + unit] ?? 0);
  const estimate = squash(total);
  const step = rate * (target - estimate);
  for (let unit = 0; unit < UNITS; unit++) {
    const activity = sums[unit] ?? 0;
    if (activity <= 0) continue;
    const outgoing = weights[output + unit] ?? 0;
    for (const row of rows) weights[row * UNITS + unit] = (weights[row * UNITS + unit] ?? 0) + step * outgoing;
    weights[output + unit] = outgoing + step * activity;
  }
  return estimate;
}

function save(): void {
  const thousandths = Array.from(weights, (weight) => Math.round(weight * 1000));
  const rows = range(ROWS).map((row) => JSON.stringify(thousandths.slice(row * UNITS, (row + 1) * UNITS)));
  writeFileSync(FILE, `[\n${rows.join(',\n')}\n]\n`);
}

const batch = Math.ceil(GAMES / REPORTS);
let wins = 0;
for (let game = 1; game <= GAMES; game++) {
  const visits = selfPlay(game);
  const score = visits.pop()?.exit.score ?? 0;
  const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * game) / GAMES;
  let target = worthOfScore(score);
  for (const visit of visits.reverse()) target = TRACE * target + (1 - TRACE) * nudge(visit, target, rate);
  if (score > 0) wins++;
  if (game % batch === 0) {
    const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
    console.log(`${game} games, ${((100 * wins) / batch).toFixed(1)}% of the latest won, ${seconds} s of CPU`);
    wins = 0;
    save();
  }
}
save();
