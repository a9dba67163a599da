// PNG with a palette. For flat art it is a third of the size of the renderer's own, and takes half the time.
import { crc32, deflateSync } from 'node:zlib';

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly pixels: Uint8Array;
}

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PALETTE_SIZE = 256;
/** More than smoothed edges make: a gradient or a photograph, which a palette would spoil. */
const MOST_COLOURS = 12_000;

const channel = (colour: number, index: number): number => (colour >>> (8 * index)) & 0xff;

function chunk(type: string, data: Uint8Array): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4, 'latin1');
  whole.set(data, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

/** Calls `visit` for each run of one colour within a row. */
function eachRun(
  { width, height, pixels }: Raster,
  visit: (colour: number, start: number, length: number) => void,
): void {
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let row = 0; row < height; row++) {
    const end = (row + 1) * width;
    for (let start = row * width, next = start; start < end; start = next) {
      const colour = view.getInt32(4 * start, true);
      while (next < end && view.getInt32(4 * next, true) === colour) next++;
      visit(colour, start, next - start);
    }
  }
}

function nearest(palette: readonly number[], colour: number): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < palette.length; index++) {
    const other = palette[index] ?? 0;
    let distance = 0;
    for (let each = 0; each < 3; each++) distance += (channel(colour, each) - channel(other, each)) ** 2;
    if (distance < least) [best, least] = [index, distance];
  }
  return best;
}

/** The commonest colours are kept, and the rest take the nearest. Null if the raster is not opaque, flat art. */
export function indexedPng(raster: Raster): Buffer | null {
  const { width, height } = raster;
  const counts = new Map<number, number>();
  eachRun(raster, (colour, _start, length) => counts.set(colour, (counts.get(colour) ?? 0) + length));
  if (counts.size > MOST_COLOURS) return null;
  const colours = [...counts].sort(([, one], [, other]) => other - one).map(([colour]) => colour);
  if (colours.some((colour) => channel(colour, 3) < 0xff)) return null;
  const palette = colours.slice(0, PALETTE_SIZE);
  const indexes = new Map(
    colours.map((colour, rank) => [colour, rank < PALETTE_SIZE ? rank : nearest(palette, colour)]),
  );

  // Each row starts with a byte for its filter, which is none.
  const rows = new Uint8Array((width + 1) * height);
  eachRun(raster, (colour, start, length) => {
    const [index, first] = [indexes.get(colour) ?? 0, start + Math.floor(start / width) + 1];
    if (length === 1) rows[first] = index;
    else rows.fill(index, first, first + length);
  });
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.flatMap((colour) => [0, 1, 2].map((each) => channel(colour, each))))),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND', new Uint8Array()),
  ]);
}
