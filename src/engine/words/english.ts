import words from '../../../data/english-2.json' with { type: 'json' };
import type { WordList } from '../kind.ts';

/** The server's dictionary `english`. Its licence is in data/NOTICES.txt. */
export const english: WordList = { ...words, name: 'english' };
