import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import ini from 'ini';
import { describe, expect, test } from 'vitest';
import { STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { createGame, explainProblem, readConfig, writeConfig } from '../../src/index.js';
import { inRepo, zombies } from '../support/cli.js';
import { anyMap, CLASSIC, direction, drawn, SEEDED } from '../support/games.js';
import { SHARED, shared } from '../support/shared.js';

const SEVEN = writeConfig(CLASSIC);
const MAP = ['#H.z', '####', '#.*E'];
const READ = { xdim: 4, ydim: 3, nzombies: 1, nhumans: 1, nzplayers: 0, nhplayers: 1, maxturns: 9, map: MAP };
/** The rows start on line 3. */
const fileOf = (rows) => `maxturns=9\n[map]\n${rows}\n`;
const FILE = fileOf(MAP.join('\n'));

describe('ways to draw', () => {
  test.each([
    'row1=#H.z\nrow2=####\nrow3=#.*E',
    'row0=#H.z\nrow1=####\nrow2=#.*E',
    'row03: #.*E\nROW_1: #H.z\nrow[2]: ####',
    '1=#H.z\n2=####\n3=#.*E',
    'row=#H.z\nrow=####\nrow=#.*E',
    '#####\nrow=#H.z\nrow=####\nrow=#.*E\n########',
    'row[]=#H.z\nrow[]=####\nrow[]=#.*E',
    'row=#H.z\n    ####\n    #.*E',
    'row=\n  #H.z\n  ####\n  #.*E',
    'Row 1 = "# H . z" ; top\nRow 2 = \'# # # #\' # middle\nRow 3 = “# . * E” // end',
    'row1=#H.z # the top\nrow2=#### #middle\nrow3=# . * E # row 3',
    'row1=#H.z # 1\nrow2=#### # 2\nrow3=#.*E # 3',
    '#####\n# A town\nrow1=#H.z\n#row2=....\nrow2=####\nrow3=#.*E\n########',
    '#H.z\n####\n#.*E',
    '#H.z\n\n####\n\n#.*E',
    '"#";"H";".";"z"\n"#";"#";"#";"#"\n"#";".";"*";"E"',
    '  #H.z ; top\n\t#### // middle\n  #.*E # the end',
    '#\tH\t.\tz\n#\t#\t#\t#\n#\t.\t*\tE',
    '"#H.z",\n"####",\n"#.*E"',
    '# Here we go\n#\n#### Town ####\n# H = you\n# ------\n#note\n#H.z\n; ....\n####\n// ....\n#.*E\n#seed=4',
    '#H.z\n####\n#.*E\n[other]\n....',
    '#;H;.;z\n#;#;#;#\n#;.;*;E',
    '#; H; .; z ; top\n#;#;#;#;\n#,.,*,E',
    '```\n#H.z\n####\n#.*E\n```',
    '```#H.z\n####\n#.*E```',
    '`#H.z`\n`####`\n`#.*E`',
    'row1=“#H.z"\nrow2="####”\nrow3="#.*E"',
    '#H.z\n####\n#.*e',
  ])('%j', (rows) => {
    const { config, warnings, ignored } = readConfig(fileOf(rows));
    expect([config, warnings]).toEqual([READ, []]);
    expect(ignored.filter(({ key }) => key !== '....' && key !== 'row')).toEqual([]);
  });

  test('keys may follow the rows, and the unknown ones are still listed', () => {
    const { config, ignored } = readConfig(`[map]\n${MAP.join('\n')}\nmaxturns: 9\nauthor=Hz\nH = you`);
    expect([config, ignored.map(({ key }) => key)]).toEqual([READ, ['author', 'H']]);
  });

  test('row10 comes after row9', () => {
    const rows = Array.from({ length: 12 }, (_, y) => `row${y + 1}=${y === 9 ? 'Hz' : '..'}`);
    expect(readConfig(fileOf(rows.sort().join('\n'))).config.map.indexOf('Hz')).toBe(9);
  });

  test('any encoding, and the dots that a word processor joined', () => {
    expect(readConfig(Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`, 'utf16le')).config).toEqual(READ);
    expect(readConfig(fileOf('H…z')).config.map).toEqual(['H...z']);
  });

  test.each([
    `\`\`\`ini\n${FILE}\`\`\``,
    `\`\`\`${FILE.trim()}\`\`\``,
    `Try this one!\n\`\`\`\n${FILE}\`\`\`\nGood luck with it`,
  ])('%j, from a chat', (file) => {
    expect(readConfig(file).config).toEqual(READ);
  });

  test.each([
    '# Z H #',
    '# ..... #',
    '#[map]\n#H...z\n#.#..#\n#....E',
    '<3 zombies',
    '########',
    '# ...',
    '......',
    '*****',
    '#. . . and so on',
  ])('the line %j in a classic file is no map', (line) => {
    expect(readConfig(`${line}\n${SEVEN}`).config).toEqual(CLASSIC);
  });

  test('a section with no rows is no map', () => {
    expect(readConfig(`${SEVEN}[map]\n# none\nfile=city.tmx`)).toMatchObject({
      config: CLASSIC,
      warnings: [],
    });
  });
});

describe('a map and the keys', () => {
  test('the map wins, with a warning for each key that differs', () => {
    const { config, warnings } = readConfig(`xdim=5\nydim=3\nnhplayers=0\n${FILE}`);
    expect(config).toEqual(READ);
    expect(warnings).toMatchObject([
      { code: 'mapDiffers', key: 'xdim', line: 1, drawn: 4 },
      { code: 'mapDiffers', key: 'nhplayers', line: 3, drawn: 1 },
    ]);
  });

  test('a map with no agents needs the counts, and floor for them', () => {
    const empty = fileOf('.#.\n*E.');
    expect(readConfig(empty).errors.map(({ key }) => key)).toEqual(['nzombies', 'nhumans', 'nzplayers', 'nhplayers']);
    const counts = (nhumans) => `${empty}nzombies=1\nnhumans=${nhumans}\nnzplayers=0\nnhplayers=1`;
    expect(Game.start(readConfig(counts(2)).config).world.agentCount).toBe(3);
    expect(readConfig(counts(3)).errors).toMatchObject([{ code: 'tooLittleFloor', agents: 4, floor: 3 }]);
  });

  test('an override chooses the players, and cannot change the board', () => {
    const read = (overrides) => readConfig(FILE, { overrides });
    expect(read({ nhplayers: '0', nzplayers: '1', xdim: '4' })).toMatchObject({
      config: { nhplayers: 0, nzplayers: 1, map: ['#h.Z', '####', '#.*E'] },
      warnings: [],
    });
    expect(read({ nhplayers: '2' }).errors).toMatchObject([{ code: 'tooManyPlayers' }]);
    expect(read({ xdim: '9', nzombies: '2' }).errors).toMatchObject([{ key: 'xdim' }, { key: 'nzombies' }]);
  });

  test.each([
    [{ cells: 11, agents: 9 }, 'cells'],
    [{ cells: 12, agents: 1 }, 'agents'],
  ])('the limits %j hold for a map', (limits, of) => {
    expect(readConfig(FILE, { limits }).errors).toMatchObject([{ code: 'mapOverLimit', of, line: 3 }]);
  });

  test.each([
    ['walls=360', undefined],
    ['walls=358\nsupplies=2\nexits=1\nneeded=1', ['noRoom']],
    ['walls=9\nsupplies=2\nneeded=1', ['noExits']],
    ['supplies=2\nexits=1\nneeded=3', ['tooFewSupplies']],
    ['supplies=2\nexits=two', ['unusable']],
  ])('%j has the errors %j', (lines, codes) => {
    expect(readConfig(SEVEN + lines).errors?.map(({ code }) => code)).toEqual(codes);
  });

  test('layout keys give way to a drawn map', () => {
    const { config, warnings } = readConfig(`walls=3\n${FILE}`);
    expect(config).toEqual(READ);
    expect(explainProblem(warnings[0])).toMatch(/^line 1: walls is for a board with no drawn map.*walls is ignored/);
    expect(explainProblem(readConfig(`needed=2\n${FILE}`).errors[0])).toMatch(
      /^line 1: needed is 2, but the board has 1 supply\./,
    );
  });

  test('a goal behind walls is pointed out, and the map is kept', () => {
    expect(readConfig(FILE).advice).toEqual([]);
    expect(readConfig(`edges=closed\n${FILE}`)).toMatchObject({
      config: READ,
      advice: [
        { goal: 'supply', line: 6, row: 3, column: 3 },
        { goal: 'exit', line: 6, row: 3, column: 4 },
      ],
    });
  });
});

describe('bad maps', () => {
  test.each([
    ['H.\n...\n..z', [{ code: 'ragged', line: 3, cells: 2, width: 3 }]],
    ['H . z\n. x x', [{ code: 'unknownMark', line: 4, column: 2, mark: 'x' }]],
    ['H..z\n#xx#\n#uuu', ['x', 'u'].map((mark) => ({ code: 'unknownMark', mark }))],
    ['H..z\n.=..\n🧟...', ['=', '🧟'].map((mark) => ({ code: 'unknownMark', mark }))],
    ['H..z\n# . ? #', [{ code: 'unknownMark', line: 4, column: 3 }]],
    ['H..z\n.xx .\n[..]', ['x', '[', ']'].map((mark) => ({ code: 'unknownMark', mark }))],
    ['# . floor, # wall\nH . . . z\n# . Z1 #', [{ code: 'unknownMark', line: 5, mark: '1' }]],
    ['row1=Hz\nrow3=..', [{ code: 'rowMissing', line: 4, row: 2 }]],
    ['row2=Hz', [{ code: 'rowMissing', line: 3, row: 1 }]],
    ['row1=Hz\nrow1=..', [{ code: 'rowTwice', line: 4, firstLine: 3 }]],
    ['row1=Hz\n..', [{ code: 'rowUnnumbered', line: 4 }]],
    ['row1=Hz\n#.', [{ code: 'rowUnnumbered', line: 4 }]],
    ['row1=Hz\nrow2=', [{ code: 'rowEmpty', line: 4 }]],
    ['Hz\n.*', [{ code: 'noExitDrawn', line: 4 }]],
    ['[level]\nrow1=Hz', [{ code: 'noSection', line: 4 }]],
    ['[level]\nH..z\n.#.E', [{ code: 'noSection', line: 4 }]],
    ['[mpa]\n#####\n#H.z#\n#####', [{ code: 'noSection', line: 4 }]],
    ['[level]\nH.X.z\n..X.E', [{ code: 'noSection', line: 4 }]],
    ['row1=H.z\nrwo2=..E', [{ code: 'rowKey', line: 4 }]],
    ['line1="H.z"\nline2="..E"', [{ code: 'rowKey', line: 3 }]],
    ['[level]\nmap=H.z/..E', [{ code: 'rowKey', line: 4 }]],
    ['row1=H.z\n###', [{ code: 'rowUnnumbered', line: 4 }]],
    ['#####\n#   #\n#####', [{ code: 'blankCells', line: 4 }]],
    ['H..z;.#..;...E', [{ code: 'blankCells', line: 3 }]],
    ['H;.;z\n;;\n.;.;E', [{ code: 'twoLevels', line: 5 }]],
    ['h.z\n..E\n\nz.h\nE..', [{ code: 'twoLevels', line: 6 }]],
    ['H  #  \n  # z \n #   E', [{ code: 'blankCells', line: 3 }]],
    ['#######\n#H    #\n#    z#\n#######', [{ code: 'blankCells', line: 4 }]],
    ['H\t\t#\n\t#\tz\n#\t\tE', [{ code: 'blankCells', line: 3 }]],
    ['H\t.\t\n\t.\tz', [{ code: 'blankCells', line: 4 }]],
    ['H;;.;z\n.;#;;E', [{ code: 'blankCells', line: 3 }]],
    ['H;.;\n;.;z', [{ code: 'blankCells', line: 4 }]],
    ['H;.;z\n.;x;E', [{ code: 'unknownMark', line: 4, column: 2 }]],
    ['Maze\nH...z\n....E', [{ code: 'notARow', line: 3 }]],
    ['H.z\n..E\n\nz.H\nE..', [{ code: 'twoLevels', line: 6 }]],
    ['H.z\nmaxturns=5\n[map]\nz.H', [{ code: 'twoLevels', line: 6 }]],
    ['row1=H.z\n[map]\nrow1=z.H', [{ code: 'twoLevels', line: 5 }]],
    ['H.z\n[map2]\nz.H\n...', [{ code: 'twoLevels', line: 5 }]],
  ])('%j is refused, with the seven keys or without', (rows, problems) => {
    const { errors } = readConfig(fileOf(rows));
    expect(errors).toMatchObject(problems);
    for (const language of ['en', 'pt']) expect(explainProblem(errors[0], language)).toMatch(/^\w+ \d: \w.*\.$/);
    expect(readConfig(fileOf(rows) + SEVEN.replace('maxturns=1000', '')).errors).toMatchObject(problems);
  });

  test('a flood of one problem is cut short, and hides no other', () => {
    const { errors } = readConfig(fileOf(`${'H.?\n'.repeat(50_000)}..`));
    expect(errors.map(({ code }) => code)).toEqual([...Array(10).fill('unknownMark'), 'moreAlike', 'ragged']);
    expect(errors[10].count).toBe(49_990);
  });
});

describe('writing', () => {
  test('another parser finds the seven keys and every row', () => {
    const { map, ...keys } = ini.parse(writeConfig(READ));
    expect([Object.keys(keys), Object.values(map)]).toEqual([Object.keys(CLASSIC), MAP]);
  });

  test('capitals follow the counts, and players keep the cells that the engine gives them', () => {
    const config = drawn(['hzh', 'HZz'], { nhplayers: 2, nzplayers: 0 });
    expect(readConfig(writeConfig(config))).toMatchObject({ config: { map: ['Hzh', 'Hzz'] }, warnings: [] });
    const players = [...Game.start(config).world.agents()].filter(({ player }) => player);
    expect(players.map(({ x, y }) => `${x},${y}`)).toEqual(['0,1', '0,0']);
  });

  test.each([
    [['H. z']],
    [['H.z;']],
    [['H.z"']],
    [['H.z\u200b']],
    [['H.z\nseed=1']],
    [['H…']],
    [['H.z', '']],
    [['H.z', '...']],
    [['H.h']],
    [['H*z']],
    [[]],
    ['H.z'],
    [null],
  ])('the library refuses the map %j', (map) => {
    expect(createGame(drawn(['H.z'])).config.map).toEqual(['H.z']);
    expect(() => createGame({ ...drawn(['H.z']), map })).toThrow(RangeError);
  });
});

test('fuzzing: no map crashes the reader, and what it accepts is written back and starts', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'.#*EZzHh ;"=[]x1\t\n…', 'row', 'row2='), maxLength: 5 });
  const count = fc.option(fc.nat(12), { nil: undefined, freq: 2 });
  const layout = fc.record({ walls: count, supplies: count, exits: count, safestart: count });
  const edits = fc.subarray([/^row\d+=/gm, /"/g, /^[xy]dim.*/gm, /^n[zh].*/gm, /(?<=^row.*)[zh]/gim, /^\[map.*/ms]);
  const outcomes = new Set();
  const property = fc.property(anyMap, layout, edits, junk, fc.nat(), (config, keys, cuts, text, place) => {
    const whole = cuts.reduce((file, cut) => file.replace(cut, ''), writeConfig({ ...config, ...keys }));
    const at = place % (whole.length + 1);
    const reading = readConfig(whole.slice(0, at) + text + whole.slice(at));
    for (const problem of [...reading.warnings, ...(reading.errors ?? reading.advice)])
      expect(explainProblem(problem)).not.toMatch(/undefined|NaN/);
    outcomes.add(reading.ok ? Boolean(reading.config.map) : 'refused');
    if (!reading.ok) return;
    const again = readConfig(writeConfig(reading.config));
    expect([again.config, again.warnings]).toEqual([reading.config, []]);
    expect(Game.start(reading.config).world.agentCount).toBe(reading.config.nzombies + reading.config.nhumans);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
  expect(outcomes.size).toBe(3);
});

describe('in the terminal', () => {
  test('check shows the map, and ignores none of its rows', async () => {
    const file = inRepo('examples/courtyard.ini');
    const [plain, json] = await Promise.all([zombies(['check', file]), zombies(['check', file, '--json'])]);
    expect(plain.stdout).toMatch(/\[map\]\n {2}row1="h\.\.#\.\.\."\n(.*\n){5}$/);
    expect(JSON.parse(json.stdout)).toMatchObject({ config: { map: { length: 6 } }, warnings: [], ignored: [] });
  });

  test('a comparison is refused if one of its settings would lose the town', async () => {
    const { code, stderr } = await zombies(['simulate', inRepo('examples/town.ini'), '--vary', 'nhumans=5,200']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Tiles and agents add up to 255')]);
  });
});

/** The turn in which the moves, all of them, win for the player. */
function winningTurn(config, moves) {
  const game = Game.start(config);
  const left = moves.split(' ');
  while (!game.over) {
    for (const id of game.due()) game.choose(id, direction(left.shift()) ?? STAY);
    game.step();
  }
  const { world } = game;
  const won = config.nzplayers > 0 ? world.winner === 'zombies' : world.agent(config.nzombies).escaped;
  return won && left.length === 0 ? world.turn : undefined;
}

test.each([
  ['escape.ini', 'n nw w ne se ne ne e w sw sw s s se se e e'],
  ['courtyard.ini', 's se se nw nw n nw w'],
])('the example %s can be won', (name, moves) => {
  const { config, warnings, advice } = readConfig(readFileSync(inRepo(`examples/${name}`)));
  expect([warnings, advice, winningTurn(config, moves)]).toEqual([[], [], moves.split(' ').length]);
});

test.skipIf(!SHARED)('the shared maps are read rightly, and their solutions win at par', () => {
  const cases = Object.entries(JSON.parse(readFileSync(shared('maps/expected.json'), 'utf8')));
  expect(cases.length).toBeGreaterThan(10);
  for (const [name, { par, oneSolution, errorsOnLines }] of cases) {
    const { config, errors, warnings } = readConfig(readFileSync(shared(`maps/${name}`)));
    expect([errors?.map(({ line }) => line), warnings], name).toEqual([errorsOnLines, []]);
    if (!errorsOnLines) expect(config.map, name).toHaveLength(config.ydim);
    if (oneSolution) expect(winningTurn(config, oneSolution), name).toBe(par);
  }
});

test.each([
  ['H..E\n# OO #\n..z.', ['blankCells']],
  ['row1=H..zE\nrow2=.....\n#core', undefined],
  ['row1=H..zE\nstory=Get out of here.', undefined],
])('the letters of pieces make no row a comment, and no comment a row: %j', (rows, codes) => {
  expect(readConfig(fileOf(rows)).errors?.map(({ code }) => code)).toEqual(codes);
});
