// Who is playing: a guest, a player who took a name here, or one who brought a token.
import { clientFor, type Player, playAs, player, sentenceOf, unwrap } from './api.ts';
import { type Attributes, type Child, h } from './dom.ts';
import { redraw } from './screen.ts';
import { button, copyButton, fold, row } from './widgets.ts';

/** Sent to the window when someone else is now playing. */
export const PLAYER_CHANGED = 'playerchange';

let trouble: string | null = null;
let asking = false;

function become(next: Player | null): void {
  trouble = null;
  playAs(next);
  dispatchEvent(new Event(PLAYER_CHANGED));
}

function form(label: string, field: Attributes, submit: string, identify: (text: string) => Promise<Player>): Child {
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = event.target instanceof HTMLFormElement && event.target.querySelector('input')?.value.trim();
    if (!text || asking) return;
    asking = true;
    await identify(text).then(become, (error: unknown) => {
      trouble = sentenceOf(error);
    });
    asking = false;
    redraw();
  };
  return h(
    'form',
    { class: 'row', onsubmit },
    h('label', { class: 'field' }, h('span', {}, label), h('input', { required: true, ...field })),
    h('button', { class: 'primary' }, submit),
  );
}

function nameForm(): Child {
  return form('Your name', { maxlength: 100, autocomplete: 'nickname' }, 'Take this name', (name) =>
    unwrap(clientFor().POST('/v1/players', { body: { name } })),
  );
}

function tokenForm(): Child {
  const field = { type: 'password', autocomplete: 'off', pattern: ' *[!-~]+ *' };
  return form('A player’s token', field, 'Use this token', async (token) => {
    const me = await unwrap(clientFor(token).GET('/v1/players/{id}', { params: { path: { id: 'me' } } }));
    return { ...me, token };
  });
}

const troubleLine = (): Child => h('p', { class: 'bad', role: 'alert' }, trouble);

export function signIn(reason: string): Child {
  return h(
    'div',
    { class: 'stack' },
    h('p', {}, reason),
    nameForm(),
    fold('I have a token', tokenForm()),
    troubleLine(),
  );
}

export function accountPanel(): Child {
  const content = player
    ? [
        h(
          'p',
          {},
          'This browser keeps your token. Copy it to use as $TOKEN with curl, or to come back after signing out.',
        ),
        row(
          copyButton(player.token, 'Copy my token'),
          button('Sign out', () => become(null), { class: 'small' }),
        ),
      ]
    : signIn(
        'Guests can play at once. A name brings your own stats, daily puzzles, the campaign and duels with friends.',
      );
  return h('section', { class: 'panel account stack', 'aria-label': 'Account' }, content);
}

/** In place of the board, when the server turns the caller away. */
export function barredNotice(reason: string): Child {
  return h(
    'div',
    { class: 'stack', 'data-key': 'barred' },
    h('h2', {}, player ? 'Your token was refused' : 'A token is needed here'),
    h('p', { role: 'alert' }, reason),
    h(
      'p',
      { class: 'quiet' },
      'Whoever runs an app on this server can make you one, with POST /v1/players/{id}/tokens.',
    ),
    tokenForm(),
    troubleLine(),
    player && row(button('Forget this token', () => become(null))),
  );
}
