import { formatsFor } from '../format.js';

const { counted } = formatsFor('en');

/** Setting the bot up: the links that it prints when it starts, and what `zombies doctor` reports. */
export const doctor = {
  running: (invite: string, database: string): string =>
    `The bot is running. Invite it with:\n${invite}\nGames are stored in ${database}`,
  checks: { settings: 'Settings', database: 'Database', font: 'Font', token: 'Token', commands: 'Commands' },
  skipped: 'not checked until the above is mended',
  willBeMade: (file: string): string => `${file} will be made at the first start`,
  allowance: (logins: number, shards: number): string =>
    `${counted(logins, 'login')} left today; Discord suggests ${counted(shards, 'shard')}`,
  badFont: (reason: string): string => `Text can’t be drawn (${reason}). Install the package again.`,
  staleCommands: 'They are missing or out of date. “zombies bot” registers them when it starts.',
};
