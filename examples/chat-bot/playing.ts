// The commands and buttons that act on a game under way.
import { UmpireError, unwrap } from 'umpire-games/client';
import { COMPACT, showGame } from './boards.ts';
import type { Reply } from './chat.ts';
import { type Command, type Context, Slip } from './context.ts';
import {
  type Game,
  KINDS,
  type Kind,
  makePosition,
  nameOf,
  type Position,
  parsePosition,
  type Schemas,
} from './games.ts';

const ACTIONS = ['join', 'decline', 'resign', 'undo', 'hint', 'rematch'] as const;
type Action = (typeof ACTIONS)[number];

/** A game by its id or, in the message's group, as `current` or `latest`. */
type Target = Omit<Position, 'step'> & { readonly step?: number };

interface Params {
  path: { id: string };
  query: typeof COMPACT & { group: string | undefined; step: number | undefined };
  header: Context['header'];
}

function paramsOf({ message, header }: Context, { id, step }: Target): Params {
  return { path: { id }, query: { ...COMPACT, group: message.place?.group, step }, header };
}

async function read(context: Context, { kind, id }: Target): Promise<Game> {
  return unwrap(context.umpire.GET(`/v1/${kind}/games/{id}`, { params: { path: { id }, query: COMPACT } }));
}

async function move(context: Context, target: Target, notation: string): Promise<Reply> {
  const sending = { params: paramsOf(context, target), body: { notation } };
  try {
    const { game } = await unwrap(context.umpire.POST(`/v1/${target.kind}/games/{id}/moves`, sending));
    return await showGame(context, target.kind, game);
  } catch (error) {
    // The button was under an old board, so the member gets the new one to choose from.
    if (!(error instanceof UmpireError && error.code === 'stale-step')) throw error;
    return showGame(context, target.kind, await read(context, target));
  }
}

async function act(context: Context, { kind, id, step }: Target, action: Action): Promise<Reply> {
  const { umpire } = context;
  const params = paramsOf(context, { kind, id, step: action === 'undo' ? step : undefined });
  const show = async (reply: Promise<Game>): Promise<Reply> => showGame(context, kind, await reply);
  switch (action) {
    case 'hint':
      return { text: (await unwrap(umpire.POST(`/v1/${kind}/games/{id}/hint`, { params }))).text };
    case 'resign':
      return show(unwrap(umpire.POST(`/v1/${kind}/games/{id}/resign`, { params })));
    case 'undo':
      return show(unwrap(umpire.POST(`/v1/${kind === 'stealth' ? kind : 'scoundrel'}/games/{id}/undo`, { params })));
    default:
      return show(unwrap(umpire.POST(`/v1/waving-hands/games/{id}/${action}`, { params })));
  }
}

/** The author's newest unfinished game, of whichever kind. */
async function newest({ umpire, message, words }: Context): Promise<Schemas['GameSummary'] & { kind: Kind }> {
  const query = { group: message.place?.group, ended: false, limit: 1 };
  const listing = umpire.GET('/v1/games', { params: { query } });
  // A group is not found until its first game.
  const [game] = (await listing).response.status === 404 ? [] : (await unwrap(listing)).items;
  const kind = KINDS.find((name) => name === game?.kind);
  if (game === undefined || kind === undefined) throw new Slip(words.noGame);
  return { ...game, kind };
}

const CURRENT_DUEL = { kind: 'waving-hands', id: 'current' } as const;

export const TYPED = {
  guess: (context) => move(context, { kind: 'codebreaker', id: 'current' }, context.argument),
  cast: (context) => move(context, CURRENT_DUEL, context.argument),
  accept: (context) => act(context, CURRENT_DUEL, 'join'),
  decline: (context) => act(context, CURRENT_DUEL, 'decline'),
  rematch: (context) => act(context, { kind: 'waving-hands', id: 'latest' }, 'rematch'),
  hint: async (context) => act(context, await newest(context), 'hint'),
  async move(context) {
    const { kind, id } = await newest(context);
    return move(context, { kind, id }, context.argument);
  },
  async board(context) {
    const target = await newest(context);
    const game = await read(context, target);
    return { ...(await showGame(context, target.kind, game)), board: game.text };
  },
  async resign(context) {
    const { words } = context;
    const game = await newest(context);
    const yes = { label: words.buttons.resign, command: `/a ${makePosition(game)} resign` };
    const no = { label: words.buttons.keepPlaying, command: `/d ${makePosition(game)}` };
    return { text: words.reallyResign(words.games[nameOf(game) ?? 'wordle']), buttons: [[yes, no]] };
  },
} satisfies Record<string, Command>;

/** A button's command is a position and then an argument. */
function button(command: (context: Context, position: Position, argument: string) => Promise<Reply>): Command {
  return (context) => {
    const [first = '', ...rest] = context.argument.split(' ');
    const position = parsePosition(first);
    if (position === null) throw new Slip(context.words.noGame);
    return command(context, position, rest.join(' '));
  };
}

/** Their names are one letter each, to save room in a button: move, draft and act. */
export const PRESSED = {
  m: button(move),
  d: button(async (context, position, draft) => {
    const game = await read(context, position);
    return showGame(context, position.kind, game, game.step === position.step ? draft : '');
  }),
  a: button((context, position, name) => act(context, position, ACTIONS.find((action) => action === name) ?? 'hint')),
};
