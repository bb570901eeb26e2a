import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from './cluster.js';
import { eventually, scratchFolder } from './discord.js';

/** A test's database behind PgBouncer, with few connections to the server, and each replaced after a second. */
export async function poolerTo(database, mode = 'transaction') {
  const [target, port, folder] = [new URL(database), await freePort(), scratchFolder()];
  chmodSync(folder, 0o755);
  const settings = {
    ...{ listen_addr: '127.0.0.1', listen_port: port, unix_socket_dir: '', auth_type: 'any' },
    ...{ pool_mode: mode, default_pool_size: 4, server_round_robin: 1, server_lifetime: 1 },
    // It refuses to run as root.
    ...(process.getuid() === 0 && { user: 'nobody' }),
  };
  const password = target.password && `password=${target.password}`;
  writeFileSync(
    join(folder, 'pooler.ini'),
    [
      `[databases]\n* = host=${target.hostname} port=${target.port || 5432} user=${target.username} ${password}\n[pgbouncer]`,
      ...Object.entries(settings).map((entry) => entry.join(' = ')),
    ].join('\n'),
  );
  const child = spawn('pgbouncer', [join(folder, 'pooler.ini')], { env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  await once(child, 'spawn');
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  onTestFinished(() => child.kill('SIGKILL'));
  await eventually(() => expect(log).toContain('process up'));
  return Object.assign(new URL(database), { host: `127.0.0.1:${port}` }).href;
}
