import { catalogue } from '../../../lib/messages.ts';
import type { InEveryLanguage } from '../../../text/languages.ts';
import { en, type Words } from './en.ts';
import { es } from './es.ts';
import { vi } from './vi.ts';

export const messages = catalogue<Words>('waving-hands', { en, es, vi } satisfies InEveryLanguage<Words>);
