// What a running bot keeps in memory between messages. It works without it, as after a restart.
import { type ClientOptions, createClient, unwrap } from 'umpire-games/client';
import type { Message, Place, Reply, Shown } from './chat.ts';
import { answer } from './commands.ts';
import { Recent } from './recent.ts';

const LONGEST_NAME = 100;

export type Answerer = (message: Message) => Promise<Reply | null>;

/** Like `answer`, but it aims a typed move at the board that its author saw last, and gives each group its name. */
export function answerer(options: ClientOptions): Answerer {
  const boards = new Recent<Shown>();
  const named = new Recent<true>();

  async function nameGroup(place: Place): Promise<void> {
    const name = named.has(place.group) ? undefined : await place.name?.();
    if (name === undefined) return;
    const body = { name: name.slice(0, LONGEST_NAME).replace(/\p{Cs}/u, '') };
    await unwrap(createClient(options).PUT('/v1/groups/{id}', { params: { path: { id: place.group } }, body }));
  }

  return async (message) => {
    const { place, author } = message;
    if (place !== null) {
      await nameGroup(place).catch((error) => console.error(`Could not name the group ${place.group}: ${error}`));
      named.set(place.group, true);
    }
    const last = boards.get(author.id);
    const lastShown = place === null || place.group === last?.group ? last : undefined;
    const reply = await answer(options, { ...message, lastShown });
    if (reply?.game !== undefined) boards.set(author.id, reply.game);
    return reply;
  };
}
