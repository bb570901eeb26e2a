import { type Client, Events } from 'discord.js';
import { type Command, close } from '../../match/commands/command.js';
import { setLacks } from '../../match/commands/controls.js';
import { DAY } from '../../match/commands/timers.js';
import { lacksInChannel } from '../discord/permissions.js';
import type { Services } from '../services.js';

/** Follows what happens to servers and channels, and carries it over to their games. */
export class ServerWatch {
  private working = 0;

  constructor(
    private readonly client: Client,
    private readonly services: Services,
  ) {
    const gone = (scope: string, channel: string): void => this.eachOpen(scope, close('channelGone'), channel);
    client.on(Events.ChannelDelete, (channel) => 'guildId' in channel && gone(channel.guildId, channel.id));
    client.on(Events.ThreadDelete, (thread) => gone(thread.guildId, thread.id));
    client.on(Events.GuildDelete, ({ id }) => this.removedFrom(id));
    client.on(Events.GuildCreate, ({ id }) => this.guarded(() => services.settings.setRemoved(id, undefined)));
    client.on(Events.ChannelUpdate, (_, channel) => 'guildId' in channel && this.recheck(channel.guildId));
    client.on(Events.ThreadUpdate, (_, thread) => this.recheck(thread.guildId, thread.id));
    client.on(Events.GuildRoleUpdate, (_, role) => this.recheck(role.guild.id));
    client.on(Events.GuildMemberUpdate, (_, member) => member.id === client.user?.id && this.recheck(member.guild.id));
  }

  get busy(): boolean {
    return this.working > 0;
  }

  /** Makes up for the events that were missed while the bot was off. A server in an outage is still listed. */
  catchUp(): void {
    const { settings, clock } = this.services;
    const joined = this.client.guilds.cache;
    for (const scope of settings.removedServers()) if (joined.has(scope)) settings.setRemoved(scope, undefined);
    for (const scope of settings.presentServers()) {
      if (joined.has(scope)) this.recheck(scope);
      // Its games stay open: starting with another bot's token by mistake must not end them.
      else settings.setRemoved(scope, clock.now());
    }
  }

  purge(): void {
    const { settings, clock, limits } = this.services;
    settings.purgeRemoved(clock.now() - limits.keepDays * DAY);
  }

  private removedFrom(scope: string): void {
    this.guarded(() => this.services.settings.setRemoved(scope, this.services.clock.now()));
    this.eachOpen(scope, close('channelGone'));
  }

  private recheck(scope: string, channel?: string): void {
    const step: Command = (match, now) =>
      setLacks(lacksInChannel(this.client, match.channel) ?? match.lacks)(match, now);
    this.eachOpen(scope, step, channel);
  }

  private eachOpen(scope: string, step: Command, channel?: string): void {
    const { store, matches } = this.services;
    this.guarded(async () => {
      for (const id of store.open(scope, { channel })) await matches.changeInBulk(id, step);
    });
  }

  private guarded(work: () => unknown): void {
    this.working++;
    new Promise((resolve) => resolve(work()))
      .catch((error: unknown) => this.services.log.error({ err: error }, 'a change in a server was not saved'))
      .finally(() => this.working--);
  }
}
