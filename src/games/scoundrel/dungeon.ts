export const MAX_HEALTH = 20;
export const ROOM_SIZE = 4;
/** What a weapon with no kill may strike: the strongest monster there is. */
export const FULL_REACH = 14;

export const WEAPON_RULES = ['weaker', 'weaker-or-equal'] as const;
export type WeaponRule = (typeof WEAPON_RULES)[number];

/** The strongest monster that a weapon may strike after a kill of this value. */
export function reachAfter(kill: number, rule: WeaponRule): number {
  return rule === 'weaker' ? kill - 1 : kill;
}
