import * as z from 'zod';
import { named } from '../../lib/schemas.ts';
import { CELL_COUNT, DIRECTIONS, MAX_SIZE } from './cells.ts';

export const pairSchema = z.array(z.int()).length(2).describe('A cell as `[row, col]`.');
export const directionSchema = named('StealthDirection', z.enum(DIRECTIONS));
export const bendSchema = named('StealthBend', z.enum(['cw', 'ccw']));
export const placeShape = {
  row: z.int().describe('From 0 at the top.'),
  col: z.int().describe('From 0 at the left.'),
};

function optionalInt(min: number, max: number, description: string): z.ZodOptional<z.ZodInt> {
  return z.int().min(min).max(max).optional().describe(description);
}

const facing = directionSchema.optional().describe('Where it looks at first: `up` by default.');

const postSchema = z
  .discriminatedUnion('type', [
    z
      .strictObject({
        type: z.literal('static'),
        ...placeShape,
        radius: optionalInt(0, 6, 'How far its aura reaches at its widest: 2 by default.'),
      })
      .meta({ id: 'StealthStaticPost', description: 'Its aura shrinks by one a turn, goes out, and flares again.' }),
    z
      .strictObject({ type: z.literal('rotating'), ...placeShape, facing })
      .meta({ id: 'StealthRotatingPost', description: 'Its beam of five cells turns clockwise every turn.' }),
    z
      .strictObject({
        type: z.literal('blinking'),
        ...placeShape,
        on: z.boolean().optional().describe('Whether it starts lit: true by default.'),
        cells: z
          .array(pairSchema)
          .min(1)
          .max(CELL_COUNT)
          .optional()
          .describe('What it lights: by default its own cell and the four beside it.'),
      })
      .meta({ id: 'StealthBlinkingPost', description: 'Lights its cells every other turn.' }),
    z
      .strictObject({
        type: z.literal('patrolling'),
        path: z
          .array(pairSchema)
          .min(2)
          .max(64)
          .describe('Cells a step apart. It walks there and back, or round and round if the last is the first.'),
      })
      .meta({ id: 'StealthPatrollingPost', description: 'Walks a path, lighting the cells ahead and to its right.' }),
    z
      .strictObject({
        type: z.literal('mirror'),
        ...placeShape,
        turn: bendSchema.optional().describe('Clockwise (the default) or anticlockwise.'),
      })
      .meta({ id: 'StealthMirrorPost', description: 'Bends beams by a quarter turn. Its own cell is always lit.' }),
    z
      .strictObject({
        type: z.literal('chaser'),
        ...placeShape,
        radius: optionalInt(1, 6, 'How near it senses the player: 3 by default.'),
      })
      .meta({ id: 'StealthChaserPost', description: 'Walks towards a player who is near, and otherwise home.' }),
    z
      .strictObject({
        type: z.literal('sniper'),
        ...placeShape,
        facing,
        cadence: optionalInt(0, 8, 'Turns between quarter turns clockwise: 2 by default, and 0 for never.'),
      })
      .meta({ id: 'StealthSniperPost', description: 'Its beam runs to the next wall.' }),
    z
      .strictObject({
        type: z.literal('suspicion'),
        ...placeShape,
        range: optionalInt(1, 6, 'How near it senses the player: 3 by default.'),
      })
      .meta({ id: 'StealthSuspicionPost', description: 'Catches a player who ends two turns running in its range.' }),
  ])
  .meta({ id: 'StealthPost', description: 'A guard as a layout posts it.' });
export type Post = z.infer<typeof postSchema>;

export const layoutSchema = z
  .strictObject({
    grid: z
      .array(z.string().min(3).max(MAX_SIZE))
      .min(3)
      .max(MAX_SIZE)
      .describe(
        'Rows of equal length: `.` floor, `#` wall, one `S` start, one `G` goal, `a` `b` `c` keys, `A` `B` `C` their ' +
          'doors, `^` `>` `v` `<` one-way tiles, `~` decay.',
      ),
    guards: z.array(postSchema).max(10).optional().describe('None by default. Their order has no effect on play.'),
    stones: optionalInt(0, 5, 'How many the player may throw: 0 by default.'),
    allowUndo: z.boolean().optional().describe('True by default.'),
    allowPreview: z.boolean().optional().describe('True by default.'),
    decayAll: z.boolean().optional().describe('True makes every cell but a wall a decay cell too.'),
    princess: z.boolean().optional().describe('True sends a wave of light from the goal, so that nobody can win.'),
    par: optionalInt(1, 999, 'Turns for three stars. By default the shortest win plus 2, if the solver finds it.'),
  })
  .meta({ id: 'StealthLayout', description: 'A level of your own.' });
export type Layout = z.infer<typeof layoutSchema>;
