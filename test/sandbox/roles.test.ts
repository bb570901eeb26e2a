import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/sandbox/discord/permissions.js';
import { ROLES } from '../../src/sandbox/discord/roles.js';
import { USERS } from '../../src/sandbox/sandbox.js';
import { bareBot } from '../support/bare-bot.js';
import { GENERAL } from '../support/discord.js';

const [RED] = USERS;
const { players, staff } = ROLES;
const POST = `/channels/${GENERAL}/messages`;
const BOTH = `<@&${players.id}> <@&${staff.id}>`;
const menu = (...roles) => ({
  components: [
    {
      type: 1,
      components: [{ type: 6, custom_id: 'x', default_values: roles.map(({ id }) => ({ id, type: 'role' })) }],
    },
  ],
});

test('a role menu tells who may mention the chosen role, and what the chooser may do', async () => {
  const { discord, call, interact } = await bareBot();
  expect((await call('POST', POST, menu(players, staff))).code).toBe(50035);
  const message = discord.state.messages.get((await call('POST', POST, menu(players))).id);
  for (const [role, mentionsEveryone] of [
    [players, false],
    [staff, true],
  ]) {
    const choose = (person) => person.press(message, 'x', [role.id]);
    const { event } = await interact(GENERAL, choose, { ...RED, mentionsEveryone });
    expect(event.data).toMatchObject({
      component_type: 6,
      values: [role.id],
      resolved: { roles: { [role.id]: role } },
    });
    expect(BigInt(event.member.permissions) & (1n << 17n)).toBe(mentionsEveryone ? 1n << 17n : 0n);
  }
  expect(() => discord.person(RED, GENERAL).press(message, 'x', ['1'])).toThrow('no role 1');
});

test('a role is notified only if the message allows it and the bot may mention it', async () => {
  const { discord, call, answer, webhook } = await bareBot();
  const notified = async (allowed, path = POST) => {
    const { id, code } = await call('POST', path, { content: BOTH, allowed_mentions: allowed });
    return code ?? discord.state.messages.get(id).notifiedRoles;
  };
  expect(await notified()).toEqual([players.id]);
  expect(await notified({ roles: [staff.id] })).toEqual([]);
  expect(await notified({ roles: [staff.id], parse: ['roles'] })).toBe(50035);
  discord.changeChannel(GENERAL, { allowed: [PERMISSION.mentionEveryone] });
  expect(await notified({ roles: [staff.id] })).toEqual([staff.id]);
  expect(await notified({ parse: [] })).toEqual([]);
  await answer(4, { content: 'hello' });
  expect(await notified(undefined, webhook)).toEqual([]);
});
