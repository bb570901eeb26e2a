// Installs and builds whatever is missing or out of date. It needs nothing but Node.
import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Progress goes to stderr, so that stdout holds only what the game or npm prints.
const shown = { stdio: ['ignore', 2, 2] };
const TSC = 'node_modules/typescript/bin/tsc';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => readJson(`${path}/package.json`)?.version === packages[path].version);
}

// As `prepare`, this runs inside an install.
if (process.env.npm_lifecycle_event !== 'prepare' && !isInstalled()) {
  console.error('Installing packages. SQLite may have to be compiled, which takes about two minutes.');
  execSync('npm ci --include=dev', shown);
}

(await import('./message-types.js')).writeMessageTypes();
// Checking the types would double the time, and is `npm run typecheck`'s job.
execFileSync(process.execPath, [TSC, '--build', '--noCheck', '.', 'src/sandbox/page'], shown);
for (const file of ['index.html', 'style.css']) cpSync(`src/sandbox/page/${file}`, `dist/sandbox/page/${file}`);
chmodSync('dist/cli/main.js', 0o755);
