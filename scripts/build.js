// Installs and builds whatever is missing or out of date. It needs nothing but Node.
import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Progress goes to stderr, so that stdout holds only what the game or npm prints.
const shown = { stdio: ['ignore', 2, 2] };
const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const TSC = 'node_modules/typescript/bin/tsc';
const BUILT = 'dist/.built';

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

const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
if (['tsconfig.json', 'src', ...sources].some((path) => changedAt(path) >= changedAt(BUILT))) {
  console.error('Building.');
  rmSync('dist', { recursive: true, force: true });
  // Checking the types would double the time, and is `npm run typecheck`'s job.
  for (const project of ['.', 'src/sandbox/page'])
    execFileSync(process.execPath, [TSC, '--noCheck', '-p', project], shown);
  for (const file of ['index.html', 'style.css']) cpSync(`src/sandbox/page/${file}`, `dist/sandbox/page/${file}`);
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(BUILT, '');
}
