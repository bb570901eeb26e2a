import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { Sandbox, USERS } from '../../src/sandbox/sandbox.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { Chatter } from './chat.js';
import { HAS_SCHEMA, schemaErrors } from './openapi.js';

export const GENERAL = String(BigInt(HOME_SERVER) + 1n);
export const GAMES = String(BigInt(HOME_SERVER) + 2n);

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 2 });

/** A bot in another process can't be asked whether it is busy, so we wait for its answer to show. */
const untilShown = (isShown) => eventually(() => expect(isShown()).toBe(true));

/** Every save waits for the disk, so one in memory is used where there is one. */
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export function scratchFolder() {
  const folder = mkdtempSync(join(SCRATCH, 'zombies-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A sandbox for one test. When the test ends, every request that it got is checked. */
export async function localDiscord({ time, rateLimits, settle = untilShown } = {}) {
  const requests = [];
  const discord = await new Sandbox({ time, rateLimits, onExchange: (request) => requests.push(request) }).listen();
  onTestFinished(async () => {
    await discord.close();
    expect(requests.filter(({ refused }) => refused === 50035 || refused === 50006)).toEqual([]);
    if (HAS_SCHEMA) expect(requests.flatMap(schemaErrors)).toEqual([]);
  });
  const as = (user, channel = GENERAL) => new Chatter(discord.person(user, channel), settle);
  const people = USERS.map((user) => as(user));
  const [red, blue, gold] = people;
  return { discord, requests, as, people, red, blue, gold };
}
