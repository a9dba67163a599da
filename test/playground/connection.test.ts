import { describe, expect, it } from 'vitest';
import { useServer } from '../support/server.ts';
import { hasChromium, useBrowser } from './browser.ts';

describe.runIf(hasChromium)('the playground on a bad connection (needs chromium)', () => {
  const server = useServer();
  const visit = useBrowser();
  const deal = { secret: 'pppp' };
  const home = () => `${server.running.url}/#codebreaker`;

  it('loads once the server answers, and makes one game of a click whose reply is lost', async () => {
    const as = await server.guest.post('/v1/players', { name: 'Ada' });
    const ada = await visit(home(), { as });
    const restore = await ada.network.cut(/\/v1\//);
    await ada.page.reload();
    await ada.spots('The server has not answered');
    restore();
    await ada.sees('10 guesses left');

    const mend = await ada.network.loseReplies(/codebreaker\/games$/);
    await ada.button('Hard mode').click();
    await ada.spots('The server has not answered');
    await ada.button('Hard mode').click();
    mend();
    await ada.after();
    expect(await ada.button('Hard mode').getAttribute('aria-pressed')).toBe('true');
    const { items } = await server.guest.with({ authorization: `Bearer ${as.token}` }).get('/v1/games');
    expect(items).toHaveLength(2);
  });

  it('keeps a guess that a proxy refused, and catches up with a game that moved on elsewhere', async () => {
    const ada = await visit(home(), { deal, refusals: [409] });
    const mend = await ada.network.answer(/moves/, 500);
    await ada.press(...'rrgg', 'Enter');
    expect(await ada.alert()).toMatch(/^Something went wrong/);
    mend();
    await ada.press('Enter');
    expect(await ada.status()).toMatch(/9 guesses left/);

    await server.guest.post(`/v1/codebreaker/games/${ada.gameId()}/moves`, 'bbbb');
    await ada.press(...'yyyy', 'Enter');
    expect(await ada.alert()).toMatch(/moved on elsewhere/);
    expect(await ada.status()).toMatch(/8 guesses left/);
  });

  it('stays where the player has gone when a new game comes late', async () => {
    const ada = await visit(home());
    const release = await ada.network.hold(/codebreaker\/games$/);
    await ada.button('Hard mode').click();
    await ada.link('Hall').click();
    release();
    await ada.sees('Your games');
    expect(ada.page.url()).toMatch(/#hall$/);
  });
});
