import { statfs } from 'node:fs/promises';

/** Whether the disk that holds a folder has so much free. Where the system cannot say, it is taken to. */
export function hasRoom(folder: string, megabytes: number): Promise<boolean> {
  return statfs(folder).then(
    ({ bavail, bsize, blocks }) => blocks === 0 || bavail * bsize >= megabytes * 2 ** 20,
    () => true,
  );
}
