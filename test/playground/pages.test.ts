import { describe, expect, it } from 'vitest';
import { newApp, pathOf } from '../support/caller.ts';
import { testClock, useServer } from '../support/server.ts';
import { hasChromium, PHONE, useBrowser, type Visitor } from './browser.ts';

const DAY = 86_400;

describe.runIf(hasChromium)('the playground’s pages (needs chromium)', () => {
  const clock = testClock();
  const server = useServer({}, { now: clock.now });
  const visit = useBrowser();
  const at = (fragment: string) => `${server.running.url}/#${fragment}`;
  const rows = async (who: Visitor, table: string) =>
    (await who.page.getByRole('table', { name: table }).locator('tbody tr').allInnerTexts()).map((row) =>
      row.trim().replace(/\s+/g, ' '),
    );
  const entries = (who: Visitor, list: string) =>
    who.page.getByRole('region', { name: list }).getByRole('listitem').allInnerTexts();

  /** An app of its own keeps each test's boards apart. */
  async function newPeople(...names: string[]) {
    const app = await newApp(server.guest);
    const people = [];
    for (const name of names) {
      await app.put(`/v1/players/${name}`, { name });
      const as = await app.post(`/v1/players/${name}/tokens`);
      const caller = server.guest.with({ authorization: `Bearer ${as.token}` });
      async function win(...guesses: string[]) {
        const game = await app.as(name).post('/v1/codebreaker/games', { secret: 'rgby', ranked: true });
        for (const guess of [...guesses, 'rgby']) await caller.post(`${pathOf(game)}/moves`, guess);
      }
      people.push({ ...caller, as, win });
    }
    return people;
  }

  it('lists my games with whose move it is, follows them, and brings both players to one rematch', async () => {
    const [ada, bob] = await newPeople('Ada', 'Bob');
    await ada.win('rrrr');
    await ada.post('/v1/stealth/games');
    const duel = await ada.post('/v1/waving-hands/games', {
      moveSeconds: 7200,
      opponents: [{ type: 'player', id: 'Bob' }],
    });
    const [hall, other] = [await visit(at('hall'), { as: ada.as }), await visit(at('hall'), { ...PHONE, as: bob.as })];
    expect(await entries(hall, 'Unfinished')).toEqual([
      expect.stringMatching(/Waving Hands.*with Bob.*Not joined yet/s),
    ]);
    expect(await entries(hall, 'Past games')).toEqual([expect.stringMatching(/Mastermind.*2 guesses.*Won/s)]);
    await other.sees('You are invited');
    await other.click(/^Waving Hands .*Ada/);
    await other.sees('The clock allows 2 hours for each move.');
    await other.shoot('invitation');
    await other.click('Accept');
    await hall.sees('Your move');
    await ada.post(`${pathOf(duel)}/moves`, '- -');
    await hall.sees('Waiting for Bob');
    await hall.shoot('hall');
    await hall.click(/^Waving Hands .*Bob/);

    await bob.post(`${pathOf(duel)}/resign`);
    await other.click('Rematch');
    await other.sees('Waiting for Ada to accept');
    await hall.click('Join the rematch');
    expect(hall.gameId()).toBe(other.gameId());
    expect((await ada.get(`/v1/waving-hands/games/${hall.gameId()}`)).status).toBe('in-progress');
    await other.click('Hall');
    await other.shoot('hall-phone');
  });

  it('says that a declined duel never began, and leads on to a rematch that can be played', async () => {
    const [ada, bob] = await newPeople('Ada', 'Bob');
    const duel = await ada.post('/v1/waving-hands/games', {
      opponents: [{ type: 'player', id: 'Bob' }],
      moveSeconds: 60,
    });
    await bob.post(`${pathOf(duel)}/join`);
    await ada.post(`${pathOf(duel)}/moves`, 'S W');
    clock.pass(61);
    const declined = await bob.post(`${pathOf(await ada.post(`${pathOf(duel)}/rematch`))}/decline`);
    expect(declined.state).toMatchObject({ over: true, winner: null, chronicle: [] });
    expect(JSON.stringify(declined)).not.toMatch(/forfeit|draw/);
    const page = await visit(at(`waving-hands/games/${declined.id}`), { ...PHONE, as: ada.as });
    expect(await page.status()).toMatch(/^The invitation was declined/);
    await page.goto(at(`waving-hands/games/${duel.id}`));
    await page.sees('Time ran out before everyone had moved, so this game is on no leaderboard.');
    await page.fits('.afterwards');
    await page.shoot('duel-timeout');
    await page.click('Rematch');
    await page.sees('Waiting for Bob to accept');
    await page.goto(at(`waving-hands/games/${duel.id}/replay`));
    expect(await page.status()).toMatch(/Ada: sealed a move · Bob: ran out of time$/);
    clock.pass(-61);
  });

  it('says who is out when the clock runs down in a duel that goes on', async () => {
    const [ada, bob, cy] = await newPeople('Ada', 'Bob', 'Cy');
    const opponents = ['Bob', 'Cy'].map((id) => ({ type: 'player', id }));
    const duel = await ada.post('/v1/waving-hands/games', { opponents, moveSeconds: 60 });
    for (const other of [bob, cy]) await other.post(`${pathOf(duel)}/join`);
    for (const prompt of [ada, bob]) await prompt.post(`${pathOf(duel)}/moves`, 'S W');
    clock.pass(61);
    const page = await visit(at(`waving-hands/games/${duel.id}`), { ...PHONE, as: ada.as });
    await page.sees('Cy ran out of time or gave up. The duel goes on.');
    await page.shoot('duel-three-timeout');
    await page.fits('.hands', '.actions');
    clock.pass(-61);
  });

  it('opens on my turns and today’s puzzles with my streak, and begins one with a tap', async () => {
    const [ada, bob] = await newPeople('Ada', 'Bob');
    const lost = await bob.post(
      `${pathOf(await bob.post('/v1/codebreaker/games', { daily: true, variant: 'wordle' }))}/resign`,
    );
    const page = await visit(server.running.url, { ...PHONE, as: ada.as, now: clock.now() });
    await page.after(page.button('Wordle Codebreaker Play').tap());
    await page.press(...lost.state.secret, 'Enter');
    await page.click('Umpire');
    expect((await entries(page, 'Today’s puzzles'))[0]).toMatch(/^Wordle.*Won\s+Streak: 1/s);
    await bob.post('/v1/waving-hands/games', { opponents: [{ type: 'player', id: 'Ada' }] });
    await page.sees('You are invited');
    expect(await entries(page, 'Your turn')).toEqual([expect.stringMatching(/with Bob/)]);
    expect(
      (await page.region('Today’s puzzles'))
        .match(/Stealth\s+\w+/g)
        .join()
        .replace(/Stealth\s+/g, ''),
    ).toBe('Easy,Medium,Hard');
    await page.fits('nav.kinds a');
    await page.shoot('home-phone');

    await page.page.clock.install();
    await page.click(/^Mastermind Codebreaker/);
    await page.click('Results');
    await bob.post('/v1/codebreaker/games', { daily: true });
    await page.page.clock.fastForward(10_000);
    await page.sees('2 players');
  });

  it('keeps a guest’s games in the hall, and replays one with its analysis', async () => {
    const ada = await visit(at('codebreaker'), { deal: { secret: 'rgby' } });
    await ada.press(...'rrgg', 'Enter', ...'rgby', 'Enter');
    await ada.click('Play again');
    await ada.press(...'pppp', 'Enter');
    await ada.click('Hall');
    expect(await entries(ada, 'Unfinished')).toEqual([expect.stringMatching(/Mastermind.*Your move/s)]);
    await ada.click('Review');
    await ada.reload();
    expect(await rows(ada, 'Each guess')).toHaveLength(2);
    await ada.press('ArrowLeft');
    expect(await ada.status()).toBe('Step 1 of 2 red, red, green, green');
    expect(await ada.page.locator('.made').count()).toBe(1);
    await ada.shoot('replay');
  });

  it('opens my game on another browser and in a second tab once I have signed in, and shows the token before signing out', async () => {
    const [{ as, post }] = await newPeople('Ada');
    const game = await post('/v1/codebreaker/games', { preset: 'wordle:fr' });
    const ada = await visit(at(`codebreaker/games/${game.id}`), { refusals: [404] });
    expect(await ada.alert()).toMatch(/sign in/);
    await ada.fill('A player’s token', ` Bearer ${as.token} `);
    await ada.click('Use this token');
    expect(await ada.page.getByRole('group', { name: 'Symbols' }).textContent()).toMatch(/^azerty/);
    const tab = await ada.page.context().newPage();
    await tab.goto(ada.page.url());
    await tab.getByText('6 guesses left', { exact: true }).waitFor();
    await ada.page.bringToFront();
    await ada.click('Ada');
    await ada.click('Sign out');
    expect(await ada.page.getByLabel('Your token').inputValue()).toBe(as.token);
    await ada.click('Yes, sign out');
    await tab.getByText('sign in with your token').waitFor();
    expect(await ada.alert()).toMatch(/sign in/);
  });

  it('plays a daily in hard mode, with its number, streak and results, and marks yesterday’s', async () => {
    const [ada, bob] = await newPeople('Ada', 'Bob');
    await ada.win();
    await bob.post(`${pathOf(await bob.post('/v1/codebreaker/games', { daily: true }))}/resign`);
    const page = await visit(at('daily'), { ...PHONE, as: ada.as, now: clock.now() });
    expect(await page.region('The puzzle')).toMatch(/Mastermind #1.*10 June 2026.*Daily streak\s+0.*12:00:00/s);
    await page.page.getByLabel('Hard mode').check();
    await page.shoot('daily-phone');
    await page.click('Play today’s puzzle');
    const path = `/v1/codebreaker/games/${page.gameId()}`;
    expect((await ada.get(path)).state.hardMode).toBe(true);
    const { secret } = (await bob.get('/v1/codebreaker/games/latest')).state;
    await page.press(...secret.map(([letter]) => letter), 'Enter');
    await page.click('The day’s results');
    expect(await rows(page, 'Results')).toEqual(['1 Ada Won, 1 guess', '2 Bob Lost']);
    expect(await page.region('The puzzle')).toMatch(/Daily streak\s+1/);

    clock.pass(DAY);
    await page.reload();
    expect(await page.region('The puzzle')).toMatch(/^An earlier puzzle.*#1/is);
    await page.shoot('daily-old');
    await page.click('See my game');
    await page.sees('An earlier puzzle #1');
    await page.shoot('daily-game');
    await page.click('Go to today’s');
    expect(await page.region('The puzzle')).toMatch(/#2.*11 June 2026.*Play today’s puzzle/s);
    expect(await rows(page, 'Earlier days')).toEqual(['1 10 June 2026 2 1']);
    await page.click('The day before');
    await page.click('Play it as practice');
    await page.sees('This is a past daily, so this game is not in your stats or on any board.');
    await page.press(...secret.map(([letter]) => letter), 'Enter');
    expect(await page.status()).toBe('Cracked in 1 guess!');
    await page.goto(at('daily/codebreaker?date=2026-06-12'));
    expect(await page.region('The puzzle')).toMatch(/^Not open yet/i);
  });

  it('races a newcomer by link, with a table that follows them, until its maker ends it', async () => {
    const ada = await visit(server.running.url, PHONE);
    await ada.click('Start a race');
    await ada.choose('Variant', 'Wordle');
    await ada.click('Start a race');
    await ada.takeName('Ada');
    const link = await ada.page.getByLabel('Link to this race').inputValue();
    await ada.shoot('race-phone');
    await ada.click('Play');
    await ada.press(...'crane', 'Enter');

    const bob = await visit(link);
    await bob.sees('Ada invites you to a race');
    await bob.takeName('Bob');
    await bob.click('Play');
    expect(await bob.button('Hint').count()).toBe(0);
    await bob.click('Give up');
    await bob.click('Yes, give up');
    await ada.sees('Lost');
    await bob.shoot('race-game');
    await bob.click('Free play');
    expect(await bob.status()).toBe('10 guesses left');

    await ada.click('The table');
    await ada.click('End it now');
    await ada.click('Yes, end it');
    await ada.sees('The solution was');
    expect((await rows(ada, 'Results')).sort()).toEqual(['1 Ada Lost 0:00', '1 Bob Lost 0:00']);
    await ada.shoot('race-over');
  });

  it('refuses a blank name in plain words', async () => {
    const ada = await visit(at('hall'), { refusals: [422] });
    await ada.click('Take a name');
    await ada.fill('Your name', '  ');
    await ada.press('Enter');
    expect(await ada.alert()).toBe('A name cannot be blank.');
  });

  it('shows my row under the leaders with the figures that rank it, by period, and charts my games', async () => {
    const [ada, ...others] = await newPeople('Ada', ...'BCDEFGHIJKL');
    await ada.win('rrrr', 'gggg');
    await Promise.all(others.map((other) => other.win()));
    const page = await visit(at('stats/codebreaker'), { as: ada.as });
    const board = await rows(page, 'Leaderboard');
    expect([board.length, board.at(-1)]).toEqual([11, '12 Ada 8 1 1']);
    expect(await page.region('Leaderboard')).toMatch(/Points\s+Wins.*Most points first/s);

    clock.pass(2 * DAY);
    await ada.win('rrrr');
    await ada.post(`${pathOf(await ada.post('/v1/codebreaker/games'))}/resign`);
    await page.click('Today');
    await page.reload();
    expect(await rows(page, 'Leaderboard')).toEqual(['1 Ada 9 1 2']);
    await page.shoot('stats');
    await page.page.getByText('As a table').click();
    expect((await rows(page, 'Over time')).map((row) => row.split(' ').slice(2).join(' '))).toEqual([
      '1 1 0 100',
      '2 1 1 50',
    ]);
    await page.after(page.page.setViewportSize(PHONE.viewport));
    await page.shoot('stats-phone');
    await page.choose('Game', 'Stealth');
    await page.sees('Nobody is on this board yet.');
  });
});
