import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type ButtonInteraction, type Client, Events, type Interaction, ShardClientUtil } from 'discord.js';
import { newClient } from '../discord/client.js';
import type { Connection } from '../registration.js';
import { StepFailed } from './remedies.js';

const PREFIX = 'doctor:';
const CONNECT_WITHIN = 45_000;

/** Discord sends a press to every connection, so a running bot gets the check's too, and should leave it alone. */
export function isLiveCheckPress(interaction: Interaction): boolean {
  return interaction.isButton() && interaction.customId.startsWith(PREFIX);
}

/** Gives up on some work when time runs out or the signal comes. */
function within<Result>(
  milliseconds: number,
  signal: AbortSignal,
  late: Error,
  work: Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(() => reject(late), milliseconds);
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
    work.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** A gateway connection of its own, on the one shard that hears a server. It waits for its own buttons and ignores all else. */
export class PressListener {
  private readonly client: Client;
  private pressed = new Promise<ButtonInteraction>(() => undefined);

  /** The count only routes events, so it need not be the one that a running bot uses. */
  constructor(
    private readonly connection: Connection,
    server: string | undefined,
    count: number,
  ) {
    this.client = newClient(connection.api, { count, ids: [ShardClientUtil.shardIdForGuildId(server ?? '0', count)] });
  }

  /** Gives the id for a new button. */
  expect(): string {
    const id = `${PREFIX}${randomUUID()}`;
    this.pressed = new Promise((resolve) =>
      this.client.on(Events.InteractionCreate, (interaction) => {
        if (interaction.isButton() && interaction.customId === id) resolve(interaction);
      }),
    );
    return id;
  }

  async connect(signal: AbortSignal): Promise<void> {
    const ready = Promise.all([once(this.client, Events.ClientReady), this.client.login(this.connection.token)]).catch(
      (error: unknown) => {
        throw new StepFailed('noGateway', error instanceof Error ? error.message : '');
      },
    );
    await within(CONNECT_WITHIN, signal, new StepFailed('noGateway'), ready);
  }

  press(seconds: number, signal: AbortSignal): Promise<ButtonInteraction> {
    return within(seconds * 1000, signal, new StepFailed('noPress'), this.pressed);
  }

  close(): Promise<void> {
    return this.client.destroy();
  }
}
