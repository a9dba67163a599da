// Whole games through plain openapi-fetch, typed from the committed document. typed.test.ts compiles and runs this.
import createClient, { type Client } from 'openapi-fetch';
import type { paths } from '../../src/client/api.generated.ts';

type Api = Client<paths>;

export const connect = (baseUrl: string, token?: string): Api =>
  createClient<paths>({ baseUrl, headers: token ? { authorization: `Bearer ${token}` } : {} });

function dataOf<Data>({ data, error }: { data?: Data; error?: { code: string; detail: string } }): Data {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

export async function codebreaker(api: Api) {
  let game = dataOf(await api.POST('/v1/codebreaker/games', { body: { preset: 'mastermind', seed: 'typed' } }));
  const params = { path: { id: game.id } };
  while (game.status === 'in-progress') {
    const history = game.state.guesses.map(({ guess, rating }) => ({ guess, rating }));
    const { guess } = dataOf(await api.POST('/v1/codebreaker/solve', { body: { preset: 'mastermind', history } }));
    game = dataOf(await api.POST('/v1/codebreaker/games/{id}/moves', { params, body: { guess } })).game;
  }
  const { error } = await api.POST('/v1/codebreaker/games/{id}/moves', { params, body: { notation: 'rrgb' } });
  const stats = dataOf(await api.GET('/v1/codebreaker/stats'));
  return {
    status: game.status,
    secret: game.state.secret,
    last: game.state.guesses.at(-1)?.guess,
    late: error?.code,
    stats,
  };
}

export async function scoundrel(api: Api) {
  let game = dataOf(await api.POST('/v1/scoundrel/games', { body: { weaponRule: 'weaker', seed: 'typed' } }));
  const params = { path: { id: game.id } };
  for (let [legal] = game.state.legalMoves; legal !== undefined; [legal] = game.state.legalMoves) {
    game = dataOf(await api.POST('/v1/scoundrel/games/{id}/moves', { params, body: legal.move })).game;
  }
  return { endReason: game.endReason, score: game.state.score };
}

export async function stealth(api: Api) {
  const grid = ['S..a#', '....#', '...AG'];
  const { moves } = dataOf(
    await api.POST('/v1/stealth/solve', { body: { layout: { grid, guards: [{ type: 'rotating', row: 1, col: 1 }] } } }),
  );
  let game = dataOf(
    await api.POST('/v1/stealth/games', { body: { layout: { grid, guards: [{ type: 'rotating', row: 1, col: 1 }] } } }),
  );
  for (const body of moves ?? []) {
    game = dataOf(await api.POST('/v1/stealth/games/{id}/moves', { params: { path: { id: game.id } }, body })).game;
  }
  return { status: game.status, row: game.state.player.row, col: game.state.player.col };
}

/** Ada stabs on every turn, and Ben does nothing. */
export async function wavingHands(baseUrl: string) {
  const register = async (name: string) =>
    connect(baseUrl, dataOf(await connect(baseUrl).POST('/v1/players', { body: { name } })).token);
  const [ada, ben] = [await register('Ada'), await register('Ben')];
  const { code } = dataOf(await ada.POST('/v1/waving-hands/games', { body: { opponents: [{ type: 'open' }] } }));
  let game = dataOf(await ben.POST('/v1/waving-hands/join', { body: { code: code ?? '' } }));
  while (game.status === 'in-progress') {
    const params = { path: { id: game.id }, query: { step: game.step } };
    dataOf(await ada.POST('/v1/waving-hands/games/{id}/moves', { params, body: { left: '>', right: '-' } }));
    game = dataOf(await ben.POST('/v1/waving-hands/games/{id}/moves', { params, body: { notation: '- -' } })).game;
  }
  return { winners: game.winners, hp: game.state.wizards.map(({ hp }) => hp) };
}

/** Never run. If the types were loose, these lines would compile, and that would be an error. */
export async function mistakes(api: Api) {
  const params = { path: { id: 'current' } };
  // @ts-expect-error There is no such preset.
  await api.POST('/v1/codebreaker/games', { body: { preset: 'chess' } });
  // @ts-expect-error That is another kind's move.
  await api.POST('/v1/stealth/games/{id}/moves', { params, body: { guess: 'crane' } });
  // @ts-expect-error Codebreaker has no undo.
  await api.POST('/v1/codebreaker/games/{id}/undo', { params });
  // @ts-expect-error That is another kind's state.
  return dataOf(await api.GET('/v1/scoundrel/games/{id}', { params })).state.guesses;
}
