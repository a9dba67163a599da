// What poolers do to the settings that a connection brings. All else passes through, on loopback.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

const ALWAYS_TAKEN = ['user', 'database', 'client_encoding', 'application_name'];
/** A startup message's length and protocol come before its settings. */
const HEAD = 8;

export async function startPooler(databaseUrl: string, settings: 'dropped' | 'refused') {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const server = createServer((near) =>
    near.once('data', (startup) => {
      const given = startup.toString('utf8', HEAD).match(/[^\0]+\0[^\0]*\0/g) ?? [];
      const taken = given.filter((setting) => ALWAYS_TAKEN.includes(setting.split('\0')[0]));
      if (settings === 'refused' && taken.length < given.length) {
        const refusal = Buffer.from('E....SFATAL\0C08P01\0Munsupported startup parameter\0\0');
        refusal.writeInt32BE(refusal.length - 1, 1);
        return void near.end(refusal);
      }
      const passed = Buffer.concat([startup.subarray(0, HEAD), Buffer.from(`${taken.join('')}\0`)]);
      passed.writeInt32BE(passed.length);
      const far = connect(target);
      far.write(passed);
      pipeline(near, far, near, () => {});
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, close: () => server.close() };
}
