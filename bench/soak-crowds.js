// The soak's crowds. Their turns last an hour, so each ends only with everybody's pick, and the AI moves for nobody.

import assert from 'node:assert/strict';
import { parseCustomId } from '../dist/bot/messages/custom-id.js';
import { ARROWS } from '../dist/bot/messages/pad.js';
import { DIRECTIONS, towards } from '../dist/game/direction.js';
import { replayTurn } from '../dist/game/history.js';
import { livingAgents } from '../dist/match/seats.js';
import { crowdOf } from '../dist/sandbox/crowd.js';
import { buttonsOf, gameOf, loadMatch } from './host.js';

const PEOPLE = crowdOf(12);

export class Crowd {
  /** By turn and person, the one direction that they press, however often. */
  picks = new Map();
  /** The picks that a close-up has confirmed. */
  acknowledged = new Set();
  over = false;

  constructor(soak, channel) {
    Object.assign(this, { soak, channel });
  }

  async setUp(seed) {
    const { discord, press, until } = this.soak;
    await discord.person(PEOPLE[0], this.channel).command('zombies start', { preset: 'crowd', pace: 'hourly', seed });
    await until('A crowd should have a lobby.', () => this.board);
    this.id = gameOf(this.board);
    for (const user of PEOPLE.slice(1)) await press(this, user, `1:${this.id}:0:enter:`);
    await press(this, PEOPLE[0], `1:${this.id}:0:hurry:`);
  }

  see(message) {
    const { content, onlyFor } = message;
    if (!onlyFor && content.startsWith('###') && (buttonsOf(message).length > 0 || message === this.board))
      this.board = message;
    const [, arrow, turn] = /^✅ (\S+).*^\*\*Turn (\d+)/ms.exec(content) ?? [];
    if (!onlyFor || !arrow) return;
    const key = `${turn} ${onlyFor}`;
    assert.equal(arrow, ARROWS[this.picks.get(key)?.name], `Crowd ${this.id} confirmed a pick that nobody made.`);
    this.acknowledged.add(key);
  }

  /** Every pick that was confirmed for the present turn must be stored. */
  async look(store) {
    const confirmed = new Set(this.acknowledged);
    const match = await loadMatch(store, this.id);
    this.over = match.ending !== undefined;
    const turn = match.game.world.nextTurn;
    const living = this.over ? [] : match.seats.filter((seat) => livingAgents(match, seat).length > 0);
    const picks = new Map(match.picks);
    const waiting = living.filter(({ agents }) => !picks.has(agents[0]));
    for (const { person } of waiting)
      assert.ok(!confirmed.has(`${turn} ${person.id}`), `Crowd ${this.id} lost a pick of turn ${turn}.`);
    return { match, turn, living, waiting };
  }

  async act(store) {
    const { chance, anyOf, press } = this.soak;
    const { match, turn, living, waiting } = await this.look(store);
    if (living.length === 0) return;

    const { person } = anyOf(waiting.length > 0 ? waiting : living);
    const user = PEOPLE.find(({ id }) => id === person.id);
    const key = `${turn} ${user.id}`;
    if (!this.picks.has(key)) this.picks.set(key, anyOf(DIRECTIONS));
    const pick = (prompt, { name }) => void press(this, user, `1:${this.id}:${prompt}:pick:${name}`);
    for (let times = chance() < 0.2 ? 2 : 1; times > 0; times--) pick(match.prompt, this.picks.get(key));
    if (match.prompt > 0 && chance() < 0.1) pick(match.prompt - 1, anyOf(DIRECTIONS));
  }

  finish(store) {
    return this.soak.until(`Crowd ${this.id} should have a current board.`, async () => {
      const { match, waiting } = await this.look(store);
      const route = parseCustomId(buttonsOf(this.board)[0].custom_id);
      return match.ending ? route.action !== 'pick' : waiting.length > 0 && route.number === match.prompt;
    });
  }

  async audit(store) {
    const { figures } = this.soak;
    const { match, turn: next } = await this.look(store);
    const { world } = match.game;
    const played = new Set();
    for (let turn = 1; turn <= world.turn; turn++) {
      const record = replayTurn(match.config, await store.history.chapter(this.id, turn), turn);
      for (const { agent, dx, dy } of record.actions) {
        const seat = match.seats.find(({ agents }) => agents.includes(agent.id));
        if (!seat) continue;
        const key = `${turn} ${seat.person.id}`;
        assert.ok(!played.has(key), `A pick was played twice in turn ${turn} of ${this.id}.`);
        assert.equal(towards(dx, dy), this.picks.get(key), `Turn ${turn} of ${this.id} has a move that nobody picked.`);
        played.add(key);
      }
      figures.actionsReplayed += record.actions.length;
      if (turn === world.turn)
        assert.deepEqual(record.world.agents(), world.agents(), `Crowd ${this.id} replays to another state.`);
    }
    // A game can end half way through a turn, and the picks of a turn that is still open were checked by `look`.
    const unfinished = match.ending ? world.turn : next;
    for (const key of this.acknowledged)
      assert.ok(played.has(key) || key.startsWith(`${unfinished} `), `Crowd ${this.id} never played the pick ${key}.`);
    assert.ok(played.size < 30 || this.acknowledged.size > 0, 'The soak can no longer read a close-up.');
    figures.picksAcknowledged += this.acknowledged.size;
    figures.picksPlayed += played.size;
  }
}
