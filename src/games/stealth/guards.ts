import { itemAt } from '../../lib/lists.ts';
import { ahead, type Cell, CLOCKWISE, cellOf, directionTo, distance, isSameCell, pairOf } from './cells.ts';
import type { Guard, GuardOf } from './guard-schema.ts';
import type { Post } from './layout-schema.ts';
import type { Router } from './route.ts';

/** The tier at which a suspicion guard lights up. */
export const ALARM = 2;

/** The guard at turn 0. */
export function guardOf(post: Required<Post>): Guard {
  switch (post.type) {
    case 'static':
      return { ...post, aura: post.radius };
    case 'patrolling': {
      const first = cellOf(itemAt(post.path, 0));
      return { ...post, ...first, facing: directionTo(first, cellOf(itemAt(post.path, 1))), index: 0, forward: true };
    }
    case 'chaser':
      return { ...post, facing: 'up', home: pairOf(post) };
    case 'sniper':
      return { ...post, held: 0 };
    case 'suspicion':
      return { ...post, tier: 0 };
    default:
      return post;
  }
}

/** Stepping onto the cell of a guard that walks loses, even as it walks away. */
export function walks(guard: Guard): boolean {
  return guard.type === 'patrolling' || guard.type === 'chaser';
}

/** How near the player must be to affect the guard's update, or -1 if they never do. */
export function senseOf(guard: Guard): number {
  if (guard.type === 'chaser') return guard.radius;
  return guard.type === 'suspicion' ? guard.range : -1;
}

/** The guard after a turn that the player ends on this cell. */
export function updated(guard: Guard, player: Cell, route: Router): Guard {
  const senses = distance(guard, player) <= senseOf(guard);
  switch (guard.type) {
    case 'static':
      return { ...guard, aura: guard.aura < 0 ? guard.radius : guard.aura - 1 };
    case 'rotating':
      return { ...guard, facing: CLOCKWISE[guard.facing] };
    case 'blinking':
      return { ...guard, on: !guard.on };
    case 'patrolling':
      return patrolled(guard);
    case 'mirror':
      return guard;
    case 'chaser': {
      const facing = route(guard, senses ? player : cellOf(guard.home));
      return facing === null ? guard : { ...guard, ...ahead(guard, facing), facing };
    }
    case 'sniper': {
      if (guard.cadence === 0) return guard;
      const held = (guard.held + 1) % guard.cadence;
      return { ...guard, held, facing: held === 0 ? CLOCKWISE[guard.facing] : guard.facing };
    }
    case 'suspicion':
      return { ...guard, tier: senses ? Math.min(guard.tier + 1, ALARM) : Math.max(guard.tier - 1, 0) };
  }
}

export function isLoop({ path }: GuardOf<'patrolling'>): boolean {
  return isSameCell(cellOf(itemAt(path, 0)), cellOf(itemAt(path, path.length - 1)));
}

export function patrolled(guard: GuardOf<'patrolling'>): GuardOf<'patrolling'> {
  const last = guard.path.length - 1;
  const loops = isLoop(guard);
  if (loops && guard.index === last) return { ...guard, index: 0 };
  const index = guard.index + (guard.forward ? 1 : -1);
  const cell = cellOf(itemAt(guard.path, index));
  const forward = loops || index === 0 || (guard.forward && index < last);
  return { ...guard, ...cell, facing: directionTo(guard, cell), index, forward };
}
