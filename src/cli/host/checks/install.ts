import { type InstallSettings, lackingPermissions, userInstallLink } from '../../../bot/registration.js';
import type { Catalogue } from '../../../text/index.js';
import { Failure } from '../../failure.js';
import { Advice, check, permissionNames } from './report.js';

function judgeLink(
  { serverInstalls, customLink, defaultLink }: InstallSettings,
  t: Catalogue,
): Advice | string | undefined {
  const words = t.doctor.install;
  if (!serverInstalls) return new Advice(words.noServers);
  if (customLink) return words.customLink({ link: customLink });
  if (!defaultLink) return words.noLink;
  const lacking = lackingPermissions(defaultLink.permissions);
  if (!defaultLink.scopes.includes('bot'))
    return new Advice(words.commandsOnly({ permissions: permissionNames(lackingPermissions(0n), t) }));
  return lacking.length > 0 ? new Advice(words.lacking({ permissions: permissionNames(lacking, t) })) : undefined;
}

/** Checks the app's settings in the Developer Portal. Only one of them can stop the bot from working. */
export async function checkInstall(settings: InstallSettings, t: Catalogue): Promise<void> {
  const words = t.doctor.install;
  const { id, userInstalls, privacyPolicy, endpoint } = settings;
  await check('installLink', true, () => judgeLink(settings, t), t);
  await check('userInstalls', true, () => (userInstalls ? userInstallLink(id) : new Advice(words.noUsers)), t);
  await check('privacyPolicy', true, () => privacyPolicy ?? new Advice(words.noPolicy), t);
  await check('interactions', true, () => (endpoint ? Promise.reject(new Failure(words.endpoint)) : undefined), t);
}
