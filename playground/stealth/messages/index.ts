import { catalogue } from '../../frame/language.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { vi } from './vi.ts';

export const words = catalogue({ en, es, vi });
