// Announces from the event feed, for a bot that Umpire cannot reach. It must store its place in the feed.
import { setTimeout } from 'node:timers/promises';
import { type ClientOptions, createClient, type GameEvent, UmpireError, unwrap } from 'umpire-games/client';
import { ANNOUNCED, announce } from './announcer.ts';
import type { Publish } from './chat.ts';
import type { Files } from './files.ts';

const LONGEST_PAUSE_MS = 60_000;

/** A bot that has no cursor begins from now, so that it does not announce the app's whole past. */
export async function markStart(options: ClientOptions, files: Files): Promise<void> {
  if (files.load('cursor') !== undefined) return;
  const { next } = await unwrap(createClient(options).GET('/v1/events', { params: { query: { after: 'now' } } }));
  files.store('cursor', next);
}

/** Runs until the signal. The cursor is saved after posting, so a crash may repeat one post but never loses one. */
export async function followFeed(
  options: ClientOptions,
  publish: Publish,
  files: Files,
  signal: AbortSignal,
): Promise<void> {
  async function announceSurely(event: GameEvent): Promise<void> {
    for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await announce(options, publish, event);
      } catch (error) {
        console.error('A post failed, and will be tried again:', String(error));
        await setTimeout(pause, undefined, { signal });
      }
    }
  }

  try {
    for await (const event of createClient(options).events({ after: files.load('cursor'), types: ANNOUNCED, signal })) {
      await announceSurely(event);
      files.store('cursor', event.id);
    }
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof UmpireError && error.code === 'cursor-expired')) throw error;
    console.error('Umpire was restored or moved, so announcements begin again from now.');
    files.store('cursor', 'now');
    await followFeed(options, publish, files, signal);
  }
}
