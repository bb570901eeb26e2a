import { availableParallelism } from 'node:os';
import type { ExamineRequest } from '../analysis/examine.js';
import type { GenerateRequest } from '../analysis/generate.js';
import type { ReviewRequest } from '../analysis/review.js';
import type { SolveRequest } from '../analysis/solve.js';
import {
  type Advance,
  type AdvanceRequest,
  advance,
  isLarge,
  joinUpdates,
  type Opening,
  openGame,
} from '../game/advance.js';
import type { Config } from '../game/config/config.js';
import { Game } from '../game/game.js';
import type { Puzzle, Solution, Verdict } from '../game/puzzle.js';
import type { Grade, Review } from '../game/puzzle-help.js';
import type { Replay, ReplayRequest } from '../render/endings/replay.js';
import type { Drawn, SavedPicture } from '../render/saved-picture.js';
import { FairQueue, type Owner, type Ticket } from './fair-queue.js';
import { type Input, type Output, Pool, type TaskName } from './pool.js';
import type { MovesRequest } from './tasks.js';

/** In milliseconds: how long a game is played on the event loop, and then on a thread at a time. */
const INLINE = 5;
const SLICE = 60;
/** A search counts its own steps, and this is for a board on which they are far slower than usual. */
const LONGEST_SEARCH = 30_000;
const MOST_WAITING_EACH = 16;
/** The threads give way to the event loop when cores are short. */
const NICENESS = 5;
const NOBODY: Owner = { scope: '', user: '' };

/** The bot's long work, on one set of threads that is shared fairly. */
export class Jobs {
  private readonly pool: Pool;
  private readonly queue: FairQueue;
  private closed = false;

  /** `now` gives milliseconds. */
  constructor(private readonly now = (): number => performance.now()) {
    const threads = Math.max(4, Math.min(8, availableParallelism()));
    this.pool = new Pool(threads, 1, NICENESS);
    this.queue = new FairQueue(threads, now);
  }

  /** True when this person's GIFs and searches should be refused for now. Nobody else's work counts. */
  isSwampedBy(owner: Owner): boolean {
    return this.queue.backlog(owner) >= MOST_WAITING_EACH;
  }

  /** Setting up can't stop halfway, so only a small board is set up on the event loop. */
  async open(settings: Config, owner: Owner): Promise<Opening> {
    if (!isLarge(settings)) return openGame(settings);
    const { config, state, unsafeStart } = await this.run(
      { ...owner, urgency: 'press', sliced: true },
      'openSaved',
      settings,
    );
    return { game: Game.load(config, state), unsafeStart };
  }

  /** A match has one change under way at a time, so the open games bound this queue. */
  async advance(game: Game, request: AdvanceRequest, ticket: Ticket): Promise<Advance> {
    const until = this.now() + INLINE;
    const inline = advance(game, request, () => this.now() >= until);
    if (!inline.rest) return inline;
    const { config } = game;
    let played = { ...inline, state: game.save() };
    for (let { urgency } = ticket; played.rest; urgency = 'awaited') {
      const job = { config, state: played.state, request: played.rest, milliseconds: SLICE };
      const slice = await this.run({ ...ticket, urgency, sliced: true }, 'advanceSaved', job);
      played = { ...slice, game, history: joinUpdates(played.history, slice.history) };
      if (request.oneSlice) break;
    }
    const { state, ...result } = played;
    return { ...result, game: Game.load(config, state) };
  }

  draw(picture: SavedPicture, ticket: Ticket): Promise<Drawn> {
    return this.run({ ...ticket, sliced: true }, 'draw', picture);
  }

  animate(request: ReplayRequest | MovesRequest, owner: Owner): Promise<Replay | undefined> {
    return this.run({ ...owner, urgency: 'awaited' }, 'animate', request);
  }

  solve(request: SolveRequest, owner?: Owner): Promise<Solution> {
    return this.search(owner, (signal) => this.pool.run('solve', request, signal), { winnable: null });
  }

  review(request: ReviewRequest, owner?: Owner): Promise<Review> {
    return this.search(owner, (signal) => this.pool.run('review', request, signal), { kind: 'unknown' });
  }

  grade(request: ReviewRequest, owner: Owner): Promise<Grade[]> {
    return this.search(owner, (signal) => this.pool.run('grade', request, signal), []);
  }

  examine(request: ExamineRequest, owner: Owner): Promise<Verdict> {
    return this.search(owner, (signal) => this.pool.run('examine', request, signal), { why: 'tooLarge' });
  }

  generate(request: GenerateRequest): Promise<Puzzle> {
    return this.run({ ...NOBODY, urgency: 'stock' }, 'generate', request);
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.close();
  }

  private run<Name extends TaskName>(ticket: Ticket, name: Name, input: Input<Name>): Promise<Output<Name>> {
    return this.inTurn(ticket, () => this.pool.run(name, input));
  }

  /** With no owner, as in the terminal, there is nobody to share with, and so no limit on its time. */
  private search<Result>(
    owner: Owner | undefined,
    work: (signal?: AbortSignal) => Promise<Result>,
    unknown: Result,
  ): Promise<Result> {
    return this.inTurn({ ...(owner ?? NOBODY), urgency: 'awaited' }, () => {
      const signal = owner && AbortSignal.timeout(LONGEST_SEARCH);
      return work(signal).catch((error: unknown) => (signal?.aborted ? unknown : Promise.reject(error)));
    });
  }

  /** The pool would start new threads for work that was still waiting when it closed. */
  private inTurn<Result>(ticket: Ticket, work: () => Promise<Result>): Promise<Result> {
    return this.queue.run(ticket, () =>
      this.closed ? Promise.reject(new Error('The threads have stopped.')) : work(),
    );
  }
}
