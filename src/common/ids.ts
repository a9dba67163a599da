import { hash, randomFillSync } from 'node:crypto';

const ID_BYTES = 16;
const ID_LENGTH = 25;
export const ID_PATTERN = /^[0-9a-z]{25}$/;

// One call to the system serves many ids.
const entropy = Buffer.alloc(ID_BYTES * 256);
let spent = entropy.length;

/** 128 random bits as lower-case letters and digits: safe in a URL and a shell, and one double-click selects it. */
export function randomId(): string {
  if (spent === entropy.length) {
    randomFillSync(entropy);
    spent = 0;
  }
  spent += ID_BYTES;
  return BigInt(`0x${entropy.toString('hex', spent - ID_BYTES, spent)}`)
    .toString(36)
    .padStart(ID_LENGTH, '0');
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}
