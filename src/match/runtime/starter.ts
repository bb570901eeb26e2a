import { hash, randomBytes } from 'node:crypto';
import { EMPTY_JOURNAL } from '../../game/advance.js';
import type { Command } from '../commands/command.js';
import { close } from '../commands/command.js';
import { linkRematch, moveTo } from '../commands/controls.js';
import { begin, openLobby } from '../commands/lobby.js';
import type { Match, Person, Refusal } from '../match.js';
import { modeOf } from '../modes/index.js';
import type { Mode, Origin, Plan, PuzzleSource, StartRequest } from '../modes/mode.js';
import { isBundledLevel, MEMBERS_CHALLENGE } from '../modes/puzzles.js';
import { takesPart } from '../phase.js';
import type { Challenge, MatchStores } from '../ports.js';
import type { Clock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import type { ChangeResult, Matches, MatchRef } from './matches.js';
import { type Exceeded, RateLimit, type Rates } from './rate-limit.js';

const OPEN_CHALLENGES: Rates = { person: 5, server: 50 };

export type StartResult =
  | (ChangeResult & {
      /** For a rematch, the match before it, which now points to the new one. */
      readonly previous?: Match | undefined;
    })
  | { readonly refused: 'openGames' | 'starts'; readonly limit: Exceeded };

export interface StarterOptions {
  readonly matches: Matches;
  readonly store: MatchStores;
  readonly clock: Clock;
  readonly puzzles: PuzzleSource;
  readonly limits: { readonly openGames: Rates; readonly starts: Rates };
}

/** Begins matches. Starts in one scope take turns, so that two can't both slip under a limit. */
export class Starter {
  private readonly queue = new KeyedQueue();
  private readonly starts: RateLimit;

  constructor(private readonly options: StarterOptions) {
    this.starts = new RateLimit(options.limits.starts, options.clock);
  }

  start(origin: Origin, mode: Mode, request: StartRequest = {}): Promise<StartResult> {
    const { matches, store, clock, puzzles } = this.options;
    return this.queue.run<StartResult>(origin.scope, async () => {
      const plan = await mode.plan({ ...request, origin, now: clock.now(), records: store, puzzles });
      if (typeof plan === 'string') return { refused: plan };
      return 'resume' in plan ? matches.change({ id: plan.resume }, moveTo(origin)) : this.create(origin, plan);
    });
  }

  /** The same game with the same people on a new board. A match has one rematch at most, not counting any that never began. */
  rematch(origin: Origin, ref: MatchRef, swap: boolean): Promise<StartResult> {
    const { matches } = this.options;
    return this.queue.run<StartResult>(origin.scope, async () => {
      const found = await matches.find(ref);
      if (found.refused) return found;
      const { match } = found;
      const { rematch } = modeOf(match);
      if (!takesPart(match, origin.host)) return { match, refused: 'notPlaying' };
      const next = match.rematch ? (await matches.find({ id: match.rematch })).match : undefined;
      const taken = next !== undefined && (next.game !== undefined || !next.ending);
      if (!match.ending || !match.game || taken || !rematch) return { match, refused: 'already' };
      const started = await this.create(origin, { ...rematch(match, swap), rematchOf: match.id });
      if (started.refused) return started;
      return { ...started, previous: (await matches.change(ref, linkRematch(started.match.id))).match };
    });
  }

  /** Makes a change that may open a finished match again, if there is room for another open game. */
  reopen(origin: Origin, ref: MatchRef, command: Command): Promise<StartResult> {
    return this.queue.run<StartResult>(origin.scope, async () => {
      const limit = await this.openGamesLimit(origin);
      return limit ? { refused: 'openGames', limit } : this.options.matches.change(ref, command);
    });
  }

  /** Makes a match's puzzle a challenge. The match stops, since playing it in public would give the answer away. */
  challenge(person: Person, ref: MatchRef, duration: number): Promise<Challenge | Refusal> {
    const { matches, store, clock } = this.options;
    return this.queue.run<Challenge | Refusal>(ref.scope ?? '', async () => {
      const { match, refused } = await matches.find(ref);
      if (refused) return refused;
      const { scope, config, puzzle } = match;
      if (puzzle?.par === undefined || !modeOf(match).makesChallenges) return 'stale';
      if (match.host.id !== person.id) return 'hostOnly';
      if (isBundledLevel(puzzle.board)) return 'bundledLevel';
      const now = clock.now();
      const key = { scope, mode: MEMBERS_CHALLENGE, variant: match.id };
      const wanted = { ...key, config, par: puzzle.par, board: puzzle.board, closesAt: now + duration, author: person };
      const challenge = (await store.challenges.find(key)) ?? (await this.addChallenge(wanted, person));
      if (typeof challenge === 'string') return challenge;
      await matches.change(ref, close('challenged'));
      return now < challenge.closesAt ? challenge : 'already';
    });
  }

  private async addChallenge(challenge: Challenge, person: Person): Promise<Challenge | Refusal> {
    const { store, clock } = this.options;
    if (clock.now() < (await store.challenges.secretUntil(challenge, challenge.board))) return 'underChallenge';
    const open = await store.challenges.setByMembers(challenge.scope, clock.now());
    const own = open.filter(({ author }) => author === person.id);
    const full = own.length >= OPEN_CHALLENGES.person || open.length >= OPEN_CHALLENGES.server;
    return full ? 'tooManyChallenges' : store.challenges.add(challenge);
  }

  private async openGamesLimit({ scope, host }: Origin): Promise<Exceeded | undefined> {
    const { store, limits } = this.options;
    const counts = await store.matches.openCounts(scope, host.id);
    const per = (['person', 'server'] as const).find((key) => counts[key] >= limits.openGames[key]);
    return per && { per, most: limits.openGames[per] };
  }

  private async create(origin: Origin, { seats = [], ...plan }: Plan): Promise<StartResult> {
    const { matches, clock } = this.options;
    const full = await this.openGamesLimit(origin);
    if (full) return { refused: 'openGames', limit: full };
    const limit = this.starts.take(origin.scope, origin.host.id);
    if (limit) return { refused: 'starts', limit };

    const now = clock.now();
    const alone = !plan.crowd && plan.config.nhplayers + plan.config.nzplayers <= 1;
    const match: Match = {
      ...origin,
      variant: '',
      emptySide: 'ai',
      ...plan,
      // One person's preference must not take the picture from a board that others share.
      textOnly: plan.textOnly ?? (alone && origin.textOnly),
      id: plan.id ?? newId(),
      revision: 0,
      prompt: 0,
      seats: [],
      picks: [],
      drive: 'playing',
      since: now,
      nudges: 0,
      overdue: false,
      suspended: false,
      hostLeft: false,
      shared: false,
      log: [],
      results: [],
      journal: { ...EMPTY_JOURNAL, moves: plan.puzzle && [] },
      createdAt: now,
      activeAt: now,
      game: undefined,
    };
    return matches.add(match, alone ? begin(origin.host) : openLobby(seats));
  }
}

/** Random, so that ids stay unique when servers move between databases. The same `source` gives the same id. */
export function newId(source?: string): string {
  return [...(source ? hash('sha256', source, 'buffer').subarray(0, 10) : randomBytes(10))]
    .map((byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32])
    .join('');
}
