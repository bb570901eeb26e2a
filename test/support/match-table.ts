// Plays steps on the real runtime, with a stand-in for the board, and holds every save to the model.

import assert from 'node:assert/strict';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { advance } from '../../src/game/advance.js';
import { DIRECTIONS, STAY } from '../../src/game/direction.js';
import { ALL_TIME } from '../../src/match/calendar.js';
import { close, comeBack, leave, move, moveTo, showAsText, stop } from '../../src/match/commands.js';
import { NOTHING_SENT } from '../../src/match/delivery.js';
import { SECOND } from '../../src/match/durations.js';
import { markShared, rewind, takeAdvice } from '../../src/match/kinds/puzzle/help.js';
import { handOver } from '../../src/match/kinds/table/absence.js';
import { begin, giveEmptySide, join, quit, setTurnTime } from '../../src/match/kinds/table/lobby.js';
import { takeHint } from '../../src/match/kinds/table/rules.js';
import { phaseOf } from '../../src/match/kinds/table/table.js';
import { control } from '../../src/match/kinds/table/watching.js';
import { startRematch } from '../../src/match/modes/table/rematch.js';
import { forget } from '../../src/match/runtime/forget.js';
import { Scheduler } from '../../src/match/runtime/scheduler.js';
import { isPrompting } from '../../src/match/seats.js';
import { MatchModel } from './match-model.js';
import { BLUE, GOLD, matchRuntime, NO_JOBS, noteShown, originOf, RED, SCOPE } from './matches.js';

export const PEOPLE = [RED, BLUE, GOLD, { id: '4', name: 'Teal' }, { id: '5', name: 'Grey' }];

/** Within this time the scheduler notices that the system's clock has been set. */
const HEARTBEAT = 10 * SECOND;

const COMMANDS = {
  join: ({ person, side }) => join(person, side),
  quit: ({ person }) => quit(person),
  emptySide: ({ person, to }) => giveEmptySide(person, to),
  turnTime: ({ person, seconds }) => setTurnTime(person, seconds),
  begin: ({ person }) => begin(person),
  move,
  leave: ({ person }) => leave(person),
  back: ({ person }) => comeBack(person),
  handOver: ({ person, prompt }) => handOver(person, prompt),
  hint: ({ person }) => takeHint(person),
  rewind: ({ person, prompt, to }) => rewind(person, prompt, to),
  advise: ({ person, prompt }) => takeAdvice(person, prompt, { kind: 'goBack', moves: 1 }),
  control: ({ person, button, prompt }) => control(person, button, prompt),
  stop: ({ person, moderator }) => stop(person, moderator),
  text: ({ person, on }) => showAsText(person, on),
  share: ({ person }) => markShared(person, true),
  moveTo: () => moveTo({ channel: '1002' }),
  close: ({ reason }) => close(reason),
};

/** A match as plain data. A field that is undefined is the same as none. */
const stateOf = (match) =>
  JSON.parse(
    JSON.stringify({
      ...match,
      found: undefined,
      game: match.game?.save().join(),
      results: match.results.toSorted((a, b) => a.user - b.user),
    }),
  );

export class MatchTable {
  models = new Map();
  /** `failing`: writes are lost. `blocked`: the bot may not post. `expired`: no token is left, until a press. */
  board = 'fine';
  setBack = 0;
  jumpNoticedAt = 0;
  errors = [];

  /** `reach` is told of each thing of note that happens. */
  constructor(actionLimit, reach) {
    const engine = async (game, request) => {
      this.request ??= request;
      return advance(game, request);
    };
    const { database, clock, store, matches, starter } = matchRuntime({ engine, actionLimit });
    Object.assign(this, { database, clock, store, matches, starter, reach });
    this.results = this.database.sqlite.prepare('SELECT * FROM players WHERE game = ?');
    this.wakeAt = this.database.sqlite.prepare("SELECT min(at) FROM due WHERE job = 'alarm'").pluck();
    this.matches.listeners.add((match) => this.follow(match));
    this.scheduler = new Scheduler({
      matches: this.matches,
      store,
      clock: this.clock,
      jobs: NO_JOBS(store),
      onChange: () => {
        this.behind = true;
      },
      onHeartbeat: async () => undefined,
      onError: (error) => this.errors.push(error),
    });
  }

  get match() {
    return this.model.match;
  }

  get inView() {
    return this.delivery.shown?.number === this.match.prompt && this.board !== 'blocked';
  }

  async play(mode, request, steps) {
    try {
      this.scheduler.start();
      await yieldToEvents();
      assert.equal((await this.starter.start(originOf(RED), mode, request)).refused, undefined);
      await this.show();
      for (const step of steps) await this.take(step);
      await this.checkRecords();
    } finally {
      this.scheduler.stop();
      while (this.scheduler.tasksInHand > 0) await yieldToEvents();
    }
  }

  follow(match) {
    const { cause: press, request } = this;
    this.request = undefined;
    if (press?.type !== 'forget') this.cause = undefined;
    const known = this.models.get(match.id);
    if (known) return known.follow(match, { press, request, reachable: this.board !== 'expired' });
    this.model = new MatchModel(match, this.reach);
    this.models.set(match.id, this.model);
    this.delivery = { ...NOTHING_SENT };
  }

  async take(step) {
    if (step.type === 'play') {
      for (const direction of step.directions)
        if (this.model.due.length > 0) await this.take({ type: 'move', who: 'due', direction });
      return;
    }
    // Or a command that wrongly notes the time would change nothing.
    await this.wait({ time: 1 });
    const person = this.personFor(step);
    if (step.type in COMMANDS) await this.press({ ...step, person });
    else await this[step.type]({ ...step, person });
    await this.settle();
    await this.checkMovesOn();
    for (const [id, model] of this.models) model.checkResults(this.results.all(id));
  }

  personFor({ who, choice = 0 }) {
    const { due, present, players } = this.model;
    const idle = present.filter((player) => !due.includes(player));
    const absent = players.filter((player) => !present.includes(player));
    const group = { due, idle, present, absent, host: [this.match.host] }[who] ?? [];
    return PEOPLE.find(({ id }) => id === group[choice % group.length]?.id) ?? PEOPLE[choice % PEOPLE.length];
  }

  async press({ old, anyAgent, twice, direction = 0, ...step }) {
    const { model, match: before } = this;
    const asked = model.asked(model.playerOf(step.person));
    const agent = anyAgent ?? asked.find((own) => !model.picks.has(own)) ?? asked[0];
    const press = { ...step, prompt: before.prompt - (old ? 1 : 0), agent, direction: DIRECTIONS[direction] };
    const allowed = model.allows(press);
    const command = COMMANDS[press.type](press);
    const loaded = (await this.matches.find(before)).match;
    this.cause = press;
    const { match, refused } = await this.matches.change(before, command);
    this.cause = undefined;
    assert(allowed !== Boolean(refused), `${press.type} by ${press.person.name}: ${refused ?? 'accepted'}`);
    this.reach(`${press.type} ${refused ? 'refused' : 'accepted'}`);
    if (refused) {
      assert.equal(this.match, before, 'a refused command was saved');
      assert.deepEqual(stateOf(match), stateOf(loaded), 'a refused command touched the match');
    } else if (twice) {
      const again = await this.matches.change(before, command);
      assert.deepEqual(stateOf({ ...again.match, revision: match.revision }), stateOf(match), 'a repeat changed it');
    }
    if (this.board === 'expired') this.board = 'fine';
    await this.show();
  }

  async rematch({ person, swap }) {
    const last = [...this.models.values()].findLast(({ match }) => match.game) ?? this.model;
    const { match } = last;
    const takesPart = match.host.id === person.id || last.playerOf(person) !== undefined;
    const offered = takesPart && match.game && this.match.ending && match.kind === 'table';
    const { refused } = await startRematch(this.starter, originOf(person), match, swap);
    assert.equal(!refused, Boolean(offered), `rematch: ${refused ?? 'accepted'}`);
    this.reach(`rematch ${refused ? 'refused' : 'accepted'}`);
    if (!refused) assert((await startRematch(this.starter, originOf(person), match, swap)).refused, 'two rematches');
    await this.show();
  }

  async forget({ person }) {
    this.cause = { type: 'forget', person };
    if (await forget(this.matches, this.store, person.id, this.clock.now())) this.reach('forgotten');
    this.cause = undefined;
    for (const [id, { match }] of this.models) {
      assert(!JSON.stringify(stateOf(match)).includes(`"${person.name}"`), 'a forgotten person is still named');
      assert(!this.results.all(id).some(({ user }) => user === person.id), 'a forgotten person has a result');
    }
    await this.show();
  }

  /** Lets time pass, stopping at each alarm. */
  async wait({ time }) {
    for (let left = time; left > 0; ) {
      const toNotice = this.jumpNoticedAt - this.clock.elapsed();
      const toAlarm = (this.wakeAt.get() ?? Infinity) - this.clock.now();
      const stretch = Math.min(left, ...[toNotice, toAlarm].filter((span) => span > 0));
      this.model.pass(stretch, this.inView, this.held);
      this.clock.jump(stretch);
      left -= stretch;
      await this.settle();
    }
  }

  async downtime({ time }) {
    this.scheduler.stop();
    this.model.interrupt(time, this.inView);
    this.clock.jump(time);
    this.scheduler.start();
  }

  async clockJump({ by }) {
    // Two jumps between two looks at the clock can't be told from one.
    await this.wait({ time: this.jumpNoticedAt - this.clock.elapsed() });
    this.model.interrupt(Math.max(0, by), this.inView);
    this.clock.offset += by;
    this.setBack += Math.max(0, -by);
    this.jumpNoticedAt = this.clock.elapsed() + HEARTBEAT;
  }

  async setBoard({ board }) {
    this.board = board;
    await this.show();
  }

  /** Does what `Boards` does with a saved match. */
  async show() {
    const { board, delivery, clock } = this;
    const { match } = await this.matches.find(this.match);
    this.behind = false;
    if (board === 'failing') return;
    if (board === 'fine' && this.held) {
      delivery.resumedAt = clock.now();
      this.reach('resumed');
    }
    if (board !== 'fine') this.reach('suspended');
    delivery.restrictions = { fine: [], blocked: ['send'], expired: ['membership'] }[board];
    if (board === 'fine' && !isPrompting(match)) delivery.shown = undefined;
    else if (board === 'fine' && !this.inView) {
      delivery.shown = { number: match.prompt, at: clock.now() };
      if (clock.now() - match.since > 2 * SECOND) this.reach('shown late');
    }
    await noteShown(this.store, match, delivery);
  }

  get held() {
    return this.delivery.restrictions.length > 0;
  }

  async settle() {
    do {
      this.clock.ring();
      while (this.scheduler.tasksInHand > 0) await yieldToEvents();
      if (this.errors.length > 0) throw this.errors[0];
      if (this.behind) await this.show();
    } while (this.clock.due.length > 0);
  }

  /** Each person's record, the tables and the CSV all tell of the results that the model has. */
  async checkRecords() {
    const { scores } = this.store;
    const csv = await scores.scores(SCOPE, 100);
    const wins = await scores.standings(SCOPE, { by: 'winsAgainstPeople', season: ALL_TIME }, 10);
    const best = await scores.standings(SCOPE, { by: 'bestScore', mode: this.match.mode, season: ALL_TIME }, 10);
    for (const { id } of PEOPLE) {
      const results = [...this.models.values()].flatMap((model) => {
        const { result } = model.playerOf({ id }) ?? {};
        const versus =
          new Set(model.players.flatMap(({ seats }) => seats.map(({ side }) => side))).size > 1 &&
          model.players.length > 1;
        return result === 'won' || result === 'lost' ? { game: model.match.id, result, versus } : [];
      });
      const rows = csv.filter(({ user }) => user === id);
      const listed = (list) => list.map(({ game, result }) => game + result).sort();
      assert.deepEqual(listed(rows), listed(results), 'the CSV');
      const ranked = rows.filter((row) => row.ranked);
      const top = Math.max(0, ...ranked.map(({ score }) => score));
      const record = await scores.record(SCOPE, id);
      const won = results.filter(({ result }) => result === 'won');
      assert.deepEqual([record.played, record.won, record.best], [results.length, won.length, top], 'the record');
      const pointsIn = (table) => table.find(({ user }) => user === id)?.points ?? 0;
      assert.equal(
        pointsIn(wins),
        won.filter(({ game, versus }) => versus && ranked.some((row) => row.game === game)).length,
      );
      if (ranked.every(({ mode, variant }) => mode === this.match.mode && !variant)) assert.equal(pointsIn(best), top);
    }
  }

  /** Somebody who is present can move the match on, or a timer will. */
  async checkMovesOn() {
    const { model } = this;
    const { match } = await this.matches.find(this.match);
    if (match.ending) return;
    const now = this.clock.now();
    const wake = this.wakeAt.get();
    assert(wake !== null, 'no timer will ever close it');
    if (this.clock.elapsed() >= this.jumpNoticedAt) {
      assert(wake > now, 'an alarm was slept through');
      if (phaseOf(match) === 'automatic' && match.drive === 'playing' && !this.held)
        assert(wake <= now + 5 * SECOND, 'automatic play is frozen');
    }
    if (model.turnTime && model.due.length > 0)
      assert(model.steady <= model.turnTime + this.setBack, 'a deadline passed, and nothing happened');

    const ids = match.game ? model.present.map(({ id }) => id) : [...model.joined.keys()];
    if (ids.length === 0) return;
    if (!model.playerOf(match.host) && match.host.id !== model.leftHost) ids.push(match.host.id);
    const { prompt } = match;
    // Commands leave the game to the engine, so the copies can share it.
    const works = (command) =>
      typeof command({ ...match, seats: match.seats.map((seat) => ({ ...seat })) }, now) !== 'string';
    const able = PEOPLE.filter(({ id }) => ids.includes(id)).some((person) => {
      const agent = model.asked(model.playerOf(person)).find((own) => !model.picks.has(own));
      const moves = agent === undefined ? [] : [move({ person, prompt, direction: STAY, agent })];
      return [...moves, begin(person), control(person, 'skip', prompt)].some(works);
    });
    assert(able, 'nobody who is present can move it on');
  }
}
