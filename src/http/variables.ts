import type { Caller } from '../accounts/caller.ts';

// What the middleware leaves for later. The names have a prefix, since a host that mounts Umpire shares its context.
declare module 'hono' {
  interface ContextVariableMap {
    'umpire:requestId': string;
    'umpire:caller': Caller;
    /** A body that the operation validates itself. */
    'umpire:body': unknown;
    /** The size of a large reply. */
    'umpire:replyBytes': number | undefined;
    /** The code of the refusal that was sent. */
    'umpire:refusal': string | undefined;
  }
}
