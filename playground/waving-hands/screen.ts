import { signIn } from '../account.ts';
import { api, at, atStep, player, type Schemas, unwrap } from '../api.ts';
import { type Child, h } from '../dom.ts';

import { type Kind, pressed, type Screen } from '../screen.ts';
import { leadersOf, type Standing, statsOf } from '../standing.ts';
import { isOver, Table } from '../table.ts';
import { button, copyButton, hintLine, keycap, row, statusLine, toggle } from '../widgets.ts';
import { titled } from '../words.ts';
import { draftOf, emptyDraft, type Game, isComplete, moveOf, setGesture } from './draft.ts';
import { GESTURES } from './gestures.ts';
import { extrasOf, handOf } from './hands.ts';
import { nameTag, selfOf, withNames } from './names.ts';
import { bookOf, chronicleOf, ledgerOf, threatsOf, wizardsOf } from './record.ts';

/** In the address, in place of a code: open a duel for a friend. */
const INVITE = 'invite';

const KEYS: Screen['keys'] = [
  ['F P S W D C', 'Fingers, palm, snap, wave, digit, clap: the left hand, then the right'],
  ['> and -', 'Stab, and nothing'],
  ['Backspace', 'Take a gesture back'],
  ['Enter', 'Make the move'],
  ['?', 'Hint, which fills in both hands'],
];

function create(opponent: Schemas['Opponent']): Promise<Game> {
  return unwrap(api.POST('/v1/waving-hands/games', { body: { opponents: [opponent] } }));
}

async function standing(variant: string): Promise<Standing> {
  const [stats, { items }] = await Promise.all([
    unwrap(api.GET('/v1/waving-hands/stats', statsOf(variant))),
    unwrap(api.GET('/v1/waving-hands/leaderboard', leadersOf(variant))),
  ]);
  return { stats, figures: { Rating: stats.rating && Math.round(stats.rating) }, leaders: items };
}

const isToMove = ({ status, you, waitingOn }: Game): boolean =>
  status === 'in-progress' && you !== null && waitingOn.includes(you);
const isWithPeople = (game: Game): boolean =>
  !isOver(game) && game.seats.some(({ seat, bot }) => seat !== game.you && bot === null);

function statusOf(game: Game): Child {
  const { turn, stopped, winner, you } = game.state;
  if (isOver(game)) {
    if (winner === null) return statusLine('lost', 'The duel ended with no winner.');
    return winner === you
      ? statusLine('won', 'You won the duel!')
      : statusLine('lost', nameTag(game, winner), ' won the duel.');
  }
  if (game.status === 'waiting') return statusLine('', 'Waiting for a friend to join');
  const awaited = game.waitingOn.map((seat) => `w${seat}`).join(' and ');
  return statusLine(
    '',
    `Turn ${turn}${stopped ? ', with time stopped' : ''}: `,
    isToMove(game) ? 'your move' : withNames(game, `waiting for ${awaited}`),
  );
}

function invitation({ code }: Game): Child {
  const link = new URL(`#waving-hands/${code}`, location.href).href;
  return h(
    'div',
    { class: 'invitation stack' },
    h(
      'p',
      {},
      'Send this link. The duel begins here as soon as it is opened. To try it yourself, use a private window.',
    ),
    row(
      h('label', { class: 'field' }, h('span', {}, 'Join link'), h('input', { readonly: true, value: link })),
      copyButton(link),
    ),
  );
}

/** `argument` is a code to join by, or `INVITE`. Both wait until a guest has taken a name. */
export function wavingHands(argument: string | undefined): Screen {
  let draft = emptyDraft(false);
  let preview: Schemas['WavingHandsPreview'] | null = null;
  let book: readonly Schemas['WavingHandsSpell'][] = [];
  let edits = 0;
  const table = new Table<Game, Schemas['WavingHandsHint']>('waving-hands', {
    first: () => create({ type: 'bot' }),
    read: (game) => unwrap(api.GET('/v1/waving-hands/games/{id}', at(game))),
    standing,
    changed(game, before) {
      draft = emptyDraft(selfOf(game)?.hastened ?? false);
      preview = null;
      if (before === null) table.run(loadBook);
      if (argument) history.replaceState(null, '', '#waving-hands');
      if (game.id !== before?.id && isWithPeople(game)) follow(game).catch((error) => table.fail(error));
    },
  });

  async function loadBook(): Promise<void> {
    book = (await unwrap(api.GET('/v1/waving-hands/spells'))).items;
  }

  /** From the duel's first event, so that none is missed between reading the game and listening. */
  async function follow({ id }: Game): Promise<void> {
    for await (const { step, status } of api.events({ game: id, signal: table.signal })) {
      if (table.game?.id !== id) return;
      if (step >= table.game.step) table.refresh();
      if (status === 'finished') return;
    }
  }

  /** Of several quick edits, only the last is previewed. */
  function edit(change: () => void): void {
    change();
    const number = ++edits;
    table.ask(async (game) => {
      if (number !== edits || !isToMove(game)) return;
      try {
        preview = await unwrap(api.POST('/v1/waving-hands/games/{id}/preview', { ...at(game), body: moveOf(draft) }));
      } catch (error) {
        preview = null;
        throw error;
      }
    });
  }

  /** The move is for the turn on the screen: a second press must not play it again in the next. */
  function submit(): void {
    const { game: shown } = table;
    if (shown === null || !isComplete(draft)) return;
    const body = moveOf(draft);
    table.play(async (game) => {
      if (game.step !== shown.step || !isToMove(game)) return game;
      return (await unwrap(api.POST('/v1/waving-hands/games/{id}/moves', { ...atStep(game), body }))).game;
    });
  }

  function hint(): void {
    table.ask(async (game) => {
      const advice = await unwrap(api.POST('/v1/waving-hands/games/{id}/hint', at(game)));
      table.hint = advice;
      edit(() => {
        draft = draftOf(advice.move, selfOf(game)?.hastened ?? false);
      });
    });
  }

  const resign = (): void => table.play((game) => unwrap(api.POST('/v1/waving-hands/games/{id}/resign', at(game))));
  const seatBot = (): void =>
    table.play((game) => unwrap(api.POST('/v1/waving-hands/games/{id}/bots', { ...at(game), body: {} })));
  const duelBot = (name: string | undefined): void => table.begin(() => create({ type: 'bot', name }));
  const botOf = (game: Game | null): string | undefined =>
    game?.seats.find(({ bot }) => bot !== null)?.bot ?? undefined;

  function invite(): void {
    if (player) table.begin(() => create({ type: 'open' }));
    else location.hash = `waving-hands/${INVITE}`;
  }

  function turnOf(game: Game): Child {
    const choosing = { game, draft, preview, book, edit };
    const conflicts = preview?.conflicts.map(
      ({ spell, givesWayTo }) => `${titled(spell)} gives way to ${titled(givesWayTo).toLowerCase()}.`,
    );
    const warnings = [...(conflicts ?? []), ...(preview?.warnings.map(({ text }) => text) ?? [])];
    return [
      h(
        'div',
        { class: 'hands' },
        draft.hands.map((hand) => handOf(choosing, hand)),
      ),
      extrasOf(choosing),
      h(
        'div',
        { 'aria-live': 'polite' },
        isComplete(draft) && warnings.map((text) => h('p', { class: 'bad' }, '! ', withNames(game, text))),
      ),
      row(
        button([keycap('↵'), preview?.surrenders ? 'Surrender' : 'Make the move'], isComplete(draft) && submit, {
          class: 'primary',
        }),
        game.assists && button([keycap('?'), 'Hint'], hint),
        button('Resign', resign),
      ),
      hintLine(table.hint && { text: withNames(game, table.hint.text) }),
    ];
  }

  function controls(game: Game): Child {
    const bot = botOf(game);
    if (isOver(game)) return row(button('Duel again', bot ? () => duelBot(bot) : invite, { class: 'primary' }));
    if (game.status === 'waiting')
      return [invitation(game), row(button('Let a bot play', seatBot), button('Call it off', resign))];
    if (isToMove(game)) return turnOf(game);
    const sealed = game.state.submission;
    return [
      sealed && h('p', {}, 'Your move is sealed: ', h('code', {}, `${sealed.left} ${sealed.right}`)),
      row(button('Resign', resign)),
    ];
  }

  function setup({ bots }: Kind): Child {
    const { game } = table;
    // A person must not be left waiting on a duel that has been walked away from.
    const free = game === null || !isWithPeople(game);
    return [
      row(
        bots.map(({ name, description }) =>
          toggle(titled(name), name === botOf(game), free && (() => duelBot(name)), { title: description }),
        ),
      ),
      row(button('Invite a friend', free && invite)),
      h(
        'p',
        { class: 'quiet' },
        free
          ? bots.find(({ name }) => name === botOf(game))?.description
          : 'Finish or resign this duel to start another.',
      ),
    ];
  }

  function board(): Child {
    const { game } = table;
    if (game === null) {
      if (!argument || player) return null;
      return signIn(
        argument === INVITE
          ? 'A duel between people needs names.'
          : 'You are invited to a duel. Take a name to join it.',
      );
    }
    const record = h('div', { class: 'stack' }, chronicleOf(game), !isOver(game) && threatsOf(game), ledgerOf(game));
    return h(
      'div',
      { class: 'stack' },
      wizardsOf(game),
      h(
        'div',
        { class: 'duel' },
        h('div', { class: 'stack' }, statusOf(game), controls(game)),
        game.status !== 'waiting' && record,
      ),
      bookOf(book),
    );
  }

  function press(key: string): boolean {
    if (table.game === null || !isToMove(table.game)) return false;
    const gesture = GESTURES.find((each) => each.gesture.toLowerCase() === key)?.gesture;
    const next = draft.hands.find((hand) => hand.gesture === undefined);
    const last = draft.hands.findLast((hand) => hand.gesture !== undefined);
    const takeBack = (): void => last && edit(() => setGesture(draft, last, undefined));
    if (gesture === undefined) return pressed({ Enter: submit, Backspace: takeBack, '?': hint }, key);
    if (next) edit(() => setGesture(draft, next, gesture));
    return true;
  }

  if (!argument) table.resume();
  else if (player && argument === INVITE) invite();
  else if (player) table.begin(() => unwrap(api.POST('/v1/waving-hands/join', { body: { code: argument } })));
  return { table, keys: KEYS, setup, board, press };
}
