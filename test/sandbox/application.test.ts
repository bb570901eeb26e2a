import { expect, test } from 'vitest';
import { bareBot, COMMAND } from '../support/bare-bot.js';

const COMMANDS = '/applications/1/commands';

test('the app’s settings are served in Discord’s shape, and decide whether commands may be for users', async () => {
  const { discord, call } = await bareBot();
  expect(Object.keys((await call('GET', '/applications/@me')).integration_types_config)).toEqual(['0', '1']);
  Object.assign(discord.application, {
    userInstalls: false,
    installScopes: ['bot'],
    installPermissions: '8',
    privacyPolicyUrl: 'https://example.org/privacy',
  });
  const app = await call('GET', '/applications/@me');
  expect([app.privacy_policy_url, app.integration_types_config]).toEqual([
    'https://example.org/privacy',
    { 0: { oauth2_install_params: { scopes: ['bot'], permissions: '8' } } },
  ]);
  const forUsers = { ...COMMAND, integration_types: [0, 1] };
  expect([(await call('POST', COMMANDS, forUsers)).code, (await call('PUT', COMMANDS, [forUsers])).code]).toEqual([
    50035, 50035,
  ]);
});

test('with Activities on, an overwrite must keep the entry point, and a single command leaves the others alone', async () => {
  const { discord, call } = await bareBot();
  discord.application.activities = true;
  expect((await call('PUT', COMMANDS, [COMMAND])).code).toBe(50240);
  for (const description of ['old', 'new']) await call('POST', COMMANDS, { name: 'c', description });
  const listed = await call('GET', COMMANDS);
  expect(listed.map(({ name, description }) => `${name}: ${description}`)).toEqual([
    'a: a',
    'c: new',
    'launch: Launch an activity',
  ]);
  expect(await call('PUT', COMMANDS, listed.slice(1))).toHaveLength(2);
});
