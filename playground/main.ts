// The page round the boards. The address picks the screen: `#stealth`, or `#waving-hands/ABCD` to join a duel.
import { accountPanel, barredNotice, PLAYER_CHANGED } from './account.ts';
import { clientFor, player, unwrap } from './api.ts';
import { codebreaker } from './codebreaker/screen.ts';
import { type Child, h, patch } from './dom.ts';
import { BASE_URL, recall, remember } from './memory.ts';
import { requestsPanel } from './requests.ts';
import { scoundrel } from './scoundrel/screen.ts';
import { type Kind, onRedraw, redraw, type Screen } from './screen.ts';
import { standingPanel } from './standing.ts';
import { stealth } from './stealth/screen.ts';
import { wavingHands } from './waving-hands/screen.ts';
import { button, fold, grid, row } from './widgets.ts';

interface Tab {
  readonly name: string;
  readonly title: string;
  open(argument: string | undefined): Screen;
}

const TABS: readonly [Tab, ...Tab[]] = [
  { name: 'codebreaker', title: 'Codebreaker', open: codebreaker },
  { name: 'scoundrel', title: 'Scoundrel', open: scoundrel },
  { name: 'stealth', title: 'Stealth', open: stealth },
  { name: 'waving-hands', title: 'Waving Hands', open: wavingHands },
];

const root = document.body.appendChild(h('div', { class: 'page' }));
let kinds: readonly Kind[] = [];
let accountShown = false;
let { tab, screen } = addressed();

function addressed(): { tab: Tab; screen: Screen } {
  const [name, argument] = (location.hash.slice(1) || (recall('tab') ?? '')).split('/');
  const found = TABS.find((each) => each.name === name) ?? TABS[0];
  remember('tab', found.name);
  document.title = `${found.title} · Umpire`;
  return { tab: found, screen: found.open(argument) };
}

function open(): void {
  screen.table.leave();
  ({ tab, screen } = addressed());
  accountShown = false;
  if (kinds.length === 0) loadKinds();
  redraw();
  queueMicrotask(focusBoard);
}

/** If this fails, so does the screen's own first request, which says why. */
async function loadKinds(): Promise<void> {
  const list = await unwrap(clientFor().GET('/v1/kinds')).catch(() => null);
  kinds = list?.items ?? kinds;
  redraw();
}

function header(): Child {
  const links = TABS.map(({ name, title }) =>
    h('a', { href: `#${name}`, 'aria-current': name === tab.name && 'page' }, title),
  );
  const showAccount = (): void => {
    accountShown = !accountShown;
  };
  return h(
    'header',
    {},
    h('h1', {}, 'Umpire'),
    h('nav', { 'aria-label': 'Games' }, links),
    row(
      h('a', { href: `${BASE_URL}/docs` }, 'API'),
      button(h('bdi', {}, player?.name ?? 'Take a name'), showAccount, { class: 'who', 'aria-expanded': accountShown }),
    ),
  );
}

function stage(): Child {
  const { game, barred, busy, trouble } = screen.table;
  const kind = kinds.find(({ name }) => name === tab.name);
  const keys = screen.keys.map(([key, does]) => [h('kbd', {}, key), does]);
  const absent = busy ? h('p', { class: 'quiet' }, 'Setting up the table…') : row(button('Try again', open));
  const content = [
    h('div', { class: 'setup' }, kind && screen.setup(kind)),
    h('section', { id: 'board', tabindex: 0, 'aria-label': `${tab.title} board` }, screen.board() ?? absent),
    h(
      'footer',
      {},
      fold('How to play', h('p', {}, kind?.rules), grid('Keys', ['Key', 'Does'], keys)),
      game && fold('The board as text', h('pre', { tabindex: 0 }, game.text)),
      h('p', { class: 'quiet' }, kind?.credit),
    ),
  ];
  const dismiss = (): void => {
    screen.table.trouble = null;
  };
  return h(
    'main',
    { class: `panel ${tab.name}`, 'data-key': tab.name, 'aria-busy': busy },
    h(
      'div',
      { role: 'alert', class: 'trouble' },
      trouble && h('p', {}, trouble, button('×', dismiss, { 'aria-label': 'Dismiss' })),
    ),
    barred === null ? content : barredNotice(barred),
  );
}

function focusBoard(): void {
  document.getElementById('board')?.focus({ preventScroll: true });
}

onRedraw(() => {
  const focused = document.activeElement;
  const aside = h('aside', {}, standingPanel(screen.table.standing), requestsPanel());
  patch(root, h('div', {}, header(), accountShown && accountPanel(), stage(), aside));
  if (focused?.isConnected === false) focusBoard();
});

addEventListener('keydown', (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
  if (target.closest('input, select, aside, footer, .account')) return;
  if ((key === 'Enter' || key === ' ') && target.closest('button, a, summary')) return;
  if (!screen.press(key.length === 1 ? key.toLowerCase() : key, event)) return;
  event.preventDefault();
  focusBoard();
  redraw();
});

// After a click, Enter should go to the game, and not press that button again.
addEventListener(
  'click',
  ({ detail, target }) => {
    if (detail > 0 && target instanceof Element && target.closest('main button')) focusBoard();
  },
  { capture: true },
);

addEventListener('hashchange', open);
addEventListener(PLAYER_CHANGED, open);
loadKinds();
redraw();
