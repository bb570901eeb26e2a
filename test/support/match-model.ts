// What docs/playing.md promises of one match. It takes the board from the engine, and no rule from src/match.
import assert from 'node:assert/strict';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/durations.js';

const ids = (players) => players.map(({ id }) => id);
const isAlone = ({ mode }) => mode === 'preset:party';

export class MatchModel {
  /** Who has joined which side of the lobby. */
  joined = new Map();
  /** One for each person, once the game has begun. `gone` is the save at which they went. */
  players = [];
  picks = new Map();
  /** Each result as it was first stored. */
  rows = new Map();
  saves = 0;
  /** The clocks' time since somebody last played. */
  idle = 0;
  /** How long the prompt has been in view. `steady` is the part since anything last gave cause for more time. */
  seen = 0;
  steady = 0;
  returned = new Set();

  constructor(match, reach) {
    this.match = match;
    this.reach = reach;
    if (match.game) this.seat(match);
    else for (const { person, side } of match.seats) this.joined.set(person.id, side);
    // On a small board, the AI can win before the player's first move.
    this.decide(match);
    if (match.ending) this.end(match);
  }

  get inLobby() {
    return !this.match.game && !this.match.ending;
  }

  get present() {
    return this.players.filter(({ gone }) => gone === undefined);
  }

  get isDuel() {
    return this.match.mode === 'preset:duel' && this.players.length === 2;
  }

  get turnTime() {
    return (this.match.config.turntime ?? 0) * SECOND;
  }

  /** How long somebody may think, before the AI moves for them or the others may hand it their seat. */
  get allowance() {
    return this.turnTime || HOUR;
  }

  /** Those whom the game is waiting for. */
  get due() {
    return this.present.filter((player) => this.asked(player).some((agent) => !this.picks.has(agent)));
  }

  asked(player) {
    const due = this.match.ending ? [] : (this.match.game?.due() ?? []);
    return due.filter((agent) => this.agentsOf(player).includes(agent));
  }

  agentsOf(player) {
    return player?.seats.flatMap(({ agents }) => agents) ?? [];
  }

  isOut(player, world) {
    return !this.agentsOf(player).some((agent) => world.isPlayer(agent));
  }

  playerOf(person) {
    return this.players.find(({ id }) => id === person?.id);
  }

  /** True if a press must be accepted, false if it must be refused, and undefined where either will do. */
  allows({ type, person, moderator, prompt, agent }) {
    const { host, ending, kind, attempt } = this.match;
    const puzzle = kind === 'puzzle';
    const player = this.playerOf(person);
    const hosts = person?.id === host.id;
    const takesPart = hosts || player !== undefined || this.joined.has(person?.id);
    const playing = !ending && this.present.includes(player);
    const current = prompt === this.match.prompt;
    const only = (condition) => (condition ? undefined : false);
    switch (type) {
      case 'join':
        return only(this.inLobby);
      case 'quit':
        return this.inLobby && (this.joined.has(person.id) || only(hosts));
      case 'begin':
        if (hosts) return this.inLobby && this.leftHost !== host.id;
        return this.inLobby && only(this.joined.has(person.id) && !this.joined.has(host.id));
      case 'emptySide':
      case 'turnTime':
        return only(this.inLobby && hosts);
      case 'move':
        return playing && current && this.asked(player).includes(agent) && (!this.picks.has(agent) || undefined);
      case 'leave':
        return playing || only(!ending && player);
      case 'back':
        return !ending && player !== undefined && !playing;
      case 'handOver': {
        const kept = playing && current && this.due.some((other) => other !== player);
        return kept && ((!this.turnTime && this.steady >= DAY) || undefined);
      }
      case 'hint':
        return !puzzle && this.players.length === 1 && this.due.includes(player);
      case 'advise':
        return puzzle && playing && current;
      case 'rewind':
        return puzzle && !attempt && current && player?.moves > 0 && (!ending || player.result === 'lost');
      case 'control':
        return only(!ending && takesPart && this.due.length === 0);
      case 'stop':
        return !ending && (hosts || moderator || (this.isDuel && player !== undefined));
      case 'text':
        return only(takesPart);
      case 'share':
        return only(hosts && puzzle);
      default:
        return undefined;
    }
  }

  /** Time passes with the bot on. */
  pass(time, inView, held) {
    this.idle += time;
    if (inView) this.seen += time;
    this.steady = inView && !held ? this.steady + time : 0;
  }

  /** Time passes with the bot off, or its clock jumps. Only an outage of under 1% may be passed over. */
  interrupt(time, inView) {
    if (time < (this.match.game ? 30 * DAY : Math.max(HOUR, 2 * this.turnTime)) / 100) this.idle += time;
    if (inView && time < Math.min(MINUTE, this.allowance / 100)) this.seen += time;
    this.steady = 0;
  }

  /** Follows one save, and checks it. `press` is its cause, if it was not a timer or the board. */
  follow(after, { press, request, reachable }) {
    const before = this.match;
    this.saves++;
    if (press) this.apply(press, after);
    if (request && before.game) this.checkPlay(request, press, reachable);
    // A third missed deadline ends a duel with no move made.
    else if (this.isDuel && after.ending?.seat !== undefined && !before.ending && this.present.length === 2)
      this.miss(this.due, press, reachable);
    this.decide(after);
    if (after.ending && !before.ending) this.end(after, press);
    if (after.prompt !== before.prompt) {
      this.picks.clear();
      this.returned.clear();
      this.seen = this.steady = 0;
    }

    this.match = after;
    this.checkSeats(before);
  }

  apply({ type, person, side, agent, direction, to }, after) {
    const player = this.playerOf(person);
    if (['join', 'begin', 'move', 'back', 'rewind'].includes(type)) this.idle = 0;
    if (type === 'join') this.joined.set(person.id, side);
    if (type === 'quit' || type === 'forget') this.joined.delete(person.id);
    if (type === 'quit' && person.id === this.match.host.id) this.leftHost = person.id;
    if (type === 'join' && person.id === this.leftHost) this.leftHost = undefined;
    if (type === 'begin') this.seat(after);
    if (type === 'hint') this.hinted = true;
    if (!player) return;
    if (type === 'move') {
      if (!this.asked(player).some((own) => this.picks.has(own))) player.moves++;
      player.misses = 0;
      this.picks.set(agent, direction.index);
    }
    if (type === 'rewind') {
      if (player.result) this.reach('a loss undone');
      Object.assign(player, { moves: to === 'all' ? 0 : player.moves - 1, result: undefined });
      for (const seat of player.seats) seat.outcome = undefined;
      this.rows.clear();
      assert.deepEqual(
        [after.ending, after.journal.moves],
        [undefined, this.match.journal.moves.slice(0, player.moves)],
      );
    }
    if (['leave', 'forget'].includes(type) && this.match.kind === 'puzzle') {
      assert(after.ending, 'the AI took somebody’s puzzle over');
    } else if (['leave', 'forget', ...(this.isDuel ? ['stop'] : [])].includes(type) && !this.match.ending) {
      player.gone ??= this.saves;
    }
    if (type === 'forget' && !after.seats.some((seat) => seat.person.id === person.id)) player.id = '';
    if (type === 'back') {
      Object.assign(player, { gone: undefined, misses: 0 });
      if (!this.returned.has(player) && this.due.includes(player)) this.seen = 0;
      this.returned.add(player);
      this.steady = 0;
    }
    if (type === 'handOver' && !this.isDuel) {
      this.checkHadTime('was handed over');
      for (const other of this.due) if (other !== player) other.gone = this.saves;
      this.reach('handed over');
    }
  }

  seat({ seats, host }) {
    for (const [id, side] of this.joined)
      assert(
        seats.some((seat) => seat.person.id === id && seat.side === side),
        'somebody lost the seat they took',
      );
    for (const id of new Set(seats.map(({ person }) => person.id))) {
      assert(id === host.id || this.joined.has(id), 'somebody was seated unasked');
      const own = seats.flatMap(({ person, side, agents }, index) => (person.id === id ? { side, agents, index } : []));
      this.players.push({ id, seats: own, moves: 0, misses: 0, gone: undefined });
    }
  }

  /** The engine gets each person's own picks, and the AI moves for somebody present only at a deadline. */
  checkPlay({ picks, attended }, press, reachable) {
    const missed = this.due.filter((player) => this.agentsOf(player).some((agent) => picks.get(agent) === 'ai'));
    assert.deepEqual(new Map([...picks].filter(([, pick]) => pick !== 'ai')), this.picks, 'a pick was lost or made up');
    if (missed.length > 0) this.miss(missed, press, reachable);
    for (const agent of this.present.flatMap((player) => this.agentsOf(player)))
      assert(attended.has(agent) || !this.match.game.world.isPlayer(agent), 'the AI took a present player’s agent');
  }

  miss(players, press, reachable) {
    const asked = this.isDuel && press?.type === 'handOver';
    assert(asked || (!press && this.turnTime > 0 && reachable), 'the AI moved for somebody who had no deadline');
    this.checkHadTime('timed out');
    for (const player of players) if (++player.misses === 3) player.gone = this.saves;
    this.reach(players.some(({ gone }) => gone) ? 'three deadlines missed' : 'deadline missed');
  }

  /** What the board has given a seat so far, if anything. */
  earned({ side, agents }, world) {
    if (side === 'zombies') return world.escaped > 0 || world.winner === 'humans' ? 'lost' : world.winner && 'won';
    const lasted = (id) => !world.ground.hasExit && world.winner && !world.isZombie(id);
    if (agents.some((id) => !world.isOnBoard(id) || lasted(id))) return 'won';
    return world.winner || agents.every((id) => world.isZombie(id)) ? 'lost' : undefined;
  }

  /** In a Party, to escape or to bite a person is to win, and whoever has done neither loses at the end. */
  earnedAlone({ agents }, world, ending) {
    const bit = world.agents().some(({ id, infected }) => agents.includes(infected?.by) && this.isSeated(id));
    if (bit || agents.some((id) => !world.isOnBoard(id) && !world.isZombie(id))) return 'won';
    return ['won', 'out'].includes(ending?.reason) || !agents.some((id) => world.isPlayer(id)) ? 'lost' : undefined;
  }

  isSeated(agent) {
    return this.players.some(({ seats }) => seats.some(({ agents }) => agents.includes(agent)));
  }

  /** Each seat's outcome is set once, when it happens, and the match must hold the same ever after. */
  decide({ game, ending, seats, mode }) {
    const kind = this.isDuel ? 'duel' : this.players.length > 1 ? 'together' : 'solo';
    const givenUp = this.isDuel && this.present.length < 2;
    if (givenUp) assert(ending, 'a duel went on without one of its players');
    const underWay = this.players.every(({ moves }) => moves >= 3);
    for (const player of this.players) {
      for (const seat of player.seats.filter(({ outcome }) => !outcome)) {
        const alone = isAlone({ mode });
        const earned = alone ? this.earnedAlone(seat, game.world, ending) : this.earned(seat, game.world);
        const fell = alone && earned === 'lost' && ending && game.world.agent(seat.agents[0]).infected?.turn;
        const fellInPlay = fell <= seats[seat.index].lastMoveTurn && ['won', 'out'].includes(ending?.reason);
        let why = 'on the board';
        if (givenUp)
          [seat.outcome, why] = underWay ? [player.gone ? 'lost' : 'won', 'resigned'] : ['unfinished', 'aborted'];
        else if (earned && player.gone && !(fell && fellInPlay)) [seat.outcome, why] = ['unfinished', 'absent'];
        else if (ending && !earned) [seat.outcome, why] = ['unfinished', 'undecided'];
        else seat.outcome = earned;
        if (seat.outcome) this.reach(`${kind}: ${seat.outcome}, ${why}${ending ? '' : ', before the end'}`);
      }
      for (const { index, outcome } of player.seats) assert.equal(seats[index].outcome, outcome, 'a seat’s outcome');
      if (ending || this.isOut(player, game.world))
        player.result = (player.seats.find(({ outcome }) => outcome === 'won') ?? player.seats[0]).outcome;
    }
  }

  checkHadTime(what) {
    // A showing that is only a little late is counted from at the next alarm, and an outage before that hides it.
    const slack = this.turnTime ? 2 * SECOND : 30 * SECOND;
    assert(this.seen >= this.allowance - slack, `somebody ${what} after seeing the prompt for ${this.seen} ms`);
  }

  checkSeats(before) {
    const { seats, host, game, ending } = this.match;
    const heirs = game ? ids(this.present) : [...this.joined.keys()];
    if (host.id !== before.host.id) {
      assert(!heirs.includes(before.host.id), 'hosting was taken from somebody who is here');
      this.leftHost = undefined;
      if (!ending) this.reach('hosting passed');
    }
    if (!game) {
      if (!ending) assert.deepEqual(new Map(seats.map(({ person, side }) => [person.id, side])), this.joined);
      return;
    }
    const hostGone = this.playerOf(host)?.gone !== undefined;
    assert(ending || heirs.length === 0 || !hostGone, 'hosting stayed with somebody who has gone');
    for (const { id, gone, seats: own } of this.players)
      for (const { index } of own)
        assert.deepEqual(
          [seats[index].person.id, seats[index].presence === 'here'],
          [id, gone === undefined],
          'who is here',
        );
  }

  end({ ending: { reason }, game, kind, attempt }, press) {
    this.reach(`ended: ${reason}`);
    const stopped = ['stop', 'forget', ...(kind === 'puzzle' ? ['leave'] : [])];
    const causes = { stopped, channelGone: ['close'], unseenLobby: ['close'] }[reason];
    assert(!causes || causes.includes(press?.type), 'it ended, and nobody meant it to');
    assert.equal(reason === 'won', game?.world.winner !== undefined);
    if (reason === 'out')
      assert(
        this.match.mode !== 'file' &&
          this.players.every((one) =>
            isAlone(this.match)
              ? this.agentsOf(one).every((id) => game.world.isZombie(id) || !game.world.isOnBoard(id))
              : this.isOut(one, game.world),
          ),
      );
    if (reason === 'unused') assert(this.idle >= Math.max(HOUR, 2 * this.turnTime), 'a lobby closed early');
    if (reason === 'idle') assert(this.idle >= 30 * DAY, 'a game closed early');
    if (reason === 'closed') assert(attempt && this.idle >= 15 * MINUTE, 'a try was closed under its player');
    assert.equal(['resigned', 'aborted'].includes(reason), this.isDuel && this.present.length < 2);
  }

  /** Checks the stored rows, from which records and leaderboards are made. */
  checkResults(rows) {
    for (const { user, result } of rows)
      if (!this.playerOf({ id: user })) assert.equal(result, this.match.ending ? 'watched' : 'open');
    for (const player of this.players.filter(({ id }) => id)) {
      const row = rows.find(({ user }) => user === player.id);
      assert.equal(row.result, player.result ?? 'open');
      if (row.result === 'unfinished' || (this.isDuel && player.gone)) assert.equal(row.score, 0);
      if (row.result === 'unfinished' || this.hinted || player.seats.length > 1)
        assert(!row.ranked, 'it must not rank');
      assert.equal(
        row.rating !== null,
        this.isDuel && this.match.ranked && ['won', 'lost'].includes(row.result),
        'whether it is rated',
      );
      if (row.ranked) this.reach('ranked');
    }
    for (const row of rows.filter(({ result }) => result !== 'open')) {
      assert.deepEqual(row, this.rows.get(row.user) ?? row, 'a stored result changed');
      this.rows.set(row.user, row);
    }
  }
}
