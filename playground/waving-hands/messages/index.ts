import { en as gameEn } from '../../../src/games/waving-hands/messages/en.ts';
import { es as gameEs } from '../../../src/games/waving-hands/messages/es.ts';
import { vi as gameVi } from '../../../src/games/waving-hands/messages/vi.ts';
import { catalogue } from '../../frame/language.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { vi } from './vi.ts';

export const words = catalogue({ en, es, vi });

/** The game's own catalogue, so that spells, monsters and events are worded as on its other boards. */
export const gameWords = catalogue({ en: gameEn, es: gameEs, vi: gameVi });
