// Posts in public what the event feed tells, from the spectator view, which spoils nothing.
import { type ClientOptions, createClient, type GameEvent, type UmpireClient, unwrap } from 'umpire-games/client';

export interface Post {
  readonly channel: string;
  readonly text: string;
  /** The players who must now move or answer, for the platform to mention. */
  readonly mentions: readonly string[];
}

export interface Announcing {
  /** The cursor that was saved last, if any. */
  readonly after: string | undefined;
  save(cursor: string): unknown;
  post(post: Post): unknown;
  readonly signal?: AbortSignal;
}

/** Runs until the signal. The cursor is saved after posting, so a crash may repeat one post but never loses one. */
export async function announce(options: ClientOptions, { after, save, post, signal }: Announcing): Promise<void> {
  // Reading a game must outlast an outage, as the feed does.
  const umpire = createClient({ ...options, retries: Number.POSITIVE_INFINITY });
  try {
    for await (const event of umpire.events({ after, signal })) {
      const channel = event.metadata?.channel;
      const news = channel === undefined ? null : await newsOf(umpire, event, signal);
      if (channel !== undefined && news !== null) await post({ channel, ...news });
      await save(event.id);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function newsOf(
  umpire: UmpireClient,
  event: GameEvent,
  signal?: AbortSignal,
): Promise<Omit<Post, 'channel'> | null> {
  const { kind, type, status, step } = event;
  const reading = { params: { path: { id: event.gameId }, query: { view: 'spectator' } }, signal } as const;

  if (kind === 'codebreaker' && (type === 'game-won' || type === 'game-lost')) {
    const { seats, dailyDate, state } = await unwrap(umpire.GET('/v1/codebreaker/games/{id}', reading));
    return { text: `${seats[0]?.player?.name ?? 'Someone'}, ${dailyDate}: ${state.share}`, mentions: [] };
  }

  const isNextTurn = (type === 'game-started' || type === 'turn-resolved') && status === 'in-progress';
  if (kind !== 'waving-hands' || !(isNextTurn || type === 'player-invited' || type === 'game-finished')) return null;
  const duel = await unwrap(umpire.GET('/v1/waving-hands/games/{id}', reading));
  // The duel has moved on, and a later event will show it.
  if (duel.step > step) return null;
  const mentions = duel.waitingOn.flatMap((seat) => duel.seats[seat]?.player?.id ?? []);
  if (type !== 'player-invited') return { text: duel.text, mentions };
  return { text: `${duel.seats[0]?.player?.name ?? 'Someone'} challenges you: /accept or /decline.`, mentions };
}
