// Runs a command with ZOMBIES_TEST_POSTGRES set to a throw-away server. Usage: node .ci/with-postgres.js npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from '../test/support/cluster.js';

const [command, ...args] = process.argv.length > 2 ? process.argv.slice(2) : ['npm', 'test'];
const cluster = await startCluster({ fsync: 'off', full_page_writes: 'off', max_connections: 300 });
const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, ZOMBIES_TEST_POSTGRES: cluster.url() } });
process.on('exit', () => child.kill());
const [code] = await once(child, 'exit');
process.exitCode = code ?? 1;
