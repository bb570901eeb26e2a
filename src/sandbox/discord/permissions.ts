import type { Channel, State, User } from '../state.js';

/** Discord's bit for each permission. */
export const PERMISSION = {
  view: 10,
  send: 11,
  manageMessages: 13,
  embed: 14,
  attach: 15,
  mentionEveryone: 17,
  externalEmojis: 18,
  createThreads: 35,
  sendInThreads: 38,
} as const;

export const EVERYONE = [
  PERMISSION.view,
  PERMISSION.send,
  PERMISSION.attach,
  PERMISSION.createThreads,
  PERMISSION.sendInThreads,
];

export function bitfield(bits: readonly number[]): string {
  return String(bits.reduce((field, bit) => field | (1n << BigInt(bit)), 0n));
}

export function userPermissions({ moderator, mentionsEveryone }: User): number[] {
  return [
    ...EVERYONE,
    ...(moderator ? [PERMISSION.manageMessages] : []),
    ...(mentionsEveryone ? [PERMISSION.mentionEveryone] : []),
  ];
}

/** What the bot may do in a channel. A thread follows its parent. */
export function botPermissions(state: State, channel: Channel): number[] {
  const { denied, allowed = [] } = channel.thread ? state.channel(channel.thread.parent) : channel;
  const mute = denied.includes(channel.thread ? PERMISSION.sendInThreads : PERMISSION.send);
  if (denied.includes(PERMISSION.view)) return [];
  return [...EVERYONE, ...allowed].filter((bit) => !denied.includes(bit) && !(mute && bit === PERMISSION.attach));
}

/** What an interaction's answers may do. Where the bot is no member, they may always embed and attach. */
export function appPermissions(state: State, channel: Channel): number[] {
  const { embed, attach, mentionEveryone, externalEmojis } = PERMISSION;
  if (!channel.server) return [embed, attach, mentionEveryone, ...(channel.group ? [] : [externalEmojis])];
  const granted = botPermissions(state, channel);
  return state.serverOf(channel)?.install === 'bot' ? granted : [...granted, embed, attach];
}
