import { join } from 'node:path';
import { PERMISSIONS } from '../../src/bot/discord/permissions.js';
import { Application } from '../../src/bot/registration.js';
import { BOT } from '../../src/sandbox/state.js';
import { controls } from './chat.js';
import { botEnv, launch, zombies } from './cli.js';
import { GENERAL, localDiscord, scratchFolder } from './discord.js';

export const marked = (stdout, mark) => stdout.split('\n').filter((line) => line.startsWith(mark));

/** An app with nothing wrong, until `spoil` has run. */
export async function clinic(spoil, rateLimits) {
  const local = await localDiscord({ rateLimits });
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
