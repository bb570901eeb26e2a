import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainProblem, readConfig, writeConfig } from '../../src/index.js';
import { inRepo } from '../support/cli.js';
import { CLASSIC, SEEDED } from '../support/games.js';
import { SHARED, shared } from '../support/shared.js';

const SEVEN = writeConfig(CLASSIC);
const withLine = (line) => readConfig(SEVEN.replace('xdim=20', line));
const errorText = (reading) => reading.errors.map((error) => explainProblem(error)).join('\n');

describe('files as people save them', () => {
  const cases = JSON.parse(readFileSync(inRepo('test/fixtures/ini/expected.json'), 'utf8'));
  test.each(Object.entries(cases))('%s', (name, { config, errorNames }) => {
    const reading = readConfig(readFileSync(inRepo(`test/fixtures/ini/${name}`)));
    expect(reading.config).toEqual(config);
    for (const word of errorNames ?? []) expect(errorText(reading)).toContain(word);
  });

  test.each([
    'xdim = "20"',
    "xdim='20'",
    'xdim=“20”',
    '"xdim": 20',
    'X Dim = 20',
    'x-dim=+20',
    'xdim=020',
    'xdim=20.0',
    'xdim=20;wide',
    'xdim=20 # 2 more',
    'xdim=20#wide',
    'xdim=20 // wide',
    'xdim="20" ; wide',
    '\txdim\u00a0=\u00a020\t',
    '[grid] xdim=20',
    'xdim=20\nXDIM=20',
    'x_dim=7\nxdim=20',
  ])('%j is 20', (line) => {
    expect(withLine(line).config).toEqual(CLASSIC);
  });

  test.each(['1,000', '1.000', '20x', '2 0', '1e3', '0x14', '20.5', '1;000', '"20', '20²', "'2e1'", 'true'])(
    'xdim=%s is not half read',
    (value) => {
      expect(withLine(`xdim=${value}`).errors).toMatchObject([{ code: 'notWhole', key: 'xdim', line: 1 }]);
    },
  );

  const text = `${SEVEN}title=“Ação”\n`;
  test.each([
    ['old Mac line ends', Buffer.from(text.replaceAll('\n', '\r'))],
    ['a Ctrl-Z at the end', Buffer.from(`${text}\x1a`)],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s', (_, bytes) => {
    expect(readConfig(bytes).config).toEqual({ ...CLASSIC, title: 'Ação' });
  });
});

test('a title in Latin-1 gets a warning, and the game is the same', () => {
  const { config, advice } = readConfig(Buffer.from(`${SEVEN}title=A\xe7\xe3o`, 'latin1'));
  expect(config).toMatchObject(CLASSIC);
  expect(advice.map((problem) => explainProblem(problem))).toEqual([expect.stringMatching(/^line 8: .*as UTF-8/)]);
});

test.each([
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')],
  ['an archive', gzipSync(SEVEN)],
  ['RTF', `{\\rtf1\\ansi ${SEVEN}}`],
  ['JSON', JSON.stringify(CLASSIC, null, 2)],
  ['HTML', `<pre>\n${SEVEN}</pre>`],
  ['UTF-16 without a mark', Buffer.from(SEVEN, 'utf16le')],
  ['a letter', 'Dear all,\nsee you on Monday: bring cake.'],
  ['empty', ' \n'],
])('a file that is %s gets one plain message', (_, bytes) => {
  expect(errorText(readConfig(bytes))).toMatch(/^This is not a settings file[^\n]*$/);
});

test('lists every error with its key and line', () => {
  expect(
    readConfig('xdim=wide\nydim 12\nnzombies=4\nnzombies=5\nnhumns=9\nnzplayers=\nnhplayers=-1').errors,
  ).toMatchObject([
    { code: 'notWhole', key: 'xdim', line: 1 },
    { code: 'noValue', key: 'ydim', line: 2 },
    { code: 'twice', key: 'nzombies', line: 4, firstLine: 3 },
    { code: 'missing', key: 'nhumans', line: 5, nearMiss: 'nhumns' },
    { code: 'noValue', key: 'nzplayers', line: 6 },
    { code: 'tooSmall', key: 'nhplayers', line: 7 },
    { code: 'missing', key: 'maxturns' },
  ]);
});

test.each([
  ['zombiecolor=#FF0000 ; red', { zombiecolor: '#ff0000' }],
  ['human_colour = #0af # sky', { humancolor: '#00aaff' }],
  ['title=Round #2: a=b ; note', { title: 'Round #2: a=b' }],
  ['title=2 # of rounds', { title: '2' }],
  ['title=The big one # note', { title: 'The big one' }],
  ['title=null', { title: 'null' }],
  ['bitten=keep.\nzombieai=ｓｍａｒｔ', { bitten: 'keep', zombieai: 'smart' }],
  ['order=“fixed"\nedges="closed”\nbitten=‘keep\'', { order: 'fixed', edges: 'closed', bitten: 'keep' }],
  ['turntime=5m', { turntime: 300 }],
  ['turntime=OFF', { turntime: 0 }],
  ['moves=At Once\ntheme=high-contrast', { moves: 'atonce', theme: 'contrast' }],
])('%j', (line, expected) => {
  expect(readConfig(SEVEN + line)).toMatchObject({ config: expected, warnings: [] });
});

test.each(['delay=-1', 'humancolor=constructor', 'theme=neon', 'title=a\ntitle=b'])(
  '%j changes only the looks, so it is a warning',
  (line) => {
    const { config, warnings } = readConfig(SEVEN + line);
    expect([config, warnings.map((warning) => explainProblem(warning))]).toEqual([
      CLASSIC,
      [expect.stringMatching(/is ignored\.$/)],
    ]);
  },
);

test.each([
  ['humanai=smrt', /^line 8: humanai is “smrt”, but must be easy, classic or smart\. Did you mean smart\?$/],
  ['humanai smart', /Write humanai=smart/],
  ['order=fixd', /Did you mean fixed/],
  ['edges=torus', /must be wrap or closed\.$/],
  ['order=“fixed', /must be random, fixed or humansfirst/],
  ['turntime=4', /from 5s to 7d/],
  ['turntime=8d', /from 5s to 7d/],
  ['seed=abc', /whole number/],
  ['walls=1,000', /whole number/],
  ['seed=1\nseed=2', /^line 9: .*Keep only one/],
])('%j would change play, so it is refused', (line, message) => {
  expect(errorText(readConfig(SEVEN + line))).toMatch(message);
});

test.each([
  'seed=',
  'seed=Random',
  'moves are secret',
  'order=""',
  'humanai',
  'title=',
  'speed=fast',
  'rows=20',
  'border=1',
])('%j counts as absent', (line) => {
  expect(readConfig(SEVEN + line)).toMatchObject({ config: CLASSIC, warnings: [], advice: [] });
});

test.each([
  ['ordre=fixed', 'order'],
  ['humansai=smart', 'humanai'],
  ['edge=closed', 'edges'],
])('the slip %s is pointed out', (line, key) => {
  expect(readConfig(SEVEN + line).advice).toMatchObject([{ code: 'misspelt', key, line: 8 }]);
});

test('a huge maxturns is accepted, and a huge grid is refused', () => {
  expect(readConfig(SEVEN.replace('1000', '9'.repeat(30))).config.maxturns).toBe(Number.MAX_SAFE_INTEGER);
  expect(withLine(`xdim=${'9'.repeat(400)}`).errors).toMatchObject([{ code: 'overLimit' }]);
});

test('a file with 200,000 errors is read without running out of stack', () => {
  expect(readConfig(SEVEN + 'xdim=x\n'.repeat(200_000)).errors).toHaveLength(200_000);
});

describe('fuzzing', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'0123456789 .,;#"\'\\=:[]-+xe\t\n\0é'), maxLength: 8 });

  test('nothing crashes the reader, and what it accepts it writes back', () => {
    const spliced = fc
      .tuple(fc.nat(SEVEN.length), junk)
      .map(([at, text]) => SEVEN.slice(0, at) + text + SEVEN.slice(at));
    const titled = fc.oneof(junk, fc.string({ unit: 'binary' })).map((title) => `${SEVEN}title=${title}`);
    const property = fc.property(fc.oneof(fc.uint8Array(), spliced, titled), (file) => {
      const reading = readConfig(file);
      if (reading.ok) expect(readConfig(writeConfig(reading.config)).config).toEqual(reading.config);
      else expect(errorText(reading)).not.toBe('');
    });
    fc.assert(property, { ...SEEDED, numRuns: 4000 });
  });

  test('a number is read whole or not at all', () => {
    const property = fc.property(junk, (written) => {
      const { config } = readConfig(SEVEN.replace('maxturns=1000', `maxturns=7${written.replaceAll('\n', '')}`));
      const beforeComment = `7${written.replace(/[\n\0]/g, '')}`.replace(/(\s[;#]|[;#](?!\d)).*/, '');
      if (config) expect(config.maxturns).toBe(Number(beforeComment));
    });
    fc.assert(property, { ...SEEDED, numRuns: 4000 });
  });
});

test.skipIf(!SHARED)('other parsers’ test files fail clearly alone, and leave the seven keys as they are', () => {
  const files = readdirSync(shared('ini/format'), { recursive: true }).filter((name) => name.endsWith('.ini'));
  expect(files.length).toBeGreaterThan(10);
  for (const name of files) {
    const bytes = readFileSync(shared(`ini/format/${name}`));
    expect(errorText(readConfig(bytes)), name).toMatch(/xdim is missing|not a settings file/);
    expect(readConfig(Buffer.concat([Buffer.from(SEVEN), bytes])).config, name).toEqual(CLASSIC);
  }
});
