import type { Options } from '../../games/stealth/game.ts';
import { stealth as rules } from '../../games/stealth/index.ts';
import type { Move } from '../../games/stealth/moves.ts';
import { type Figures, scoring } from '../../games/stealth/scoring.ts';
import { result, type View } from '../../games/stealth/view.ts';
import type { Kind } from '../kind.ts';

/** Every level is open, as it is for a guest on the server. */
export const stealth: Kind<Options, Move, View, ReturnType<typeof result>, Figures> = { ...rules, result, scoring };
