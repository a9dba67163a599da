import { readFileSync } from 'node:fs';

export const VERSION: string = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

/** Whether this is running as TypeScript under a loader, as in tests, and not from the build. */
export const FROM_SOURCE = import.meta.url.endsWith('.ts');
