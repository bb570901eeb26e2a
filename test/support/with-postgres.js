// Runs a command with ZOMBIES_TEST_POSTGRES set to a throw-away server, unless it names one already.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './cluster.js';

const [command, ...args] = process.argv.slice(2);
process.env.ZOMBIES_TEST_POSTGRES ||= (
  await startCluster({ fsync: 'off', full_page_writes: 'off', max_connections: 300 })
).url();
const child = spawn(command, args, { stdio: 'inherit' });
process.on('exit', () => child.kill());
const [code] = await once(child, 'exit');
process.exitCode = code ?? 1;
