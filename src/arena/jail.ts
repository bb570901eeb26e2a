// Where other people's code is built and run.
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { execa } from 'execa';
import type { Launch } from './child.js';

/** How to run a command in an entry's own folder. What it writes there need last only if it is `building`. */
export type Jail = (home: string, argv: Launch['argv'], building: boolean) => Launch;

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];
const MB = 2 ** 20;
/** A run gets a copy of its folder in memory, so it may write there and can't fill the disk. */
const IN_A_COPY = ['sh', '-c', 'cp -a /entry /tmp/entry && cd /tmp/entry && exec "$@"', 'sh'];
const LIMITS = ['prlimit', `--data=${1024 * MB}`, `--fsize=${256 * MB}`, '--nproc=256', '--core=0', '--'];

function onPath(name: string): string | undefined {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  return found && realpathSync(found);
}

/** The interpreters that the caller would get, by name, and the paths that they need. */
async function findTools(): Promise<{ programs: Record<string, string | undefined>; paths: string[] }> {
  // What is on the path may only be a version manager's stand-in.
  const asking = ['-I', '-c', 'import os, sys; print(os.path.realpath(sys.executable))'];
  const { stdout: python3 } = await execa('python3', asking, { reject: false });
  const [node, dotnet] = [realpathSync(process.execPath), onPath('dotnet')];
  const withLibraries = (file: string): string[] => [file, join(file, '../../lib')];
  return {
    programs: { python3: python3 || undefined, python: python3 || undefined, node, dotnet },
    paths: [...[python3, node].filter(Boolean).flatMap(withLibraries), ...(dotnet ? [dirname(dotnet)] : [])],
  };
}

/** Nothing in it is the caller's. */
function environment(PATH: string, HOME: string): Record<string, string> {
  return { PATH, HOME, LANG: 'C.UTF-8', PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' };
}

/** No network, and no files but the entry's, the system's and the interpreters'. `secret` folders are hidden even there. */
export async function bubblewrap(secret: readonly string[]): Promise<Jail> {
  const { programs, paths } = await findTools();
  const visible = [...SYSTEM, ...paths];
  const isWithin = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);
  const hidden = secret
    .map((path) => realpathSync(path))
    .filter((path) => visible.some((one) => isWithin(path, one)) && !visible.some((one) => isWithin(one, path)));
  const walls = [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--size', String(256 * MB), '--tmpfs', '/tmp'],
    ...visible.flatMap((path) => ['--ro-bind-try', path, path]),
    ...Object.entries(programs).flatMap(([name, path]) => (path ? ['--symlink', path, `/tools/${name}`] : [])),
    ...hidden.flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
  ];
  const [bwrap, env] = [onPath('bwrap') ?? 'bwrap', environment('/tools:/usr/local/bin:/usr/bin:/bin', '/tmp')];
  return (home, argv, building) => ({
    argv: [
      ...([bwrap, ...walls, building ? '--bind' : '--ro-bind', home, '/entry', '--chdir', '/entry'] as const),
      ...['--remount-ro', '/dev', '--remount-ro', '/', ...LIMITS, ...(building ? [] : IN_A_COPY), ...argv],
    ],
    env,
  });
}

/** The caller's own container: their command runs in the entry's folder, with the entry's command after it. */
export function wrappedIn(command: string): Jail {
  return (cwd, argv) => ({ argv: ['/bin/sh', '-c', `${command} "$@"`, 'sh', ...argv], cwd });
}

export async function trusting(): Promise<Jail> {
  const { programs } = await findTools();
  return (cwd, [file, ...args]) => ({
    argv: [programs[file] ?? file, ...args],
    cwd,
    env: environment(process.env.PATH ?? '', cwd),
  });
}

/** Why a command does not run in a jail, if it does not. */
export async function troubleWith(jail: Jail, home: string, command: Launch['argv']): Promise<string | undefined> {
  const {
    argv: [file, ...args],
    cwd,
    env,
  } = jail(home, command, false);
  const { failed, stderr, shortMessage, code } = await execa(file, args, {
    cwd,
    env,
    extendEnv: !env,
    reject: false,
    stdin: 'ignore',
    timeout: 120_000,
  });
  return failed ? stderr || code || shortMessage : undefined;
}
