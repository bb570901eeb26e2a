import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a test's PostgreSQL database that the test can break. */
export async function proxyTo(database) {
  const target = new URL(database);
  const sockets = new Set();
  let state = 'open';
  const hangUp = () => {
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer({ noDelay: true }, (near) => {
    if (state === 'down') return near.destroy();
    const far = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    let saving = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => undefined);
      from.on('close', () => sockets.delete(from) && state !== 'silent' && to.destroy());
      from.on('data', (data) => {
        saving ||= state === 'losing' && from === near && data.includes('"seats"');
        if (saving && from === far && data.includes('COMMIT')) return proxy.down();
        if (state !== 'silent') to.write(data);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    hangUp();
  });
  const proxy = {
    url: Object.assign(new URL(database), { host: `127.0.0.1:${server.address().port}` }).href,
    /** As when the server stops. */
    down() {
      state = 'down';
      hangUp();
    },
    /** As when a cable is pulled: neither end is told. */
    silence() {
      state = 'silent';
    },
    /** Goes down once the server has committed a match, before the client hears of it. */
    loseNextCommit() {
      state = 'losing';
    },
    up() {
      hangUp();
      state = 'open';
    },
  };
  return proxy;
}
