// What outlasts a reload. Where the browser bars storage, it lasts as long as the page.

/** The page is served at Umpire's root, whatever that is mounted under. */
export const BASE_URL = location.origin + location.pathname.replace(/\/+$/, '');

const unsaved = new Map<string, string | null>();
const keyOf = (name: string): string => `${BASE_URL} ${name}`;

export function recall(name: string): string | null {
  try {
    return unsaved.get(name) ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function remember(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  } catch {
    unsaved.set(name, value);
  }
}
