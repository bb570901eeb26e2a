import { Install } from './discord/schemas.js';
import type { Channel, State } from './state.js';

// How the app comes to be in a channel, which decides what it can do there.

const Context = { server: 0, botDm: 1, privateChat: 2 } as const;

export function contextOf({ server, group }: Channel): number {
  if (server) return Context.server;
  return group ? Context.privateChat : Context.botDm;
}

/** Whether the app is there through the server, or only through somebody who has installed it. */
export function installOf(state: State, channel: Channel): number {
  return channel.group || state.serverOf(channel)?.install === 'user' ? Install.user : Install.server;
}

/** The bot is in the channel: its own token reaches it, and the gateway tells of it. */
export function hasBot(state: State, channel: Channel): boolean {
  return !channel.group && !channel.thread?.private && (state.serverOf(channel)?.install ?? 'bot') === 'bot';
}
