// Wordle with no server and no database. The same code runs in a browser.
//   npx tsx examples/engine/wordle.ts
import { codebreaker, createGame, restoreGame, statistics } from 'umpire-games/engine';
import { english } from 'umpire-games/words/english';

const first = createGame(codebreaker, { preset: 'wordle', dictionary: english, seed: 'example' });
first.move('crane');

// As after a page is loaded again.
const resumed = restoreGame(codebreaker, JSON.stringify(first), { dictionary: english });
resumed.on('move-refused', ({ detail }) => console.log(detail));
resumed.on('game-lost', ({ number, secret }) =>
  console.log(`Lost on guess ${number}. The word was ${secret.join('')}.`),
);
for (const guess of ['xxxxx', 'moist', 'bulky', 'fjord', 'glyph', 'vixen']) resumed.move(guess);
console.log(resumed.text());

const second = createGame(codebreaker, { preset: 'wordle', dictionary: english, secret: 'slate' });
second.move('slate');

const { totalGames, wins } = statistics(codebreaker, [resumed, second]);
console.log(`Games: ${totalGames}. Wins: ${wins}.`);
