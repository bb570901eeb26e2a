import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Metrics } from '../../bot/services.js';

/** Counts what the bot does, and can serve that and its health over HTTP. */
export class Monitor implements Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly presses = new Counter({
    name: 'zombies_presses_total',
    help: 'Interactions answered.',
    labelNames: ['kind'],
    registers: this.registers,
  });
  private readonly errors = new Counter({
    name: 'zombies_discord_errors_total',
    help: 'Failed requests to Discord.',
    labelNames: ['code'],
    registers: this.registers,
  });
  private readonly openGames = new Gauge({
    name: 'zombies_open_games',
    help: 'Games and lobbies that are open.',
    registers: this.registers,
  });
  private readonly answerTime = new Histogram({
    name: 'zombies_answer_seconds',
    help: 'From an interaction to Discord having its answer.',
    buckets: [0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2, 3],
    registers: this.registers,
  });
  private server: Server | undefined;

  answered(kind: string, seconds: number): void {
    this.presses.inc({ kind });
    this.answerTime.observe(seconds);
  }

  discordError(code: string): void {
    this.errors.inc({ code });
  }

  /** `openGames` reads the database, so it also tells whether that can be read. */
  async listen(
    port: number,
    host: string,
    probes: { healthy(): boolean; openGames(): Promise<number> },
  ): Promise<void> {
    collectDefaultMetrics({ register: this.registry });
    this.server = createServer(async ({ url }, response) => {
      try {
        this.openGames.set(await probes.openGames());
        if (url === '/metrics')
          response.setHeader('content-type', this.registry.contentType).end(await this.registry.metrics());
        else if (url === '/health')
          response.writeHead(probes.healthy() ? 200 : 503).end(probes.healthy() ? 'ok\n' : 'not connected\n');
        else response.writeHead(404).end();
      } catch {
        response.writeHead(503).end('the database cannot be read\n');
      }
    });
    await once(this.server.listen(port, host), 'listening');
  }

  close(): void {
    this.server?.close().closeAllConnections();
  }
}
