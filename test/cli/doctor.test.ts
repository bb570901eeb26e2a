import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PERMISSIONS } from '../../src/bot/discord/permissions.js';
import { Application } from '../../src/bot/registration.js';
import { nodeProblem } from '../../src/cli/host/checks/node.js';
import { PERMISSION } from '../../src/sandbox/permissions.js';
import { BOT, HOME_SERVER } from '../../src/sandbox/state.js';
import { catalogueFor } from '../../src/text/index.js';
import { CALM, controls } from '../support/chat.js';
import { botEnv, botProcess, inRepo, launch, zombies } from '../support/cli.js';
import { eventually, GAMES, GENERAL, localDiscord, scratchFolder } from '../support/discord.js';

const refuse = (request, name, times) => (discord) =>
  discord.faults.plan(request, { kind: 'refuse', with: name }, times);
/** Lets some requests through before the next is refused. */
const refuseAfter = (count, request, name) => (discord) => {
  discord.faults.plan(request, { kind: 'delay', milliseconds: 0 }, count);
  refuse(request, name)(discord);
};
const marked = (stdout, mark) => stdout.split('\n').filter((line) => line.startsWith(mark));

/** An app with nothing wrong, until `spoil` has run. */
async function clinic(spoil) {
  const local = await localDiscord();
  const { discord, as, red } = local;
  Object.assign(discord.application, {
    installScopes: ['applications.commands', 'bot'],
    installPermissions: String(PERMISSIONS),
    privacyPolicyUrl: 'https://example.org/privacy',
  });
  const spoiled = spoil?.(discord);
  const file = join(scratchFolder(), 'test.db');
  await new Application(discord).registerCommands(BOT.id);
  const withEnv = (env) => ({ env: { ...botEnv(discord, file), ...env } });
  const doctor = (args = [], env = {}) => launch(['doctor', ...args], withEnv(env));
  const examine = (args = [], env = {}) => zombies(['doctor', ...args], withEnv(env));
  /** Runs the live check, and presses its button if one appears. */
  const live = (channel = GENERAL, args = [], env = {}) => {
    const { person } = as(red.person.user, channel);
    discord.state.listeners.add((message) => {
      const id = message && controls(message)[0]?.custom_id;
      if (id?.startsWith('doctor:')) void person.press(message, id);
    });
    return examine(['--channel', channel, ...args], env);
  };
  return { ...local, file, doctor, examine, live, spoiled };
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
  await red.press(board, 'Press me');
  const { code, stdout } = await run.ended;
  expect([code, marked(stdout, '✔').length, stdout.trim().split('\n').length]).toEqual([0, 20, 21]);
  expect([blue.person.sees(), red.person.sees().map(({ content }) => content)]).toEqual([
    [],
    [expect.stringContaining('only you')],
  ]);
});

test.each([
  [/Channel: .*no such channel.*10003/, (discord) => discord.deleteChannel(GENERAL)],
  [/Channel: .*View Channel.*50001/, (discord) => discord.changeChannel(GENERAL, { denied: [PERMISSION.view] })],
  [/Posting a board: .*Attach Files/, (discord) => discord.changeChannel(GENERAL, { denied: [PERMISSION.attach] })],
  [/Posting a board: .*timed out/, (discord) => discord.changeServer(HOME_SERVER, { botTimedOut: true })],
  [/Posting a board: .*limited uploads/, (discord) => discord.changeServer(HOME_SERVER, { uploadsLimited: true })],
  [/Posting a board: .*AutoMod/, (discord) => discord.changeServer(HOME_SERVER, { blockedWords: ['zombies'] })],
  [/Posting a board: .*network/, (discord) => discord.faults.plan(/POST \/channels/, { kind: 'serverError' }, 99)],
  [/Editing with a new picture: .*deleted/, refuse(/PATCH/, 'unknownMessage')],
  [/Editing with the same picture: .*archived/, refuseAfter(1, /PATCH/, 'archivedThread')],
  [
    /Editing with the same picture: .*right picture/,
    ({ state }) => state.listeners.add((message) => message?.edits === 2 && message.attachments.pop()),
  ],
  [/Uploading a GIF: .*too large/, refuseAfter(1, /POST \/channels/, 'tooLarge')],
  [/Gateway: .*WebSocket/, refuseAfter(1, /gateway/, 'noRoute')],
  [/Gateway: .*Few logins/, ({ gateway }) => Object.assign(gateway, { identifies: 950 })],
  [/Press: .*Send Messages/, refuseAfter(2, /PATCH/, 'missingPermissions')],
  [/Private answer: .*three seconds/, refuse(/callback/, 'unknownInteraction')],
])('a failure gives %s, and leaves nothing behind', async (line, spoil) => {
  const { live, blue } = await clinic(spoil);
  const { code, stdout } = await live();
  expect([code, marked(stdout, '✘'), blue.shared]).toEqual([1, [expect.stringMatching(line)], []]);
  expect(stdout).toMatch(/✔ Cleaning up\n$/);
});

test('a message that can’t be deleted is linked, and the other still goes', async () => {
  const { live, red } = await clinic(refuse(/DELETE/, 'missingAccess'));
  const { code, stdout } = await live();
  expect([code, red.shared.length]).toEqual([1, 1]);
  expect(stdout).toMatch(new RegExp(`✘ Cleaning up: .*by hand: \\S+/${red.shared[0].id}\n$`));
});

test('a post whose reply is lost is not left behind, and a permission that no step needs is only advice', async () => {
  const { live, red } = await clinic((discord) => {
    discord.faults.plan(/POST \/channels/, { kind: 'drop', stored: true });
    discord.changeChannel(GENERAL, { denied: [PERMISSION.createThreads] });
  });
  const { code, stdout } = await live();
  expect([code, marked(stdout, '!'), red.shared]).toEqual([
    0,
    [expect.stringMatching(/Permissions: .*: Create Public Threads\./)],
    [],
  ]);
});

test('an endpoint URL is a fault, and the wait for the press that it takes has an end', async () => {
  const { live, red } = await clinic(({ application }) =>
    Object.assign(application, { interactionsEndpointUrl: 'https://example.org/hook' }),
  );
  const { code, stdout } = await live(GENERAL, ['--wait', '1']);
  expect([code, red.shared]).toEqual([1, []]);
  expect(stdout).toMatch(/✘ Interactions: .*Clear that field.*✘ Press: No press arrived.*– Private answer/s);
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

test('it listens on the one shard that hears the channel, and speaks Portuguese', async () => {
  const { discord, live, spoiled } = await clinic((discord) => {
    discord.gateway.recommendedShards = 4;
    return discord.addServer(String(((1n << 38n) + 2n) << 22n));
  });
  const connected = new Set();
  discord.state.listeners.add(() => discord.gateway.shards.map((shard) => connected.add(shard)));
  expect(await live(spoiled[0], [], { ZOMBIES_LANG: 'pt' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('✔ Resposta privada'),
  });
  expect([[...connected], discord.gateway.identifies]).toEqual([[2], 1]);
});

test('it passes beside a running bot, whose games go on', async () => {
  const { discord, file, doctor, as, red } = await clinic();
  await botProcess(discord, file);
  const run = doctor(['--channel', GAMES]);
  await run.prints(/Press the button/);
  const board = await red.start(CALM);
  const tester = as(red.person.user, GAMES);
  await tester.press(tester.shared[0], 'Press me');
  expect([(await run.ended).code, tester.shared]).toEqual([0, []]);
  await red.press(board, '⬆️');
  await eventually(() => expect(board.content).toContain('Turn 2'));
});

test.each([
  [{ installScopes: ['applications.commands'] }, /! Install link: .*scope “bot”.*View Channel/],
  [{ installPermissions: String(PERMISSIONS - (1n << 15n)) }, /! Install link: .*add: Attach Files\./],
  [{ installPermissions: '8' }, /✔ Install link\n/],
  [{ installScopes: [] }, /✔ Install link: the portal offers none/],
  [{ customInstallUrl: 'https://example.org/add' }, /✔ Install link: https:\/\/example.org\/add/],
  [{ serverInstalls: false }, /! Install link: .*Tick Guild Install/],
  [{ userInstalls: false, privacyPolicyUrl: undefined }, /! User installs: .*Tick User Install.*\n! Privacy policy: /],
])('the install settings %o are no fault', async (settings, line) => {
  const { examine } = await clinic(({ application }) => Object.assign(application, settings));
  expect(await examine()).toMatchObject({ code: 0, stdout: expect.stringMatching(line) });
});

test('a channel’s name is refused in place of its id, and with no token the channel is not tried', async () => {
  expect(await zombies(['doctor', '--channel', 'general'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Copy Channel ID'),
  });
  expect(await zombies(['doctor', '--channel', GENERAL])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✘ Token.*– Channel/s),
  });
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

test('only those versions are bad, and the image can’t drift into them', () => {
  const versions = ['20.20.2', '22.21.0', '24.18.1', '24.19.0', '24.23.9', '24.24.0'];
  expect(versions.filter((version) => nodeProblem(catalogueFor('en'), version))).toEqual(['24.19.0', '24.23.9']);
  expect(readFileSync(inRepo('Dockerfile'), 'utf8').match(/(?<=^FROM node:)\d+/gm)).toEqual(['22', '22']);
});
