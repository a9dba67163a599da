// Plays a game of any kind, from its hints or else its legal moves:
//   npx tsx examples/any-kind-bot/bot.ts stealth '{"level":2}'
import { type AnyGame, createClient, unwrap } from 'umpire-games/client';

const MOST_MOVES = 200;

const [kind = 'codebreaker', options = '{}'] = process.argv.slice(2);
const umpire = createClient({
  baseUrl: process.env.UMPIRE_URL ?? 'http://localhost:3000',
  token: process.env.UMPIRE_TOKEN,
});

const kinds = await unwrap(umpire.GET('/v1/kinds'));
const bestTier = kinds.items.find(({ name }) => name === kind)?.hintTiers.length ?? 0;

async function hintedMove({ id, assists }: AnyGame): Promise<object | undefined> {
  if (!assists || bestTier === 0) return undefined;
  const { data } = await umpire.POST('/v1/{kind}/games/{id}/hint', {
    params: { path: { kind, id } },
    body: { tier: bestTier },
  });
  return data?.move;
}

function legalMove({ state }: AnyGame): object | undefined {
  const moves: { move: object }[] = 'legalMoves' in state && Array.isArray(state.legalMoves) ? state.legalMoves : [];
  return moves[Math.floor(Math.random() * moves.length)]?.move;
}

async function play(game: AnyGame): Promise<AnyGame> {
  const path = { kind, id: game.id };
  if (game.you === null || !game.waitingOn.includes(game.you)) {
    return unwrap(umpire.GET('/v1/{kind}/games/{id}', { params: { path, query: { after: game.step, wait: 25 } } }));
  }
  const body = game.step < MOST_MOVES ? ((await hintedMove(game)) ?? legalMove(game)) : undefined;
  if (body === undefined) return unwrap(umpire.POST('/v1/{kind}/games/{id}/resign', { params: { path } }));
  return (await unwrap(umpire.POST('/v1/{kind}/games/{id}/moves', { params: { path }, body }))).game;
}

let game = await unwrap(umpire.POST('/v1/{kind}/games', { params: { path: { kind } }, body: JSON.parse(options) }));
if (game.code !== null) console.log(`Join me with the code ${game.code}.`);
while (game.finishedAt === null) game = await play(game);
console.log(
  `${game.text}\n\n${kind}: ${game.status} (${game.endReason}) at step ${game.step}, with ${game.hintsUsed} hints.`,
);
