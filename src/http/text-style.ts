import type { Context } from 'hono';
import { FULL, type TextStyle } from '../text/compact.ts';

const COMPACT_STYLE: TextStyle = { compact: true };

/** Like `?lang=`, `?text=` holds for every route, and no value is refused. */
export function textStyleOf(c: Context): TextStyle {
  return c.req.query('text')?.trim().toLowerCase() === 'compact' ? COMPACT_STYLE : FULL;
}
