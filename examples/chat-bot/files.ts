import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The few words that a bot may have to keep, each in a file of its own. */
export interface Files {
  load(name: 'key' | 'cursor'): string | undefined;
  store(name: 'key' | 'cursor', value: string): void;
}

export function filesIn(folder = '.umpire-bot'): Files {
  return {
    load: (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined),
    store(name, value) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'draft'), value, { mode: 0o600 });
      renameSync(join(folder, 'draft'), join(folder, name));
    },
  };
}
