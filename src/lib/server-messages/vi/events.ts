import { grammarOf } from '../../../text/grammar.ts';
import type * as en from '../en/events.ts';

const { listed } = grammarOf('vi');

export const events: typeof en.events = {
  'invalid-request:event-type': ({ type, types }) =>
    `${type === '' ? 'Hãy nêu một loại sự kiện' : `Không có loại sự kiện "${type}"`}. Hãy chọn trong số ${listed(types, 'and')}.`,
};
