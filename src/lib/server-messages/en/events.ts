// The feed and webhooks.
import { listed } from '../../../text/english.ts';

export const events = {
  'invalid-request:event-type': ({ type, types }: { type: string; types: string[] }) =>
    `${type === '' ? 'Name a type of event' : `There is no type of event "${type}"`}. Choose from ${listed(types, 'and')}.`,
};
