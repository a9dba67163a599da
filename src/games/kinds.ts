import { codebreaker } from './codebreaker/index.ts';
import type { Rules } from './rules.ts';

/** The registry. A new kind is a folder and one line here. */
export const kinds: readonly Rules[] = [codebreaker];
