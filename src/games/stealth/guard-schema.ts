import * as z from 'zod';
import { bendSchema, directionSchema, pairSchema, placeShape } from './layout-schema.ts';

const facing = directionSchema.describe('Where it looks now.');

export const guardSchema = z
  .discriminatedUnion('type', [
    z
      .object({
        type: z.literal('static'),
        ...placeShape,
        radius: z.int().describe('The aura at its widest.'),
        aura: z.int().describe('How far it lights now. It drops by 1 a turn to -1, which is dark, then starts again.'),
      })
      .meta({ id: 'StealthStaticGuard', description: 'Lights a diamond that shrinks and flares.' }),
    z
      .object({ type: z.literal('rotating'), ...placeShape, facing })
      .meta({ id: 'StealthRotatingGuard', description: 'Turns clockwise every turn, with a beam of five cells.' }),
    z
      .object({
        type: z.literal('blinking'),
        ...placeShape,
        on: z.boolean().describe('Whether it is lit now. It flips every turn.'),
        cells: z.array(pairSchema).describe('What it lights while on.'),
      })
      .meta({ id: 'StealthBlinkingGuard', description: 'Lights its cells every other turn.' }),
    z
      .object({
        type: z.literal('patrolling'),
        ...placeShape,
        facing,
        path: z.array(pairSchema).describe('Its beat. If the last cell is the first, it goes round and pauses there.'),
        index: z.int().describe('The entry of `path` on which it stands.'),
        forward: z.boolean().describe('False while it is on its way back along an open path.'),
      })
      .meta({
        id: 'StealthPatrollingGuard',
        description: 'Lights its own cell, the one ahead and the one to its right.',
      }),
    z
      .object({
        type: z.literal('mirror'),
        ...placeShape,
        turn: bendSchema.describe('Which way it bends a beam: clockwise or anticlockwise.'),
      })
      .meta({ id: 'StealthMirrorGuard', description: 'Bends beams. Its own cell is always lit.' }),
    z
      .object({
        type: z.literal('chaser'),
        ...placeShape,
        facing,
        radius: z.int().describe('How near it senses the player, through walls.'),
        home: pairSchema.describe('Where it goes when it senses nobody, as `[row, col]`.'),
      })
      .meta({ id: 'StealthChaserGuard', description: 'Lights its own cell and the one ahead.' }),
    z
      .object({
        type: z.literal('sniper'),
        ...placeShape,
        facing,
        cadence: z.int().describe('Turns between quarter turns clockwise, or 0 for never.'),
        held: z.int().describe('Turns since it last turned. It turns when this would reach `cadence`.'),
      })
      .meta({ id: 'StealthSniperGuard', description: 'Its beam runs to the next wall.' }),
    z
      .object({
        type: z.literal('suspicion'),
        ...placeShape,
        range: z.int().describe('How near it senses the player, through walls.'),
        tier: z.int().describe('0 is calm, 1 is alert, and at 2 it lights its whole range.'),
      })
      .meta({ id: 'StealthSuspicionGuard', description: 'Catches a player who ends two turns running in its range.' }),
  ])
  .meta({ id: 'StealthGuard', description: 'A guard, with its place and phase now.' });

export type Guard = Readonly<z.infer<typeof guardSchema>>;
export type GuardOf<Type extends Guard['type']> = Extract<Guard, { type: Type }>;
