import { describe, expect, it } from 'vitest';
import { newPlayer, pathOf } from '../support/caller.ts';
import { useServer } from '../support/server.ts';
import { hasChromium, PHONE, useBrowser } from './browser.ts';

describe.runIf(hasChromium)('the playground’s boards (needs chromium)', () => {
  const server = useServer();
  const visit = useBrowser();
  const at = (screen: string) => `${server.running.url}/#${screen}`;

  it('plays pegs by keyboard, resumes, analyses, and counts the win in the histogram', async () => {
    const ada = await visit(at('codebreaker'), { deal: { secret: 'red green blue yellow' } });
    await ada.press(...'rrp', 'Backspace', '2', '3', 'Enter');
    await ada.reload();
    expect(await ada.page.getByRole('list', { name: 'Guesses' }).ariaSnapshot()).toMatch(
      /"red".*"red".*"green".*"blue".*1 exact, 2 present/s,
    );
    await ada.press('?');
    await ada.sees(/\d+ secrets fit/);
    await ada.press(...'rgby', 'Enter');
    expect(await ada.status()).toBe('Cracked in 2 guesses!');
    expect(await ada.page.locator('.histogram tr').allTextContents()).toEqual(['10', '21', '30', '40', '50', '60']);
    await ada.tabTo('Analyse');
    expect(await ada.page.getByRole('table', { name: 'Each guess' }).getByRole('row').count()).toBe(3);
    await ada.tabTo('Stealth', 'Shift+Tab');
    await ada.sees('The Quay');
  });

  it('plays tiles on a phone, keeps a refused word, and marks tiles by shape too', async () => {
    const ada = await visit(at('codebreaker'), { ...PHONE, deal: { seed: 'tiles' }, refusals: [422] });
    for (const preset of ['Logik', 'Bulls and cows', 'Wordle']) await ada.click(preset);
    await ada.press(...'cranz', 'Enter');
    expect(await ada.alert()).toMatch(/cranz/i);
    await ada.click('Delete');
    await ada.click('e');
    await ada.click('Guess');
    expect(await ada.page.locator('.made').first().innerText()).toMatch(/C\s+R\s+A\s+N\s+E/);
    while (/left/.test(await ada.status())) await ada.press('?', '?', 'Enter');
    expect(await ada.page.locator('.made').last().locator('.mark.exact').count()).toBe(5);
    await ada.click('Analyse');
  });

  it('plays cards, with undo, redo, a hint and the analysis', async () => {
    const ada = await visit(at('scoundrel'), { ...PHONE, deal: { deck: ['D5', 'S8', 'C3', 'H4', 'S2'] } });
    const health = () => ada.page.locator('.pack b').first().innerText();
    await ada.press('1', 'Shift+Digit1');
    expect(await health()).toBe('12');
    await ada.press('u');
    expect(await health()).toBe('20');
    await ada.press('r');
    await ada.reload();
    expect(await health()).toBe('12');
    await ada.click('Undo');
    await ada.click('Strike monster 8: −3');
    expect(await health()).toBe('17');
    while (!/Score/.test(await ada.status())) await ada.press('?', 'Enter');
    expect(await ada.status()).toMatch(/^You cleared the dungeon/);
    await ada.click('Analyse');
    await ada.sees('This deal could be won.');
  });

  it('catches up with a game that moved on elsewhere, by the very curl that it shows', async () => {
    const ada = await visit(at('scoundrel'), { deal: { seed: 'curl' }, refusals: [409] });
    await ada.press('a', 'u');
    const [, url, body] = /curl '(\S+moves)\?step=0' \\\s+-d '(.+)'/.exec(await ada.region('Requests'));
    expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
    await ada.press('1');
    expect(await ada.alert()).toMatch(/moved on in another window/);
    expect(await ada.button('Avoid the room').isDisabled()).toBe(true);
  });

  it('plays every one of a burst of arrow keys, and opens the next level to a player', async () => {
    const { grid } = (await server.guest.post('/v1/stealth/games')).state;
    const { moves } = await server.guest.post('/v1/stealth/solve', { layout: { grid } });
    const ada = await visit(at('stealth'));
    await ada.tabTo('Take a name');
    await ada.takeName('Ada');
    expect(await ada.button('Level 2: Braziers, locked').isDisabled()).toBe(true);
    for (const { direction } of moves) {
      await ada.page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
    }
    await ada.sees(`Through in ${moves.length} turns!`);
    await ada.press('Enter', ' ', ' ', 'u');
    await ada.reload();
    expect(await ada.status()).toMatch(/^Turn 1 · par 26/);
    expect(await ada.button('Level 1: The Quay, 3 stars, completed').count()).toBe(1);
  });

  it('draws the light and the preview, and throws a stone where it is aimed', async () => {
    const layout = {
      grid: ['S....', '.....', '.....', '....G'],
      guards: [{ type: 'rotating', row: 2, col: 2 }],
      stones: 1,
    };
    const { state } = await server.guest.post('/v1/stealth/games', { layout });
    const ada = await visit(at('stealth'), { ...PHONE, deal: { level: undefined, layout } });
    const drawn = (name: string) => ada.page.locator(`.map .${name}`).count();
    expect([await drawn('lit'), await drawn('next')]).toEqual([state.lit.length, state.preview.length]);
    await ada.press('p');
    expect(await drawn('next')).toBe(0);
    await ada.press('t', 'ArrowDown', 'ArrowDown', 'Enter');
    expect(await ada.region('Requests')).toContain('{"type":"throw","row":2,"col":0}');
    await ada.press('ArrowLeft');
    await ada.click('Down');
    expect(await ada.status()).toMatch(/^Turn 2.*row 1, column 0/s);
  });

  it('duels a bot by hints, and warns of a surrender', async () => {
    const ada = await visit(at('waving-hands'), { ...PHONE, deal: { seed: 'duel' } });
    await ada.click('Cinder');
    await ada.press('?', 'Enter');
    await ada.reload();
    expect(await ada.status()).toBe('Turn 2: your move');
    await ada.after(ada.page.getByText('Spell book').click());
    await ada.press('p', 'p');
    await ada.click('Surrender');
    expect(await ada.status()).toBe('Cinder won the duel.');
  });

  it('runs a duel live between two pages through the join link, with names as text', async () => {
    const name = `<img src=x onerror=alert(1)>${'W'.repeat(60)}`;
    const ada = await visit(at('waving-hands'), PHONE);
    await ada.click('Invite a friend');
    await ada.takeName(name);
    const bob = await visit(await ada.page.getByLabel('Join link').inputValue());
    await bob.takeName('Bob');
    await ada.sees('Turn 1: your move');

    await ada.press('s', '-', 'Enter');
    await bob.sees('has moved');
    expect(await bob.page.locator('.ledger tbody tr').count()).toBe(0);
    await bob.press('w', '-', 'Enter');
    await ada.sees('Turn 2: your move');
    expect(await bob.region('Threats')).toMatch(/Missile needs D/);

    await ada.press('d', '-', 'Enter');
    await ada.reload();
    await ada.sees('Your move is sealed: D -');
    await bob.press('w', '-', 'Enter');
    await ada.sees(`${name} casts missile at Bob.`);
    await bob.click('Resign');
    await ada.sees('You won the duel!');
    expect(await bob.status()).toBe(`${name} won the duel.`);
    expect(await ada.region('Stats')).toContain(name);
    for (const { page } of [ada, bob]) expect(await page.locator('img').count()).toBe(0);
  });

  it('offers spells, targets and the rarer choices as they arise', async () => {
    const bob = await newPlayer(server.guest, 'Bob');
    const duel = await bob.post('/v1/waving-hands/games', { opponents: [{ type: 'open' }] });
    const ada = await visit(at(`waving-hands/${duel.code}`), PHONE);
    await ada.takeName('Ada');
    async function turn(keys: string, choose = async () => {}) {
      await bob.post(`${pathOf(duel)}/moves`, '- -');
      await ada.after(ada.page.keyboard.type(keys));
      await choose();
      await ada.press('Enter');
    }

    for (const keys of ['pd', 'sw', 'fs']) await turn(keys);
    await turn('ws', async () => {
      await ada.choose('Casts', 'Summon goblin');
      await ada.choose('attacks', 'Nobody');
    });
    // The right hand's delayed effect banks the missile of S D, and the left goes on to charm, then haste.
    for (const keys of ['-s', '-p', 's-', 'd-', 'p-', 's-']) await turn(keys);
    await turn('d-', () => ada.choose('Casts', 'Nothing'));
    await turn('f-', () => ada.choose('Seizing', 'Right'));
    await turn('p-', () => ada.choose('charmed hand', 'Snap'));
    for (const keys of ['w-', 'p-', 'w-', 'w-', 'cc']) await turn(keys);
    await turn('-->-', async () => {
      await ada.click('Release Missile');
      await ada.choose('Released at', 'Goblin m1');
    });

    const { state } = await bob.get(pathOf(duel));
    expect(state.wizards.map(({ hp }) => hp)).toEqual([14, 15]);
    expect(state.monsters).toEqual([]);
    expect(state.ledger.find(({ turn }) => turn === 13).entries[0]).toMatchObject({ left: '-', right: 'S' });
  });
});
