import { expect, test } from 'vitest';
import { Application } from '../../src/bot/registration.js';
import { GROUP_CHAT } from '../../src/sandbox/state.js';
import { runningBot } from '../support/bot.js';

const places = ({ state }) =>
  state.commands.map(({ contexts, integration_types: installs }) => ({ contexts, installs }));

test('the command is registered for the installs that the app allows, and is stale when they change', async () => {
  const { discord, as, red, restart } = await runningBot();
  const current = () => new Application(discord).commandsAreCurrent();
  const inGroup = as(red.person.user, GROUP_CHAT);
  expect([places(discord), await current()]).toEqual([[{ contexts: [0, 1, 2], installs: [0, 1] }], true]);
  expect((await inGroup.run('help')).channel).toBe(GROUP_CHAT);

  discord.application.userInstalls = false;
  expect(await current()).toBe(false);
  await restart();
  expect([places(discord), await current()]).toEqual([[{ contexts: [0, 1], installs: [0] }], true]);
  expect(() => inGroup.run('help')).toThrow('not offered');

  Object.assign(discord.application, { serverInstalls: false, userInstalls: true });
  await restart();
  expect(places(discord)).toEqual([{ contexts: [0, 1, 2], installs: [1] }]);
});

test('with Activities on, the bot starts and leaves the app’s other commands alone', async () => {
  const { discord, restart } = await runningBot();
  discord.application.activities = true;
  discord.application.register({ type: 1, name: 'other', description: 'Other', integration_types: [0], options: [] });
  await restart();
  expect(discord.application.commands.map(({ name }) => name).sort()).toEqual(['launch', 'other', 'zombies']);
  expect(await new Application(discord).commandsAreCurrent()).toBe(true);
});
