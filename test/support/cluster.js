// A throw-away PostgreSQL server on loopback, for CI, the benchmark and the soak.
import { execFile, execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Debian keeps the server's programs off the path, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

function programs() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((one) => join(DEBIAN, one, 'bin'))];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found)
    throw new Error('PostgreSQL’s initdb was not found. Install PostgreSQL, or put its programs on the PATH.');
  // The path may have links to only some of them.
  return dirname(realpathSync(join(found, 'initdb')));
}

/** The first of `count` free ports in a row. They are below 32768, where no outgoing connection will take one. */
export async function freePort(count = 1) {
  const port = randomInt(20_000, 32_000);
  const servers = Array.from({ length: count }, (_, index) => createServer().listen(port + index, '127.0.0.1'));
  const tries = await Promise.allSettled(servers.map((server) => once(server, 'listening')));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  const refusal = tries.find(({ status }) => status === 'rejected')?.reason;
  if (refusal && refusal.code !== 'EADDRINUSE') throw refusal;
  return refusal ? freePort(count) : port;
}

/** Starts a server with the default settings but for those given. `remove` stops it and deletes its files. */
export async function startCluster(settings = {}, prepare = undefined) {
  const bin = programs();
  const folder = mkdtempSync(join(tmpdir(), 'zombies-postgres-'));
  // PostgreSQL refuses to run as root.
  const [uid, gid] =
    process.getuid() === 0 ? ['-u', '-g'].map((id) => Number(execFileSync('id', [id, 'postgres']))) : [];
  if (uid) chownSync(folder, uid, gid);
  const options = { uid, gid, cwd: folder, env: { PATH: process.env.PATH, PGDATA: join(folder, 'data') } };
  const port = await freePort();
  const flags = Object.entries({ port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings });
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, options);
  const cluster = {
    url: (database = 'postgres') => `postgres://postgres@127.0.0.1:${port}/${database}`,
    create: (database) => run('createdb', `--maintenance-db=${cluster.url()}`, database),
    start: () => run('pg_ctl', 'start', '-l', 'log', '-o', flags.map((flag) => `-c ${flag.join('=')}`).join(' ')),
    /** An `immediate` stop is a crash, from which the next start recovers. */
    stop: (mode) => run('pg_ctl', 'stop', '-m', mode),
    remove() {
      process.off('exit', cluster.remove);
      try {
        if (existsSync(join(folder, 'data', 'postmaster.pid')))
          execFileSync(join(bin, 'pg_ctl'), ['stop', '-m', 'immediate'], options);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
  // The server would outlive this process, and a signal alone fires no `exit`.
  process.on('exit', cluster.remove);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  await prepare?.(join(folder, 'data'), options);
  await cluster.start();
  return cluster;
}
