import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from './language.ts';
import { player } from './player.ts';
import { type Call, request } from './request.ts';

export interface Loaded<Data> {
  /** While it loads again, this is the earlier reply. */
  readonly data: Data | undefined;
  /** The refusal, if there was one. */
  readonly error: unknown;
  /** False from the moment that an input changes until its reply has come. */
  readonly fresh: boolean;
  reload(): void;
}

/** Reads something, and reads it again when an input, the player or the language changes. A false call reads nothing. */
export function useLoad<Data>(call: Call<Data> | false | null, inputs: readonly unknown[]): Loaded<Data> {
  const [reloads, setReloads] = useState(0);
  const [reply, setReply] = useState<{ key: string; data?: Data; error?: unknown }>({ key: '' });
  const key = JSON.stringify([Boolean(call), player.value?.token, language.value, reloads, inputs]);
  useLayoutEffect(() => {
    if (!call) return setReply({ key });
    const leaving = new AbortController();
    request(call, { signal: leaving.signal }).then(
      (data) => setReply({ key, data }),
      (error: unknown) => leaving.signal.aborted || setReply({ key, error }),
    );
    return () => leaving.abort();
  }, [key]);
  const fresh = reply.key === key;
  return {
    data: reply.data,
    error: fresh ? reply.error : undefined,
    fresh,
    reload: () => setReloads((count) => count + 1),
  };
}
