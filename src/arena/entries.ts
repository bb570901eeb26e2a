// What a folder of submissions holds, and how each is built and started.
import { cpSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Child, type Launch } from './child.js';
import type { Jail } from './jail.js';
import type { Fault } from './program.js';

type Argv = Launch['argv'];

/** By the file's ending. The file itself is copied to `main`, since its own name may hold anything. */
const LANGUAGES: Readonly<Record<string, { readonly build?: Argv; readonly run: Argv } | undefined>> = {
  '.py': { run: ['python3', 'main.py'] },
  '.js': { run: ['node', 'main.js'] },
  '.c': { build: ['cc', '-O2', '-o', 'main', 'main.c', '-lm'], run: ['./main'] },
};
const BUILD_TIME = 60_000;

export interface Entry {
  readonly name: string;
  /** A source file, or a folder with `run`. */
  readonly path: string;
}

const isLitter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX' || name === '__pycache__';
const languageOf = (path: string): (typeof LANGUAGES)[string] => LANGUAGES[extname(path).toLowerCase()];

/** Links are skipped, since one could lead to a classmate's work. */
export function findEntries(folder: string): { entries: Entry[]; skipped: string[] } {
  const found = readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map((item) => {
      const path = join(folder, item.name);
      const source = item.isDirectory() ? entryIn(path) : item.isFile() && languageOf(path) && path;
      return { name: item.name.normalize(), path: (!isLitter(item.name) && source) || '' };
    });
  return { entries: found.filter(({ path }) => path), skipped: found.flatMap(({ name, path }) => (path ? [] : name)) };
}

/** A course's site often gives each student a folder, with their one file in it. */
function entryIn(folder: string): string | undefined {
  if (existsSync(join(folder, 'run'))) return folder;
  const [only, other] = readdirSync(folder, { withFileTypes: true }).filter(
    (item) => item.isFile() && !isLitter(item.name) && languageOf(item.name),
  );
  return only && !other ? join(folder, only.name) : undefined;
}

/** The programs that some entries need. */
export function toolsFor(entries: readonly Entry[]): string[] {
  const languages = entries.flatMap(({ path }) => (statSync(path).isFile() && languageOf(path)) || []);
  return [...new Set(languages.map(({ build, run }) => (build ?? run)[0]))];
}

/** Copies an entry into an empty folder, and builds it there. */
export async function prepare({ path }: Entry, home: string, jail: Jail): Promise<Launch | Fault> {
  const failed = (detail: string, stderr: string): Fault => ({ cause: 'build', question: '', detail, stderr });
  const language = statSync(path).isFile() ? languageOf(path) : undefined;
  try {
    mkdirSync(home);
    const copy = language ? join(home, `main${extname(path).toLowerCase()}`) : home;
    cpSync(path, copy, { recursive: true, verbatimSymlinks: true });
  } catch (error) {
    return failed('', String(error));
  }
  // An archive often loses the right to execute.
  const { build, run } = language ?? { build: ['chmod', 'u+x', 'run'], run: ['./run'] };
  if (build) {
    const child = new Child(jail(home, build, true));
    child.endInput();
    await child.until(() => false, BUILD_TIME);
    child.kill();
    if (child.ending !== '0') return failed(child.ending ?? '', child.stderr);
  }
  return jail(home, run, false);
}
