export const FULL_HEALTH = 15;
/** A duel still going after this turn is a draw. */
export const LAST_TURN = 500;
