import { hash, randomBytes } from 'node:crypto';

const ID_BYTES = 16;
const ID_LENGTH = 25;
export const ID_PATTERN = /^[0-9a-z]{25}$/;

/** 128 random bits as lower-case letters and digits: safe in a URL and a shell, and one double-click selects it. */
export function randomId(): string {
  return BigInt(`0x${randomBytes(ID_BYTES).toString('hex')}`)
    .toString(36)
    .padStart(ID_LENGTH, '0');
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}
