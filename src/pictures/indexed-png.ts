// PNG with a palette. For flat art it is under half the size of the renderer's own.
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

interface Census {
  readonly colours: number[];
  /** How many pixels have each colour. */
  readonly counts: Uint32Array;
  /** For each pixel, its place in `colours`. */
  readonly places: Uint16Array;
}

/** Null if a pixel is not opaque, or there are too many colours. */
function censusOf({ pixels }: Raster): Census | null {
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  const known = new Map<number, number>();
  const counts = new Uint32Array(MOST_COLOURS);
  const places = new Uint16Array(pixels.length / 4);
  for (let start = 0, end = 0; start < places.length; start = end) {
    const colour = view.getInt32(4 * start, true);
    const place = known.get(colour) ?? known.size;
    if (place === known.size) {
      if (place === MOST_COLOURS || channel(colour, 3) < 0xff) return null;
      known.set(colour, place);
    }
    while (end < places.length && view.getInt32(4 * end, true) === colour) places[end++] = place;
    counts[place] = (counts[place] ?? 0) + end - start;
  }
  return { colours: [...known.keys()], counts, places };
}

function nearest(palette: readonly number[], colour: number): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < palette.length; index++) {
    const other = palette[index] ?? 0;
    let distance = 0;
    for (let each = 0; each < 3; each++) distance += (channel(colour, each) - channel(other, each)) ** 2;
    if (distance >= least) continue;
    best = index;
    least = distance;
  }
  return best;
}

/** The commonest colours are kept, and the rest take the nearest. Null if the raster is not opaque, flat art. */
export function indexedPng(raster: Raster): Buffer | null {
  const { width, height } = raster;
  const census = censusOf(raster);
  if (census === null) return null;
  const { colours, counts, places } = census;
  const palette = colours
    .map((colour, place) => ({ colour, count: counts[place] ?? 0 }))
    .sort((one, other) => other.count - one.count)
    .slice(0, PALETTE_SIZE)
    .map(({ colour }) => colour);
  const indexes = Uint8Array.from(colours, (colour) => nearest(palette, colour));

  // Each row starts with a byte for its filter, which is none.
  const rows = new Uint8Array((width + 1) * height);
  for (let row = 0; row < height; row++) {
    for (let pixel = row * width; pixel < (row + 1) * width; pixel++)
      rows[pixel + row + 1] = indexes[places[pixel] ?? 0] ?? 0;
  }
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
