import { describe, expect, it } from 'vitest';
import { stageOf } from '../../src/games/stealth/campaign/stages.ts';
import { solve } from '../../src/games/stealth/solver/search.ts';
import { useServer } from '../support/server.ts';
import { hasChromium, PHONE, useBrowser } from './browser.ts';

describe.runIf(hasChromium)('stealth in the playground (needs chromium)', () => {
  const server = useServer();
  const visit = useBrowser();
  const home = () => `${server.running.url}/#stealth`;
  const startedAt = async (options: object) =>
    `${home()}/games/${(await server.guest.post('/v1/stealth/games', options)).id}`;

  it('counts a newcomer’s first win, plays a burst of keys, opens the next level, asks before leaving it, and says when a hint opens', async () => {
    const { moves } = await server.guest.post('/v1/stealth/solve', { layout: stageOf(1).layout });
    const ada = await visit(home());
    const dealt = ada.gameId();
    await ada.button('Take a name').first().click();
    await ada.takeName('Ada');
    await ada.after(ada.page.waitForURL((url) => !url.hash.includes(dealt)));
    const token = await ada.page.evaluate(`localStorage[location.origin + ' player token']`);
    expect(await ada.button('Level 2: Braziers, locked').isDisabled()).toBe(true);
    for (const { direction } of moves) {
      await ada.page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
    }
    await ada.sees(`Through in ${moves.length} turns!`);
    expect(await ada.region('Stats')).toMatch(/Played\s+1/);
    await ada.press('Enter', ' ', ' ', 'u');
    await ada.reload();
    await ada.click('Level 2: Braziers');
    await ada.click('Level 1: The Quay, 3 stars, completed');
    expect(await ada.question()).toBe('Leave this game?');
    await ada.click('Cancel');
    await ada.click('Give up');
    await ada.click('Cancel');
    expect(await ada.status()).toMatch(/^Turn 1 · par 26/);

    const api = server.guest.with({ authorization: `Bearer ${token}` });
    await ada.click('Restart');
    await ada.click('Yes, restart');
    await ada.press('n');
    expect((await api.get('/v1/games?ended=false')).items).toMatchObject([{ id: ada.gameId(), step: 0 }]);

    // Walks the shortest way as if there were no guards.
    const rash = await server.guest.post('/v1/stealth/solve', { layout: { grid: stageOf(2).layout.grid } });
    async function getCaught(id: string) {
      for (const move of rash.moves) {
        if ((await api.post(`/v1/stealth/games/${id}/moves`, move)).game.status === 'lost') return id;
      }
      throw new Error('Nobody caught the player.');
    }
    let id = '';
    for (const _ of [1, 2, 3]) id = await getCaught((await api.post('/v1/stealth/games', { level: 2 })).id);
    await ada.goto(`${home()}/games/${id}`);
    await ada.sees('A hint has opened for this level.');
    expect(await ada.status()).toBe('Caught in the brazier’s light.');
    await ada.press('n', '?');
    await ada.click('Yes, take a hint');
    await ada.fits('.map', '.pad', '.hint');
    await ada.shoot('stealth-desktop');

    for (const _ of [4, 5, 6, 7]) id = await getCaught((await api.post('/v1/stealth/games', { level: 2 })).id);
    await ada.goto(`${home()}/games/${(await api.post('/v1/stealth/games', { level: 2 })).id}`);
    await ada.sees('3 hints have opened for this level.');
    await ada.press('?');
    await ada.click('Yes, take a hint');
    await ada.press('?', '?');
    expect(await ada.question()).toBe('Show the next move?');
    await ada.shoot('stealth-spoiler');
    await ada.click('Cancel');
    expect((await api.post('/v1/stealth/games', { level: 2 })).ranked).toBe(true);
    await ada.press('?');
    await ada.click('Yes, show it');
    expect((await api.post('/v1/stealth/games', { level: 2 })).unrankedBy).toBe('spoiled-level');
  });

  it('asks before an undo takes a random level off the boards', async () => {
    const ada = await visit(home());
    await ada.button('Take a name').first().click();
    await ada.takeName('Ada');
    const token = await ada.page.evaluate(`localStorage[location.origin + ' player token']`);
    const api = server.guest.with({ authorization: `Bearer ${token}` });
    const { id, state } = await api.post('/v1/stealth/games', { variant: 'random:easy' });
    await api.post(`/v1/stealth/games/${id}/moves`, solve(state).moves[0]);
    await ada.goto(`${home()}/games/${id}`);
    await ada.press('u');
    expect(await ada.question()).toBe('Undo this move?');
    await ada.click('Yes, undo');
    await ada.sees(/Undo was used/);
  });

  it('deals a random level, and gives the same one for a second try', async () => {
    const ada = await visit(home(), PHONE);
    const read = () => server.guest.get(`/v1/stealth/games/${ada.gameId()}`);
    await ada.click('Random level');
    await ada.click('Medium');
    const first = await read();
    expect(first.variant).toBe('random:medium');
    await ada.click('Give up');
    await ada.click('Yes, give up');
    await ada.fits('.map', '.afterwards');
    await ada.click('Try again');
    expect(ada.gameId()).not.toBe(first.id);
    expect((await read()).state).toEqual(first.state);
  });

  it('draws the light and the preview, throws where it is aimed, and never marks the winning step', async () => {
    const layout = {
      grid: ['S....', '.....', 'G....', '.....'],
      guards: [{ type: 'rotating', row: 2, col: 2, facing: 'right' }],
      stones: 1,
    };
    const ada = await visit(await startedAt({ layout }), PHONE);
    const stateNow = async () => (await server.guest.get(`/v1/stealth/games/${ada.gameId()}`)).state;
    const drawn = (paint: string) => ada.page.locator(`.map [${paint}]`).count();
    const { lit, preview } = await stateNow();
    expect([await drawn('fill="#f7d774"'), await drawn('stroke="#ff6f61"')]).toEqual([lit.length, preview.length]);
    await ada.press('p');
    expect(await drawn('stroke="#ff6f61"')).toBe(0);
    await ada.press('p', 'ArrowLeft');
    await ada.click('Down');
    expect((await stateNow()).preview).toContainEqual([2, 0]);
    await ada.click('Down');
    expect(await ada.status()).toMatch(/^Through in 2 turns/);
    await ada.fits('.map', '.status', '.afterwards');
    await ada.shoot('stealth-won');

    await ada.click('Play again');
    await ada.press('t', 'ArrowDown', 'ArrowRight');
    await ada.shoot('stealth-aiming');
    await ada.press('Enter');
    expect(await ada.requests()).toContain('{"type":"throw","row":1,"col":1}');
    await ada.click('Restart');
    await ada.click('Yes, restart');
    expect(await ada.status()).toMatch(/^Turn 0 · par 4 · 1 stone/);
  });

  it('drops the keys behind a move that is refused, fails or gets no answer', async () => {
    const ada = await visit(await startedAt({ layout: { grid: ['SA..', '....', '....', '.a.G'] } }), {
      refusals: [422],
    });
    async function burst(...keys: string[]) {
      const release = await ada.network.hold(/moves/);
      for (const key of keys) await ada.page.keyboard.press(key);
      release();
    }
    await ada.after(burst(...'dss'));
    expect(await ada.alert()).toMatch(/door/);
    expect(await ada.status()).toMatch(/^Turn 0/);

    const mend = await ada.network.answer(/moves/, 500);
    await ada.after(burst(...'sss'));
    mend();
    expect(await ada.status()).toMatch(/^Turn 0/);

    const restore = await ada.network.loseReplies(/moves/);
    await burst(...'sss');
    await ada.spots('The server has not answered');
    restore();
    await ada.after();
    expect(await ada.status()).toMatch(/^Turn 1.*row 1, column 0/s);
  });

  it('gives a hint that was asked for while a step was in flight', async () => {
    const ada = await visit(await startedAt({ layout: { grid: ['S..', '...', '..G'] } }));
    const release = await ada.network.hold(/moves/);
    await Promise.all([ada.page.waitForRequest(/moves/), ada.page.keyboard.press('s')]);
    await ada.page.keyboard.press('?');
    release();
    await ada.after();
    expect(await server.guest.get(`/v1/stealth/games/${ada.gameId()}`)).toMatchObject({ step: 1, hintsUsed: 1 });
    await ada.fits('.hint');
  });

  it('fits the last level on a phone, tells a guest how things stand, and replays it', async () => {
    const ada = await visit(await startedAt({ level: 12 }), { ...PHONE, colorScheme: 'light', locale: 'es' });
    await ada.sees(/Los invitados no tienen campaña/);
    expect(await ada.page.locator('.news').innerText()).toMatch(/hecho para perderlo/);
    await ada.fits('.map', '.news', '.controls', ada.button(/^Nivel 12/));
    await ada.sees(/^En este nivel: La onda de la princesa/);
    await ada.shoot('stealth-es');
    await ada.choose('Idioma', 'Tiếng Việt');
    await ada.click(/^Màn 9/);
    await ada.press('?');
    await ada.fits('.map', '.controls', '.hint');
    await ada.shoot('stealth-vi');
    await ada.press(' ');
    await ada.click('Bỏ cuộc');
    await ada.click('Đồng ý bỏ cuộc');
    await ada.click('Xem lại');
    await ada.press('Home');
    expect(await ada.page.locator('#board .status').innerText()).toMatch(/^Lượt 0/);
    await ada.fits('.map');
  });

  it('draws by touch with no gaps, undoes, resizes without loss, plays pasted JSON and shares it', async () => {
    const ada = await visit(home(), { ...PHONE, refusals: [422] });
    const json = ada.page.getByRole('textbox', { name: 'The layout as JSON' });
    const grid = async () => JSON.parse(await json.inputValue()).grid;
    const cell = (index: number) => ada.page.locator('.plan .choice').nth(index);
    const layout = {
      grid: ['S....', '.....', '.....', '....G'],
      guards: [{ type: 'static', row: 0, col: 4, radius: 1 }],
    };
    await ada.click('Your own level');
    await ada.page.getByText('The layout as JSON').tap();
    await json.fill(JSON.stringify(layout));
    await ada.click('Play this level');
    expect((await server.guest.get(`/v1/stealth/games/${ada.gameId()}`)).state.grid).toEqual(layout.grid);

    await ada.click('Your own level');
    expect(await ada.page.locator('.plan [fill="#f7d774"]').count()).toBe(3);
    await ada.swipe(cell(19), cell(15), cell(5));
    await ada.page.getByText('The layout as JSON').tap();
    const drawn = ['S....', '#....', '#....', '####G'];
    expect(await grid()).toEqual(drawn);
    await ada.choose('Rows', '3');
    expect(await grid()).toEqual(['S....', '#....', '#...G']);
    await ada.choose('Rows', '4');
    expect(await grid()).toEqual(drawn);
    for (const _ of [1, 2, 3]) await ada.after(ada.page.getByRole('dialog').getByText('Undo').tap());
    expect(await grid()).toEqual(layout.grid);

    await ada.click('Lantern');
    await cell(0).tap();
    await ada.click('Share');
    expect(await ada.alert()).toMatch(/^Lantern: it needs a free floor cell/);
    await ada.shoot('stealth-editor-fault');
    await ada.press('Control+z');
    await ada.click('Share');
    const bob = await visit(await ada.page.getByLabel(/^Whoever opens this link/).inputValue());
    expect(bob.gameId()).not.toBe(ada.gameId());
    await bob.click('Your own level');
    await bob.click('Edit the level on the screen');
    await bob.click('Ask the solver');
    expect(await bob.region('The solver’s report')).toMatch(/takes 7 turns.*Brazier at row 0, column 4/s);
  });

  it('draws a level, reports on it, keeps the draft, and plays it', async () => {
    const ada = await visit(home(), { colorScheme: 'dark', refusals: [422] });
    const report = () => ada.region('The solver’s report');
    const draw = async (tool: string, ...cells: number[]) => {
      await ada.click(tool);
      for (const cell of cells) await ada.page.locator('.plan .choice').nth(cell).click();
    };
    async function useJson(json: string) {
      await ada.page.getByRole('textbox').fill(json);
      await ada.click('Use this JSON');
    }
    await ada.click('Your own level');
    await ada.sees(/^Wall. Press a cell to draw it/);
    await ada.click('Ask the solver');
    expect(await report()).toMatch(/The guards cost 10 turns.*Lantern at row 6, column 4/s);
    await ada.shoot('stealth-editor');
    // A second click changes a guard's setting, and the server must accept each.
    for (const [cell, guard] of ['Brazier', 'Lantern', 'Blinker', 'Mirror', 'Chaser', 'Sniper', 'Watcher'].entries()) {
      await draw(guard, 21 + cell, 21 + cell);
    }
    await ada.click('Ask the solver');
    expect((await report()).match(/at row 3/g)).toHaveLength(7);

    await ada.page.getByText('The layout as JSON').click();
    await useJson('{"grid":');
    expect(await ada.alert()).toMatch(/not JSON/);
    await useJson('{"grid":["S..","...","..."]}');
    expect(await ada.alert()).toBe('The level needs exactly one goal.');
    await useJson('{"grid":["S.G..",".....","....."]}');
    expect(await report()).toMatch(/takes 2 turns, so par is 4/);
    await draw('Wall', 1, 6, 11);
    await ada.click('Ask the solver');
    expect(await report()).toMatch(/Nobody can win/);

    await draw('Door A', 1);
    await draw('Key A', 5);
    await draw('Patrol', 13, 9);
    await ada.reload();
    await ada.page.setViewportSize(PHONE.viewport);
    await ada.click('Your own level');
    await ada.fits('.plan', '.palette', ada.button('Play this level'));
    await ada.shoot('stealth-editor-phone');
    await ada.click('Ask the solver');
    expect(await report()).toMatch(/takes 4 turns.*Patrol at row 2, column 3\s+No change\s+Doors\s+A win in 2/s);
    await ada.click('Play this level');
    await ada.press(...'swdd');
    expect(await ada.status()).toMatch(/^Through in 4 turns/);
  });
});
