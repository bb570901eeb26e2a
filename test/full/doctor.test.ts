import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { routeOf } from '../../src/bot/discord/refused.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { CALM, control } from '../support/chat.js';
import { botProcess } from '../support/cli.js';
import { clinic, marked } from '../support/clinic.js';
import { eventually, GAMES, GENERAL } from '../support/discord.js';

async function pressAll({ person }, board) {
  for (const press of [1, 2, 3, 4]) {
    const { custom_id: id } = await eventually(() => control(board, `Press me (${press}/4)`));
    await person.press(board, id);
  }
}

test('the live check shows a board and a GIF, takes a press, answers in private and cleans up', async () => {
  const { discord, doctor, red, blue, requests } = await clinic();
  const run = doctor(['--channel', GENERAL]);
  const [, linked] = await run.prints(/Press the button within 120 seconds: https:\/\/discord.com\/channels\/(\S+)/);
  const [board, replay] = red.shared;
  const signature = ({ attachments }) =>
    attachments.map(({ id }) => Buffer.from(discord.state.file(id)).toString('latin1', 0, 4));
  expect([linked, signature(board), signature(replay)]).toEqual([
    `${HOME_SERVER}/${GENERAL}/${board.id}`,
    ['\x89PNG'],
    ['GIF8'],
  ]);
  expect(requests.filter(({ method }) => method === 'PATCH').map(({ files }) => files)).toEqual([1, 0, 0]);
  await pressAll(red, board);
  const { code, stdout } = await run.ended;
  expect([code, marked(stdout, '✘'), marked(stdout, '–')]).toEqual([0, [], []]);
  const made = requests.map(({ method, path, body, files }) =>
    [method, routeOf(`http://x${path}`), /callback/.test(path) && body.type, files > 0 && 'file']
      .filter(Boolean)
      .join(' '),
  );
  expect(made).toEqual(
    expect.arrayContaining([
      ...['4 file', '5', '6', '7 file'].map((sort) => `POST /interactions/:id/:token/callback ${sort}`),
      'POST /webhooks/:id/:token file',
      'PATCH /webhooks/:id/:token/messages/@original file',
      'DELETE /webhooks/:id/:token/messages/:id',
      'POST /channels/:id/messages/:id/threads',
    ]),
  );
  expect([blue.person.sees(), red.person.sees().map(({ content }) => content)]).toEqual([
    [],
    [expect.stringContaining('only you')],
  ]);
});

test('Ctrl-C cleans up while it waits for the press', async () => {
  const { doctor, red } = await clinic();
  const run = doctor(['--channel', GENERAL]);
  await run.prints(/Press the button/);
  expect([await run.end('SIGINT'), red.shared]).toMatchObject([
    { code: 130, stdout: expect.stringMatching(/interrupted\.\n✔ Cleaning up\n$/) },
    [],
  ]);
});

test('Ctrl-C cleans up a post that was still on its way', async () => {
  const { discord, doctor, red, requests } = await clinic();
  const run = doctor(['--channel', GENERAL]);
  discord.faults.upload = async () => run.child.kill('SIGINT');
  expect([(await run.ended).code, red.shared]).toEqual([130, []]);
  expect(requests.at(-1).method).toBe('DELETE');
});

test('it passes beside a running bot, whose games go on', async () => {
  const { discord, file, doctor, as, red } = await clinic();
  await botProcess(discord, file);
  const run = doctor(['--channel', GAMES]);
  await run.prints(/Press the button/);
  const board = await red.start(CALM);
  const tester = as(red.person.user, GAMES);
  await pressAll(tester, tester.shared[0]);
  expect([(await run.ended).code, tester.shared]).toEqual([0, []]);
  await red.press(board, '⬆️');
  await eventually(() => expect(board.content).toContain('Turn 2'));
});

test('on a Node where SQLite aborts, doctor names the versions and never loads it', async () => {
  const { doctor, file } = await clinic();
  writeFileSync(file, '');
  const badNode = `Object.defineProperty(process.versions, 'node', { value: '24.21.0' });
    const { dlopen } = process;
    process.dlopen = (...args) => (args[1].includes('sqlite') ? process.exit(134) : dlopen(...args));`;
  writeFileSync(`${file}.cjs`, badNode);
  expect(await doctor([], { NODE_OPTIONS: `--require ${JSON.stringify(`${file}.cjs`)}` }).ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✘ Node: .*24\.21\.0.*24\.19 to 24\.23.*– Database.*✔ Commands/s),
  });
});
