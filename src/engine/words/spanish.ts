import words from '../../../data/spanish-1.json' with { type: 'json' };
import type { Dictionary } from '../../games/dictionary.ts';
import type { WordList } from '../kind.ts';

// TypeScript widens the strings and pairs of a JSON file's orthography.
const dictionary = words as unknown as Dictionary;

/** The server's dictionary `spanish`. Its licence is in data/NOTICES.txt. */
export const spanish: WordList = { ...dictionary, name: 'spanish' };
