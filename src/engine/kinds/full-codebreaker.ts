import { hints } from '../../games/codebreaker/hints.ts';
import { picture } from '../../games/codebreaker/picture/index.ts';
import { type Codebreaker, codebreaker } from './codebreaker.ts';

/** Codebreaker with hints and pictures, which make a bundle much larger. Either kind restores the other's games. */
export const fullCodebreaker: Codebreaker = { ...codebreaker, hints, picture };
