export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `bulls-and-cows` as "Bulls and cows". */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
