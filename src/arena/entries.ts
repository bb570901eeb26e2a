// What a folder of submissions holds, and how each is built and started.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Child, type Launch } from './child.js';
import type { Jail } from './jail.js';
import type { Fault } from './program.js';

type Argv = Launch['argv'];

const INTERPRETERS: Readonly<Record<string, string | undefined>> = { '.py': 'python3', '.js': 'node' };
const BUILD_TIME = 60_000;

export interface Entry {
  readonly name: string;
  /** A source file, or a folder. */
  readonly path: string;
  /** In a folder: `run`, its C files, or the one file to interpret. */
  readonly sources?: readonly string[];
}

const isLitter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX' || name === '__pycache__';
const endingOf = (name: string): string => extname(name).toLowerCase();
const isSource = (name: string): boolean => endingOf(name) === '.c' || endingOf(name) in INTERPRETERS;

/** Links are left out, since one could lead to a classmate's work, and so are names that are not UTF-8. */
function contentsOf(folder: string): { files: string[]; folders: string[] } {
  const items = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !isLitter(name) && existsSync(join(folder, name)),
  );
  const names = (kind: 'isFile' | 'isDirectory'): string[] =>
    items.flatMap((item) => (item[kind]() ? item.name : [])).sort();
  return { files: names('isFile'), folders: names('isDirectory') };
}

export function findEntries(folder: string): { entries: Entry[]; skipped: string[] } {
  const { files, folders } = contentsOf(folder);
  const found = readdirSync(folder)
    .sort()
    .map((name) => {
      const path = join(folder, name);
      const entry = folders.includes(name) ? entryIn(path) : files.includes(name) && isSource(name) && { path };
      return { name: name.normalize(), entry };
    });
  return {
    entries: found.flatMap(({ name, entry }) => (entry ? { name, ...entry } : [])),
    skipped: found.flatMap(({ name, entry }) => (entry ? [] : name)),
  };
}

/** A course's site often gives each student a folder, and puts their work in another inside it. */
function entryIn(path: string): Omit<Entry, 'name'> | undefined {
  const { files, folders } = contentsOf(path);
  const all = files.filter(isSource);
  if (files.includes('run')) return { path, sources: ['run'] };
  if (all.length === 0) return folders.length === 1 ? entryIn(join(path, folders.join())) : undefined;
  if (all.length === 1 || all.every((name) => endingOf(name) === '.c')) return { path, sources: all };
  const main = all.find((name) => /^(main|bot)\./i.test(name));
  return main ? { path, sources: [main] } : undefined;
}

/** A lone file is copied to `main`, since its own name may be a library's. */
function sourcesOf({ path, sources }: Entry): string[] {
  return (sources ?? [`main${endingOf(path)}`]).map((name) => `./${name}`);
}

function commandsOf(entry: Entry): { build?: Argv; run: Argv } {
  const [first = '', ...others] = sourcesOf(entry);
  const interpreter = INTERPRETERS[endingOf(first)];
  // An archive often loses the right to execute.
  if (first === './run') return { build: ['chmod', '-R', 'u+x', '.'], run: [first] };
  if (interpreter) return { run: [interpreter, first] };
  return { build: ['cc', '-O2', '-Wfatal-errors', '-o', '.built', '-xc', first, ...others, '-lm'], run: ['./.built'] };
}

/** The commands that must work for some entries to have a fair chance. */
export function checksFor(entries: readonly Entry[]): Argv[] {
  const tools = entries.flatMap((entry) => {
    const { build, run } = commandsOf(entry);
    if (run[0] !== './run') return (build ?? run)[0];
    return readFileSync(join(entry.path, 'run'), 'latin1').includes('dotnet ') ? 'dotnet' : [];
  });
  return [...new Set(tools)].map((tool) => [tool, tool === 'dotnet' ? '--list-runtimes' : '--version']);
}

/** Copies an entry into an empty folder, and builds it there. */
export async function prepare(entry: Entry, home: string, jail: Jail): Promise<Launch | Fault> {
  const failed = (detail: string, stderr: string): Fault => ({ cause: 'build', question: '', detail, stderr });
  const { build, run } = commandsOf(entry);
  try {
    mkdirSync(home);
    cpSync(entry.path, join(home, entry.sources ? '' : sourcesOf(entry).join()), {
      recursive: true,
      verbatimSymlinks: true,
    });
    if (run[0] === './run') mendScript(join(home, 'run'));
  } catch (error) {
    return failed('', String(error));
  }
  if (build) {
    const child = new Child(jail(home, build, true));
    child.endInput();
    await child.until(() => false, BUILD_TIME);
    child.kill();
    if (child.ending !== '0') return failed(child.ending ?? '', child.stderr);
  }
  return jail(home, run, false);
}

/** No shell runs a script as Windows saves it. */
function mendScript(path: string): void {
  const bytes = readFileSync(path);
  if (bytes.includes(0)) return;
  rmSync(path);
  writeFileSync(path, new TextDecoder().decode(bytes).replaceAll('\r\n', '\n'));
}
