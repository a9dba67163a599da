import { isUtf8 } from 'node:buffer';
import { type Refusal, refuse } from '../lib/refusal.ts';

const LINE_FEED = 0x0a;

/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string | Refusal {
  const order = utf16Order(bytes);
  if (order !== null) {
    try {
      return new TextDecoder(order, { fatal: true }).decode(bytes);
    } catch {
      return refuse('malformed-request', 'The body begins as UTF-16 but is damaged. Save it as UTF-8.');
    }
  }
  if (!isUtf8(bytes)) {
    return refuse('malformed-request', `The text on line ${firstBadLine(bytes)} is not UTF-8. Save it as UTF-8.`);
  }
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

function utf16Order([first, second, third, fourth]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return null;
}

function firstBadLine(bytes: Uint8Array): number {
  const text = new TextDecoder().decode(bytes);
  let line = 1;
  for (let at = text.indexOf('\ufffd'); at >= 0; at--) if (text.charCodeAt(at) === LINE_FEED) line++;
  return line;
}
