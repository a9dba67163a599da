import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first program of any of these names, on the PATH or else in the further folders. */
export function findProgram(names: readonly string[], further: readonly string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter), ...further]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(canRun);
}
