import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';

/**
 * The address by which a caller is rate limited. A client writes the front of X-Forwarded-For itself, so only what our
 * own proxies added is believed.
 */
export function addressOf(peer: string | undefined, forwardedFor: string | undefined, proxies: number): string {
  const hops = proxies === 0 ? [] : (forwardedFor?.split(',').slice(-proxies) ?? []);
  // Some proxies add the port.
  const address = ((hops[0]?.trim() || peer) ?? 'unknown').replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!isIPv6(address) || !ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  // One IPv6 customer has a whole /64.
  return parsed.isIPv4MappedAddress() ? parsed.toIPv4Address().toString() : parsed.parts.slice(0, 4).join(':');
}
