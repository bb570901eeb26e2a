import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PERMISSIONS } from '../../src/bot/discord/permissions.js';
import { nodeProblem } from '../../src/cli/host/checks/node.js';
import { PERMISSION } from '../../src/sandbox/discord/permissions.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { catalogueFor } from '../../src/text/index.js';
import { inRepo, zombies } from '../support/cli.js';
import { clinic, marked } from '../support/clinic.js';
import { GENERAL } from '../support/discord.js';

const refuse = (request, name, times) => (discord) =>
  discord.faults.plan(request, { kind: 'refuse', with: name }, times);
/** Lets some requests through before the next is refused. */
const refuseAfter = (count, request, name) => (discord) => {
  discord.faults.plan(request, { kind: 'delay', milliseconds: 0 }, count);
  refuse(request, name)(discord);
};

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
  [/Answering with a new picture: .*three seconds/, refuse(/callback/, 'unknownInteraction')],
  [/Editing by token: .*limited uploads/, refuse(/PATCH \/webhooks.*original/, 'uploadsLimited')],
  [/Private follow-up: .*Attach Files/, refuse(/POST \/webhooks/, 'missingPermissions')],
  [/Private answer: .*limited uploads/, refuseAfter(2, /callback/, 'uploadsLimited')],
  [/Deferred answer: .*too large/, refuseAfter(2, /PATCH \/webhooks/, 'tooLarge')],
  [/Opening a thread: .*AutoMod/, refuse(/threads/, 'filtered')],
])('a failure gives %s, and leaves nothing behind', async (line, spoil) => {
  const { live, blue } = await clinic(spoil);
  const { code, stdout } = await live();
  expect([code, marked(stdout, '✘'), blue.shared]).toEqual([1, [expect.stringMatching(line)], []]);
  expect(stdout).toMatch(/✔ Cleaning up\n$/);
});

test('a message that can’t be deleted is linked, and the other still goes', async () => {
  const { live, red } = await clinic(refuse(/DELETE \/channels/, 'missingAccess'));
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
  expect([code, marked(stdout, '! Permissions'), red.shared]).toEqual([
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

test('only those versions are bad, and the image can’t drift into them', () => {
  const versions = ['20.20.2', '22.21.0', '24.18.1', '24.19.0', '24.23.9', '24.24.0'];
  expect(versions.filter((version) => nodeProblem(catalogueFor('en'), version))).toEqual(['24.19.0', '24.23.9']);
  expect(readFileSync(inRepo('Dockerfile'), 'utf8').match(/(?<=^FROM node:)\d+/gm)).toEqual(['22', '22']);
});

test('the report names the rate limits that were met, and no token', async () => {
  const { discord, live, requests } = await clinic(
    ({ faults }) => faults.plan(/POST \/webhooks/, { kind: 'rateLimit', seconds: 0.01 }),
    { webhook: { requests: 9, seconds: 2 } },
  );
  const { code, stdout } = await live();
  expect([code, marked(stdout, '·')]).toEqual([
    0,
    [
      expect.stringMatching(/POST \/webhooks\/:id\/:token: .*1 refused/),
      expect.stringMatching(/PATCH \/webhooks\/:id\/:token\/messages\/@original.*: 9 in 2 s, 0 refused/),
    ],
  ]);
  const tokens = requests.flatMap(({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? []);
  expect([tokens.length, [discord.token, ...tokens].filter((token) => stdout.includes(token))]).toEqual([4, []]);
  expect(marked(stdout, '! Node')).toHaveLength(Number(process.versions.node.startsWith('20.')));
});
