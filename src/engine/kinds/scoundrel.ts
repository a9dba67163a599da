import { scoundrel as rules } from '../../games/scoundrel/index.ts';
import type { Move, Options, Result, View } from '../../games/scoundrel/schemas.ts';
import { type Figures, scoring } from '../../games/scoundrel/scoring.ts';
import { result } from '../../games/scoundrel/view.ts';
import type { Kind } from '../kind.ts';

export const scoundrel: Kind<Options, Move, View, Result, Figures> = { ...rules, result, scoring };
