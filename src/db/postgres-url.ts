// The driver parses the URL. This only asks what it found.
import postgres from 'postgres';

export type Options = postgres.Options<Record<string, never>>;

/** Those of our defaults that the operator has not set. The driver would let ours win over the URL and the environment. */
export function unlessGiven(url: string, defaults: Options): Options {
  const query = new URLSearchParams(/\?[^#]*/.exec(url)?.[0]);
  const isGiven = (name: string): boolean => query.has(name) || Boolean(process.env[`PG${name.toUpperCase()}`]);
  // TLS has several names, and a certificate in the URL turns it on too.
  const isTlsGiven = isGiven('sslmode') || Boolean(postgres(url).options.ssl);
  return Object.fromEntries(
    Object.entries(defaults).filter(([name]) => !isGiven(name) && !(name === 'ssl' && isTlsGiven)),
  );
}

/** The servers and the database, without the user or the password. */
export function placeOf(url: string): string {
  const { host: hosts, port: ports, database } = postgres(url).options;
  const servers = hosts.map((host, index) => `${host.includes(':') ? `[${host}]` : host}:${ports[index]}`);
  return `${servers.join()}/${database}`;
}
