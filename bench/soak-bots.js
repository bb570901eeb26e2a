// The soak's processes: the bot that serves, and on PostgreSQL its standby and the server.
import assert from 'node:assert/strict';
import { spawnBot } from './host.js';

export class Bots {
  /** How often each error was logged. */
  errors = {};
  standby = undefined;

  constructor(soak, address, cluster) {
    Object.assign(this, { soak, address, cluster });
    this.active = this.spawn();
  }

  spawn() {
    const bot = spawnBot(this.soak.discord, this.address, { ZOMBIES_LOG_LEVEL: 'info' });
    void bot.ready.then(() => {
      bot.served = true;
    });
    return bot;
  }

  /** Waits until the bot serves, and only then starts its standby, so that it is known which is which. */
  async ready() {
    await this.soak.until('A bot should start, or take over.', () => this.active.served);
    if (this.cluster) this.standby ??= this.spawn();
  }

  isStandingBy() {
    return this.standby?.errors.includes('standing by') ?? false;
  }

  async end(bot, signal) {
    const expected = signal === 'SIGKILL' ? [null, signal] : [0, null];
    assert.deepEqual(await bot.end(signal), expected, `The bot stopped by itself: ${bot.errors.slice(-2000)}`);
    for (const [line] of bot.errors.matchAll(/^\{"level":[56]0.*\}$/gm)) {
      const { msg, err } = JSON.parse(line);
      const error = `${msg}: ${err?.message}`;
      this.errors[error] = (this.errors[error] ?? 0) + 1;
    }
  }

  async kill() {
    assert.ok(!this.standby?.served, `A standby served beside a live bot, or stopped: ${this.standby?.errors}`);
    if (this.isStandingBy()) this.soak.figures.takeoversByStandby++;
    await this.end(this.active, 'SIGKILL');
    [this.active, this.standby] = [this.standby ?? this.spawn(), undefined];
  }

  /** The server stops or crashes under the bot and its standby, while `play` goes on. */
  async restartServer(mode, play) {
    // A process that starts while the server is away says so and exits.
    await this.soak.until('The standby should be waiting.', () => this.isStandingBy());
    await Promise.all([this.cluster.stop(mode), play()]);
    await Promise.all([this.cluster.start(), play()]);
    this.soak.figures.serverRestarts++;
    // After a long outage the claim is anybody's.
    if (this.standby.served)
      [this.active, this.standby] = [this.standby, Object.assign(this.active, { served: false })];
  }

  async stop() {
    if (this.standby) await this.end(this.standby, 'SIGKILL');
    await this.end(this.active, 'SIGTERM');
  }

  async abandon() {
    for (const bot of [this.standby, this.active]) await bot?.end('SIGKILL');
  }
}
