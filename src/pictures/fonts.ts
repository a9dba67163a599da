// The fonts that ship in data/, and which characters they have.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { range } from '../lib/lists.ts';
import { ASCII } from '../text/graphemes.ts';

export const FONT_FILES = ['NotoSans-Bold.ttf', 'NotoEmoji-Bold.ttf'].map((name) =>
  fileURLToPath(new URL(`../../data/${name}`, import.meta.url)),
);

/** Invisible characters, and the parts of flags, keycaps and skin tones, which the renderer does not join. */
const NEVER_DRAWN = /[\p{C}\p{Default_Ignorable_Code_Point}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Me}]/u;

/** The code points in a TrueType font's `cmap` table of format 12, which both fonts have. */
function charactersOf(font: Buffer): number[] {
  const record = range(font.readUInt16BE(4))
    .map((index) => 12 + 16 * index)
    .find((start) => font.toString('latin1', start, start + 4) === 'cmap');
  const cmap = font.readUInt32BE((record ?? 0) + 8);
  const table = range(font.readUInt16BE(cmap + 2))
    .map((index) => cmap + font.readUInt32BE(cmap + 8 + 8 * index))
    .find((start) => font.readUInt16BE(start) === 12);
  if (table === undefined) throw new Error('A font in data/ has no cmap of format 12');
  return range(font.readUInt32BE(table + 12)).flatMap((group) => {
    const first = font.readUInt32BE(table + 16 + 12 * group);
    return range(font.readUInt32BE(table + 20 + 12 * group) - first + 1).map((offset) => first + offset);
  });
}

let known: ReadonlySet<number | undefined> | undefined;

export function canDraw(text: string): boolean {
  if (ASCII.test(text)) return true;
  known ??= new Set(FONT_FILES.flatMap((file) => charactersOf(readFileSync(file))));
  return !NEVER_DRAWN.test(text) && [...text].every((character) => known?.has(character.codePointAt(0)));
}
