import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, test } from 'vitest';
import { inRepo } from './support/cli.js';

/** For each module: what it may import, and what it may take only types from. */
const ALLOWED = {
  game: { code: [] },
  analysis: { code: ['game'] },
  text: { code: [], types: ['game', 'analysis'] },
  render: { code: ['game', 'analysis', 'text'] },
  jobs: { code: ['game', 'analysis', 'render'] },
  match: { code: ['game'] },
  store: { code: ['game', 'match/match.js', 'match/ports.js', 'bot/ports.js'] },
  bot: { code: ['game', 'analysis', 'text', 'render', 'match'] },
  sandbox: { code: [] },
};
const ONLY_IN = { 'discord.js': 'bot', 'better-sqlite3': 'store', '@napi-rs/canvas': 'render' };

const imports = readdirSync(inRepo('src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [
      ...readFileSync(inRepo(`src/${file}`), 'utf8').matchAll(
        /^(?:import|export) (type )?[^;]*?from '([^']+)';|import\('([^']+)'\)/gm,
      ),
    ].map(([, type, named, lazy]) => {
      const from = named ?? lazy;
      const target = from.startsWith('.') ? normalize(join(dirname(file), from)).replaceAll(sep, '/') : undefined;
      return { file, module: file.split(sep)[0], from, target, typesOnly: Boolean(type) };
    }),
  );

test('modules import only in the allowed directions', () => {
  const wrong = imports.filter(({ module, target, typesOnly }) => {
    const { code, types = [] } = ALLOWED[module] ?? {};
    return (
      code && target && ![module, ...code, ...(typesOnly ? types : [])].some((allowed) => target.startsWith(allowed))
    );
  });
  expect(imports.length).toBeGreaterThan(300);
  expect(wrong).toEqual([]);
});

test('each large library stays in its module, and the rules use none but ini', () => {
  expect(imports.filter(({ module, from }) => (ONLY_IN[from] ?? module) !== module)).toEqual([]);
  expect(imports.filter(({ module, target }) => module === 'game' && !target).map(({ from }) => from)).toEqual([
    'ini',
    'fastest-levenshtein',
  ]);
});
