const OTHER_ROUTES = ['apps', 'events', 'games', 'groups', 'kinds', 'players'];

/** Whether a kind's routes can be served under this name. */
export function isKindName(name: string): boolean {
  return /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) && !OTHER_ROUTES.includes(name);
}
