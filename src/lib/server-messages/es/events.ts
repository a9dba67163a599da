import { grammarOf } from '../../../text/grammar.ts';
import type * as en from '../en/events.ts';

const { listed } = grammarOf('es');

export const events: typeof en.events = {
  'invalid-request:event-type': ({ type, types }) =>
    `${type === '' ? 'Indica un tipo de evento' : `No existe el tipo de evento "${type}"`}. Elige entre ${listed(types, 'and')}.`,
};
