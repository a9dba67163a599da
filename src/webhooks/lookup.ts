import { lookup, Resolver } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { codeOf } from '../db/errors.ts';
import { isLocalName, type MayCall } from './addresses.ts';

export type Resolve = (host: string) => Promise<string[]>;

export class RefusedAddress extends Error {}

const NO_SUCH_NAME = ['ENOTFOUND', 'ENODATA'];
/** There is no name server, as in a container that has only a hosts file. */
const NO_SERVER = 'ECONNREFUSED';

const askSystem: Resolve = async (host) => (await lookup(host, { all: true })).map(({ address }) => address);

/**
 * Asks DNS directly. The system's lookup runs on two threads for the whole process, so a few names whose servers never
 * answer would hold up every other. It is asked only once DNS has no such name, for the hosts file and search domains.
 */
export function hostResolver(
  dns: Record<'resolve4' | 'resolve6', Resolve> = new Resolver({ timeout: 2000, tries: 2 }),
  system = askSystem,
): Resolve {
  return async (host) => {
    if (isLocalName(host)) return system('localhost');
    const answers = await Promise.allSettled([dns.resolve4(host), dns.resolve6(host)]);
    const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (found.length > 0) return found;
    const errors = answers.flatMap((answer): unknown[] => (answer.status === 'rejected' ? [answer.reason] : []));
    const failure = errors.find((error) => ![...NO_SUCH_NAME, NO_SERVER].includes(codeOf(error)));
    return failure === undefined ? system(host) : Promise.reject(failure);
  };
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
export function guardedLookup(mayCall: MayCall, resolve: Resolve): LookupFunction {
  return (host, { all }, done) => {
    resolve(host).then(
      (addresses) => {
        const allowed = addresses.filter(mayCall).map((address) => ({ address, family: isIP(address) }));
        const [first] = allowed;
        if (first === undefined) done(new RefusedAddress(), '');
        else done(null, all ? allowed : first.address, first.family);
      },
      (error: Error) => done(error, ''),
    );
  };
}
