// The commands that show or correct results. In a group, each is one request, and one for a picture.
import { UmpireError, unwrap } from 'umpire-games/client';
import { AS_TEXT, COMPACT } from './boards.ts';
import type { Reply } from './chat.ts';
import { type Command, type Context, chosen, mentionedIn, requireModerator, Slip, usualGame } from './context.ts';
import { DAILY_NAMES, GAME_NAMES, GAMES, nameOf } from './games.ts';

export const PERIODS = ['day', 'week', 'month', 'all'] as const;

async function scopeOf(context: Context): Promise<{ group: string | undefined }> {
  return { group: (await context.place())?.group };
}

/** A group or a player exists from their first game, and is not found before it. */
async function orUnplayed({ words, message }: Context, reply: Promise<Reply>): Promise<Reply> {
  try {
    return await reply;
  } catch (error) {
    if (!(error instanceof UmpireError && error.status === 404)) throw error;
    return { text: message.mentioned === null ? words.nobodyYet : words.notPlayed(message.mentioned.name) };
  }
}

function table(context: Context, call: Parameters<typeof unwrap<string>>[0]): Promise<Reply> {
  return orUnplayed(
    context,
    unwrap(call).then((board) => ({ board })),
  );
}

export const FIGURES = {
  async today(context) {
    const { kind, variant } = GAMES[chosen(context, DAILY_NAMES) ?? usualGame(context)];
    const params = { path: { date: 'today' }, query: { ...COMPACT, ...(await scopeOf(context)), variant } };
    return table(context, context.umpire.GET(`/v1/${kind}/dailies/{date}`, { params, ...AS_TEXT }));
  },

  async top(context) {
    const name = chosen(context, GAME_NAMES, PERIODS) ?? usualGame(context);
    const { kind, variant } = GAMES[name];
    const period = chosen(context, PERIODS, GAME_NAMES) ?? (name === 'campaign' ? 'all' : 'week');
    // Dailies alone, where there are any: practice games can be played without end.
    const daily = DAILY_NAMES.some((one) => one === name) || undefined;
    const query = { ...COMPACT, ...(await scopeOf(context)), variant, period, daily };
    return table(context, context.umpire.GET(`/v1/${kind}/leaderboard`, { params: { query }, ...AS_TEXT }));
  },

  async stats(context) {
    const name = chosen(context, GAME_NAMES) ?? usualGame(context);
    const { kind, variant } = GAMES[name];
    const query = { ...(await scopeOf(context)), variant: name === 'campaign' ? undefined : variant, player: 'me' };
    const [figures, { data: png }] = await Promise.all([
      table(
        context,
        context.umpire.GET(`/v1/${kind}/stats`, { params: { query: { ...query, ...COMPACT } }, ...AS_TEXT }),
      ),
      context.umpire.GET(`/v1/${kind}/stats/picture.png`, { params: { query }, parseAs: 'arrayBuffer' }),
    ]);
    return png === undefined ? figures : { picture: { png: new Uint8Array(png), description: figures.board ?? '' } };
  },

  async profile(context) {
    const { id } = mentionedIn(context) ?? context.message.author;
    const params = { path: { id }, query: { ...COMPACT, ...(await scopeOf(context)) } };
    return table(context, context.actingFor(null).GET('/v1/players/{id}/profile', { params, ...AS_TEXT }));
  },

  async versus(context) {
    const opponent = mentionedIn(context)?.id;
    if (opponent === undefined) throw new Slip(context.words.whoIsThat);
    const query = { ...COMPACT, ...(await scopeOf(context)), player: 'me', opponent };
    return table(context, context.umpire.GET('/v1/waving-hands/stats', { params: { query }, ...AS_TEXT }));
  },

  async void(context) {
    const { message, words, header } = context;
    const { place, mentioned } = message;
    if (place === null) throw new Slip(words.groupsOnly);
    await requireModerator(context, place);
    if (mentioned === null) throw new Slip(words.whoIsThat);
    const name = chosen(context, DAILY_NAMES);
    const { kind, variant } = name === undefined ? { kind: GAMES.wordle.kind, variant: undefined } : GAMES[name];
    const query = { group: place.group, player: mentioned.id, daily: true, variant };
    const params = { path: { id: 'latest' }, query, header };
    const voiding = context.actingFor(null).POST(`/v1/${kind}/games/{id}/void`, { params });
    if ((await voiding).response.status === 404) throw new Slip(words.noDaily(mentioned.name));
    const game = await unwrap(voiding);
    return { text: words.voided(mentioned.name, game.dailyDate ?? '', words.games[nameOf(game) ?? 'wordle']) };
  },
} satisfies Record<string, Command>;
