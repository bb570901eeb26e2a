import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inRepo } from './support/cli.js';
import { scratchFolder } from './support/discord.js';
import { circles, readImports } from './support/imports.js';

/**
 * Everything at the top of `src`. `code` is the folders and files that it may import, and `types` those that it may
 * take only types from. Where `libraries` is given it may use no others, not even Node's.
 */
const MODULES = {
  game: { libraries: ['ini', 'fastest-levenshtein', '@exodus/bytes'] },
  analysis: { code: ['game'] },
  arena: { code: ['game', 'analysis'] },
  text: { types: ['game', 'analysis'] },
  render: { code: ['game', 'analysis', 'text'] },
  jobs: { code: ['game', 'analysis', 'render'] },
  match: { code: ['game'], types: ['text'] },
  store: {
    code: ['game', 'match', 'bot/ports.ts'],
  },
  bot: { code: ['game', 'analysis', 'text', 'render', 'match'] },
  sandbox: { code: ['text'] },
  cli: {
    code: ['game', 'analysis', 'arena', 'text', 'render', 'jobs', 'match', 'store', 'bot', 'sandbox', 'index.ts'],
  },
  'index.ts': { code: ['game', 'analysis', 'text', 'render', 'jobs'] },
};
const ONLY_IN = {
  'discord.js': 'bot',
  'better-sqlite3': 'store',
  kysely: 'store',
  pg: 'store',
  '@napi-rs/canvas': 'render',
};

const moduleOf = (file) => file.split('/')[0];

function importProblem(module, { file, library, typesOnly }, sources) {
  const { code = [], types = [], libraries } = MODULES[module];
  if (library) {
    const allowed = (ONLY_IN[library] ?? module) === module && (libraries?.includes(library) ?? true);
    return allowed ? undefined : `may not use ${library}`;
  }
  if (!file) return 'imports a computed name';
  // The command reads its version from there.
  if (module === 'cli' && file === '../package.json') return undefined;
  const isIn = (places) => places.includes(file) || places.includes(moduleOf(file));
  if (isIn(types)) return typesOnly ? undefined : `may take only types from ${file}`;
  if (!isIn([module, ...code])) return `may not import ${file}`;
  // A file that was never read could hide a circle.
  return sources.has(file) ? undefined : `imports ${file}, which is not a source file`;
}

function problemsIn(root) {
  const sources = readImports(root);
  const problems = new Set();
  for (const [file, imports] of sources) {
    const module = moduleOf(file);
    if (!Object.hasOwn(MODULES, module)) {
      problems.add(`${module} is not a listed module`);
      continue;
    }
    for (const each of imports) {
      const problem = importProblem(module, each, sources);
      if (problem) problems.add(`${file} ${problem}`);
    }
  }
  return [...problems, ...circles(sources).map((files) => `circle: ${files.join(' > ')}`)];
}

test('every module is listed, and imports run one way, types included', () => {
  expect(problemsIn(inRepo('src')).join('\n')).toBe('');
});

test('outside the kinds’ own folders, only the dispatchers and the stored formats ask which kind a match is', () => {
  const asks = /\bkind(: | [!=]== )'(table|puzzle|crowd)'|\[match\.kind\]|match\.kind\b|kind: crowd/;
  const files = [...readImports(inRepo('src')).keys()].filter(
    (file) => !/\/(table|puzzle|crowd)\//.test(file) && asks.test(readFileSync(inRepo(`src/${file}`), 'utf8')),
  );
  expect(files).toEqual([
    'bot/features/views.ts',
    'match/kinds/index.ts',
    'match/modes/index.ts',
    'store/formats/match-json.ts',
    'store/formats/old-matches.ts',
  ]);
});

test('every listed module and file exists', () => {
  const files = [...readImports(inRepo('src')).keys()];
  const listed = Object.entries(MODULES).flatMap(([name, { code = [], types = [] }]) => [name, ...code, ...types]);
  expect([...new Set(listed)].filter((name) => !files.includes(name) && !files.map(moduleOf).includes(name))).toEqual(
    [],
  );
});

describe('on a planted tree, the check', () => {
  const EMPTY = ['index.ts', 'game/game.ts', 'text/text.ts', 'match/ports.ts', 'match/queue.ts', 'bot/bot.ts'];

  function problemsWith(planted) {
    const root = scratchFolder();
    for (const [file, source] of [...EMPTY.map((file) => [file, '']), ...Object.entries(planted)]) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), source);
    }
    return problemsIn(root);
  }

  test('accepts what the table allows, and is not misled by comments, strings or two ways to one file', () => {
    expect(
      problemsWith({
        'game/a.ts': `import 'ini'; // import '../bot/bot.js';\nconst text = "import('../bot/bot.js')";`,
        'game/ai/b.ts': "import '../a.js'; import '../game.js';",
        'text/a.ts': `import type { A } from '../game/a.js'; export type * from '../game/a.js';
          type B = import('../game/a.js').B;`,
        'store/a.ts': "import 'kysely'; import '../match/ports.js'; import '../game/a.js'; import '../game/ai/b.js';",
        'cli/main.ts': "import 'node:fs'; import '../index.js'; await import('../bot/bot.js');",
      }),
    ).toEqual([]);
  });

  test.each([
    "import '../bot/bot.js';",
    'import { Bot } from "../bot/bot.js"',
    "import type { Bot } from '../bot/bot.js';",
    "import * as bot from './../game/../bot/bot.js';",
    "import bot = require('../bot/bot.js');",
    "export * from '../bot/bot.js';",
    "export type { Bot } from '../bot/bot.js';",
    'const load = () => import(`../bot/bot.js`);',
    "type Bot = import('../bot/bot.js').Bot;",
  ])('catches %s in game', (source) => {
    expect(problemsWith({ 'game/a.ts': source })).toEqual(['game/a.ts may not import bot/bot.ts']);
  });

  test.each([
    ['text/a.ts', "import { A } from '../game/game.js';", 'may take only types from game/game.ts'],
    ['text/a.ts', "import { type A } from '../game/game.js';", 'may take only types from game/game.ts'],
    ['match/a.ts', "export { A } from '../text/text.js';", 'may take only types from text/text.ts'],
    ['store/a.ts', "import '../bot/bot.js';", 'may not import bot/bot.ts'],
    ['sandbox/a.ts', "import '../game/game.js';", 'may not import game/game.ts'],
    ['index.ts', "export * from './bot/bot.js';", 'may not import bot/bot.ts'],
    ['bot/a.ts', "import 'zombies-vs-humans';", 'may not import index.ts'],
    ['cli/a.ts', "import '../../test/a.js';", 'may not import ../test/a.ts'],
    ['game/a.ts', "import './gone.js';", 'imports game/gone.ts, which is not a source file'],
    ['game/a.ts', 'await import(name);', 'imports a computed name'],
    ['game/a.ts', "import 'node:fs';", 'may not use node:fs'],
    ['match/a.ts', "import type { Client } from 'discord.js';", 'may not use discord.js'],
    ['cli/a.ts', "createRequire(import.meta.url)('better-sqlite3');", 'may not use better-sqlite3'],
    ['bot/a.ts', "import 'kysely/helpers/sqlite';", 'may not use kysely'],
    ['jobs/a.ts', "import '@napi-rs/canvas/node-canvas.js';", 'may not use @napi-rs/canvas'],
  ])('catches %s with %s', (file, source, problem) => {
    expect(problemsWith({ [file]: source })).toEqual([`${file} ${problem}`]);
  });

  test('catches a folder or a file that is not listed', () => {
    expect(problemsWith({ 'gameplay/a.ts': '', 'helpers.ts': '' })).toEqual([
      'gameplay is not a listed module',
      'helpers.ts is not a listed module',
    ]);
  });

  test('catches circles, even those made of types alone', () => {
    expect(
      problemsWith({
        'bot/a.ts': "import './b.js';",
        'bot/b.ts': "export * from './views/c.js';",
        'bot/views/c.ts': "import './d.js';",
        'bot/views/d.ts': "await import('../b.js');",
        'game/a.ts': "import type { B } from './b.js';",
        'game/b.ts': "type A = import('./a.js').A;",
      }),
    ).toEqual([
      'circle: bot/b.ts > bot/views/c.ts > bot/views/d.ts > bot/b.ts',
      'circle: game/a.ts > game/b.ts > game/a.ts',
    ]);
  });
});
