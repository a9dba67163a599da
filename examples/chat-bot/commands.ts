// Answers chat messages. It remembers nothing: `current` finds the game, and a message's id makes a repeat harmless.
import { type ClientOptions, createClient, UmpireError, unwrap } from 'umpire-games/client';

export interface Message {
  /** The platform's id for it, which is the same when it is delivered again. */
  readonly id: string;
  /** The community: it has its own daily and its own leaderboard. */
  readonly group: string;
  readonly channel: string;
  readonly author: { readonly id: string; readonly name: string };
  /** A mention is written `@ID`. */
  readonly text: string;
}

const HELP = `/daily          today's word
/guess WORD     a guess at it
/top [PERIOD]   the best of the day, week, month or all
/stats          your figures and streak
/duel [@WHO]    a duel of Waving Hands, with them or with a bot
/accept, /decline
/cast L R       your two gestures, as in /cast S W
/board, /resign`;

const PERIODS = ['day', 'week', 'month', 'all'] as const;
const AS_TEXT = { headers: { accept: 'text/plain' }, parseAs: 'text' } as const;
const A_DAY = 86_400;

type Command = (argument: string) => Promise<string>;

/** A group exists from its first game. */
function unplayed(error: unknown): string {
  if (error instanceof UmpireError && error.status === 404) return 'Nobody has played here yet. Try /daily.';
  throw error;
}

function commandsFor(options: ClientOptions, { id, group, channel, author }: Message): Record<string, Command> {
  const umpire = createClient({ ...options, player: author.id });
  const header = { 'Idempotency-Key': id };
  const current = { path: { id: 'current' }, query: { group }, header };
  // The channel comes back on every event, which is how the announcer knows where to post.
  const here = { group, metadata: { channel } };

  const introduce = (): Promise<unknown> =>
    unwrap(umpire.PUT('/v1/players/{id}', { params: { path: { id: 'me' } }, body: { name: author.name } }));
  const inDuel = async (verb: 'join' | 'decline' | 'resign'): Promise<string> =>
    (await unwrap(umpire.POST(`/v1/waving-hands/games/{id}/${verb}`, { params: current }))).text;

  return {
    help: async () => HELP,
    async daily() {
      await introduce();
      const body = { preset: 'wordle', daily: true, ...here } as const;
      return (await unwrap(umpire.POST('/v1/codebreaker/games', { params: { header }, body }))).text;
    },
    async guess(notation) {
      const call = umpire.POST('/v1/codebreaker/games/{id}/moves', { params: current, body: { notation } });
      return (await unwrap(call)).game.text;
    },
    async top(typed) {
      const period = PERIODS.find((name) => name === (typed.toLowerCase() || 'week'));
      if (period === undefined) return `Choose a period: ${PERIODS.join(', ')}.`;
      const query = { variant: 'wordle', group, period };
      return unwrap(umpire.GET('/v1/codebreaker/leaderboard', { params: { query }, ...AS_TEXT })).catch(unplayed);
    },
    stats() {
      const query = { variant: 'wordle', group, player: 'me' };
      return unwrap(umpire.GET('/v1/codebreaker/stats', { params: { query }, ...AS_TEXT })).catch(unplayed);
    },
    async duel(rival) {
      await introduce();
      const opponent =
        rival === '' ? ({ type: 'bot' } as const) : ({ type: 'player', id: rival.replace(/^@/, '') } as const);
      const body = { opponents: [opponent], moveSeconds: A_DAY, ...here };
      return (await unwrap(umpire.POST('/v1/waving-hands/games', { params: { header }, body }))).text;
    },
    accept: () => introduce().then(() => inDuel('join')),
    decline: () => inDuel('decline'),
    resign: () => inDuel('resign'),
    async cast(notation) {
      const call = umpire.POST('/v1/waving-hands/games/{id}/moves', { params: current, body: { notation } });
      return (await unwrap(call)).game.text;
    },
    async board() {
      const { path, query } = current;
      return (await unwrap(umpire.GET('/v1/waving-hands/games/{id}', { params: { path, query } }))).text;
    },
  };
}

/** The reply, for the author's eyes only, or null if the message is not one of the bot's commands. */
export async function answer(options: ClientOptions, message: Message): Promise<string | null> {
  const [, name = '', argument = ''] = /^\/(\w+)(?:\s+(.*))?$/s.exec(message.text.trim()) ?? [];
  const command = new Map(Object.entries(commandsFor(options, message))).get(name.toLowerCase());
  try {
    return (await command?.(argument))?.trimEnd() ?? null;
  } catch (error) {
    // A refusal's sentence is written for players. A bad key or an outage is for whoever runs the bot.
    if (error instanceof UmpireError && error.status !== 401 && error.status < 500) return error.message;
    throw error;
  }
}
