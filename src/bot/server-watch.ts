import { type Client, Events } from 'discord.js';
import { close } from '../match/commands.js';
import { DAY } from '../match/durations.js';
import type { OpenMatch } from '../match/ports.js';
import { BackgroundWork } from '../match/runtime/background-work.js';
import { loopTurn } from '../match/runtime/loop-queue.js';
import { missingInChannel } from './discord/permissions.js';
import type { Boards } from './outbox/boards.js';
import type { SettingsStore } from './ports.js';
import type { Services } from './services.js';

/** Follows what happens to servers and channels, and carries it over to their games. */
export class ServerWatch {
  private readonly background: BackgroundWork;

  constructor(
    private readonly client: Client,
    private readonly services: Services,
    private readonly boards: Boards,
  ) {
    this.background = new BackgroundWork((error) =>
      services.log.error({ err: error }, 'a change in a server was not saved'),
    );
    const { background } = this;
    const gone = (scope: string, channel: string): unknown => background.run(() => this.closeGames(scope, channel));
    const recheck = (scope: string, channel?: string): unknown => background.run(() => this.recheck(scope, channel));
    client.on(Events.ChannelDelete, (channel) => 'guildId' in channel && gone(channel.guildId, channel.id));
    client.on(Events.ThreadDelete, (thread) => gone(thread.guildId, thread.id));
    client.on(Events.GuildDelete, ({ id }) => background.run(() => this.removedFrom(id)));
    client.on(Events.GuildCreate, ({ id }) => background.run(() => services.store.settings.markPresent(id)));
    client.on(Events.ChannelUpdate, (_, channel) => 'guildId' in channel && recheck(channel.guildId));
    client.on(Events.ThreadUpdate, (_, thread) => recheck(thread.guildId, thread.id));
    client.on(Events.GuildRoleUpdate, (_, role) => recheck(role.guild.id));
    client.on(Events.GuildMemberUpdate, (_, member) => member.id === client.user?.id && recheck(member.guild.id));
  }

  get busy(): boolean {
    return this.background.busy;
  }

  /** Makes up for what was missed while the bot was off. A server that is not listed may never have had it as a member. */
  catchUp(): void {
    const { store, log } = this.services;
    void this.background.run(async () => {
      await this.stillRemoved();
      const absent: string[] = [];
      for (const scope of await store.settings.servers())
        if (this.client.guilds.cache.has(scope)) await this.background.run(() => this.recheck(scope));
        else absent.push(scope);
      if (absent.length > 0)
        log.info({ servers: absent }, 'these servers have data, and the bot is not a member of them');
    });
  }

  /** Erases a part of the data of one server that removed this bot long enough ago. */
  async purge(): Promise<void> {
    const { store, clock, limits, log } = this.services;
    const due = (await this.stillRemoved()).find(
      ({ bot, at }) => bot === this.client.application?.id && at < clock.now() - limits.keepDays * DAY,
    );
    if (due && (await store.settings.purge(due.scope)))
      log.warn({ server: due.scope, removedAt: new Date(due.at) }, 'erased the data of a server that removed the bot');
  }

  /** Takes the mark off the servers that have the bot again, and gives the rest. One in an outage is still listed. */
  private async stillRemoved(): ReturnType<SettingsStore['removed']> {
    const { settings } = this.services.store;
    const { cache } = this.client.guilds;
    const marked = await settings.removed();
    for (const { scope } of marked) if (cache.has(scope)) await settings.markPresent(scope);
    return marked.filter(({ scope }) => !cache.has(scope));
  }

  private async removedFrom(scope: string): Promise<void> {
    const { store, clock, limits, log } = this.services;
    await store.settings.markRemoved(scope, this.client.application?.id ?? '', clock.now());
    log.warn({ server: scope, days: limits.keepDays }, 'removed from a server, whose data will be erased');
    await this.closeGames(scope);
  }

  private async closeGames(scope: string, channel?: string): Promise<void> {
    for (const { id } of await this.openGames(scope, channel)) {
      await loopTurn('bulk');
      await this.services.matches.change({ id }, close('channelGone'));
    }
  }

  private async recheck(scope: string, onlyIn?: string): Promise<void> {
    for (const { id, channel, restrictions: known } of await this.openGames(scope, onlyIn)) {
      const restrictions = missingInChannel(this.client, channel);
      if (!restrictions || String(restrictions) === String(known.filter((name) => name !== 'uploads'))) continue;
      await loopTurn('bulk');
      const { match } = await this.services.matches.find({ id });
      if (match) void this.boards.show(match, { restrictions });
    }
  }

  private async openGames(scope: string, channel: string | undefined): Promise<OpenMatch[]> {
    await loopTurn('bulk');
    const open = await this.services.store.matches.open(scope);
    return open.filter((game) => channel === undefined || game.channel === channel || game.parentChannel === channel);
  }
}
