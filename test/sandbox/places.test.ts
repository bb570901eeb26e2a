import { expect, test } from 'vitest';
import { USERS } from '../../src/sandbox/sandbox.js';
import { GROUP_CHAT, HOME_SERVER } from '../../src/sandbox/state.js';
import { bareBot, COMMAND } from '../support/bare-bot.js';
import { GENERAL } from '../support/discord.js';

const [RED, BLUE] = USERS;
const OTHER = '1200000000100000000';
const HELLO = { content: 'hello' };
const BUTTON = { components: [{ type: 1, components: [{ type: 2, style: 1, label: 'x', custom_id: 'x' }] }] };
const post = (call, channel, json = HELLO, ...files) => call('POST', `/channels/${channel}/messages`, json, ...files);
const codes = (answers) => answers.map(({ code }) => code);

async function followUps(call, webhook) {
  const answers = [];
  for (let count = 0; count < 6; count++) answers.push(await call('POST', webhook, HELLO));
  return codes(answers).filter(Boolean);
}

test('a group chat has only interactions, owned by whoever brought the app, with five follow-ups each', async () => {
  const { discord, call, interact } = await bareBot();
  const { event, answer, webhook, original } = await interact(GROUP_CHAT);
  expect(event).toMatchObject({
    context: 2,
    channel: { type: 3 },
    app_permissions: String(2 ** 14 + 2 ** 15 + 2 ** 17),
  });
  expect(event.authorizing_integration_owners).toEqual({ 1: RED.id });
  await answer(4, BUTTON, 'picture');
  const { id } = await call('PATCH', original, HELLO);
  expect(
    codes([await post(call, GROUP_CHAT), await call('PATCH', `/channels/${GROUP_CHAT}/messages/${id}`, HELLO)]),
  ).toEqual([50001, 50001]);
  expect(await followUps(call, webhook)).toEqual([40094]);
  const pressed = await interact(GROUP_CHAT, (person) => person.press(discord.state.messages.get(id), 'x'), BLUE);
  expect([pressed.event.user.id, pressed.event.authorizing_integration_owners]).toEqual([BLUE.id, { 1: RED.id }]);
});

test.each([{ integration_types: [0] }, { integration_types: [0, 1], contexts: [0, 1] }])(
  'a command with %j is not offered in a group chat',
  async (where) => {
    const { discord, call } = await bareBot();
    await call('POST', '/applications/1/commands', { ...COMMAND, ...where });
    expect(() => discord.person(RED, GROUP_CHAT).command('a b')).toThrow('not offered');
  },
);

test.each([
  ['commands', { 0: OTHER }, []],
  ['user', { 1: RED.id }, [40094]],
])('after a %s install the bot is no member, but gets interactions', async (install, owners, refused) => {
  const { discord, call, interact, events } = await bareBot({
    prepare: (early) => early.addServer(OTHER, 'pt-BR', install),
  });
  const [channel, spare] = discord.addServer(OTHER, 'pt-BR', install);
  discord.deleteChannel(spare);
  const { event, answer, webhook } = await interact(channel);
  expect(
    events.filter(({ t }) => t !== 'INTERACTION_CREATE' && t).map(({ t, d }) => [t, d.id ?? d.guilds.length]),
  ).toEqual([
    ['READY', 1],
    ['GUILD_CREATE', HOME_SERVER],
  ]);
  expect([event.guild_id, event.context, event.authorizing_integration_owners]).toEqual([OTHER, 0, owners]);
  expect(codes([await answer(4, HELLO, 'picture'), await post(call, channel)])).toEqual([undefined, 50001]);
  expect(await followUps(call, webhook)).toEqual(refused);
});

test('a private thread is known only by its interactions, and threads go silently with their channel', async () => {
  const { discord, call, interact, events } = await bareBot();
  const [hidden, open] = [
    discord.addThread(GENERAL, { private: true }),
    discord.addThread(GENERAL, { private: false }),
  ];
  expect((await interact(hidden)).event.channel).toMatchObject({ type: 12, parent_id: GENERAL });
  expect(codes([await post(call, hidden), await post(call, open)])).toEqual([50001, undefined]);
  discord.deleteChannel(GENERAL);
  expect(codes([await post(call, hidden), await post(call, open)])).toEqual([10003, 10003]);
  await interact(GROUP_CHAT);
  expect(events.filter(({ t }) => /THREAD|CHANNEL/.test(t)).map(({ t, d }) => [t, d.id])).toEqual([
    ['THREAD_CREATE', open],
    ['CHANNEL_DELETE', GENERAL],
  ]);
});

test('where uploads are limited, every route refuses a file and takes words', async () => {
  const { discord, call, answer, webhook, original } = await bareBot();
  discord.changeServer(HOME_SERVER, { uploadsLimited: true });
  const { id } = await post(call, GENERAL);
  expect(codes([await answer(4, HELLO, 'a'), await answer(4, HELLO)])).toEqual([400001, undefined]);
  for (const route of [
    ['POST', webhook],
    ['PATCH', original],
    ['POST', `/channels/${GENERAL}/messages`],
    ['PATCH', `/channels/${GENERAL}/messages/${id}`],
  ])
    expect(codes([await call(...route, HELLO, 'a'), await call(...route, HELLO)])).toEqual([400001, undefined]);
});

test('a bot that is timed out can answer, but not post or edit, until the time-out ends', async () => {
  const { discord, call, answer, original } = await bareBot();
  const { id } = await post(call, GENERAL);
  const tries = async () =>
    codes([
      await post(call, GENERAL),
      await call('PATCH', `/channels/${GENERAL}/messages/${id}`, HELLO),
      await call('PATCH', original, HELLO),
    ]);
  discord.changeServer(HOME_SERVER, { botTimedOut: true });
  expect([await answer(4, HELLO), await tries()]).toEqual([{}, [50013, 50013, 50013]]);
  discord.changeServer(HOME_SERVER, { botTimedOut: false });
  expect(await tries()).toEqual([undefined, undefined, undefined]);
});

test('replies that are forced to be private say so', async () => {
  const { discord, call, callback, webhook } = await bareBot();
  discord.changeServer(HOME_SERVER, { repliesForcedPrivate: true });
  expect(await call('POST', `${callback}?with_response=true`, { type: 4, data: HELLO })).toMatchObject({
    interaction: { response_message_ephemeral: true },
    resource: { message: { flags: 64 } },
  });
  expect([(await call('POST', webhook, HELLO)).flags, discord.person(BLUE, GENERAL).sees()]).toEqual([64, []]);
});

test('a filter blocks messages and thread names that hold its words', async () => {
  const { discord, call } = await bareBot();
  discord.changeServer(HOME_SERVER, { blockedWords: ['brains'] });
  const { id } = await post(call, GENERAL);
  const thread = (name) => call('POST', `/channels/${GENERAL}/messages/${id}/threads`, { name });
  expect(
    codes([await post(call, GENERAL, { content: 'BRAINS!' }), await thread('Brains'), await thread('Game')]),
  ).toEqual([200000, 200000, undefined]);
});
