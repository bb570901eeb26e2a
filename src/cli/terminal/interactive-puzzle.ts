import { once } from 'node:events';
import { directionNamed, playMoves } from '../../game/puzzle.js';
import type { Action } from '../../game/world.js';
import { lessonOf } from '../../render/subject.js';
import type { Catalogue } from '../../text/index.js';
import type { Attempt } from './attempt.js';
import type { Pointer } from './cells.js';
import type { Coach, Counsel } from './coach.js';
import { commandOf, directionOfKey } from './keys.js';
import { puzzleNews } from './lines.js';
import type { Terminal } from './terminal.js';

const LOG_KEPT = 20;

/** A puzzle on a terminal, with keys. */
export class InteractivePuzzle {
  private log: string[] = [];
  /** What the board has marks for, until the next key. */
  private advice: Counsel | undefined;

  constructor(
    private readonly attempt: Attempt,
    private readonly coach: Coach,
    private readonly terminal: Terminal,
    private readonly t: Catalogue,
  ) {}

  async run(): Promise<void> {
    const { attempt, terminal, t } = this;
    const { world, config } = attempt.game;
    void this.coach.study().then(() => terminal.redraw());
    const lesson = lessonOf({ world, config, t, teach: config.nhplayers > 0 && config.nzombies > 0 });
    if (lesson) this.log.push(lesson);
    attempt.advance(this.see);
    await this.judge();
    while (!terminal.leaving) {
      this.draw(t.cli.puzzle.keys[attempt.result ?? 'playing']);
      const key = await terminal.nextKey();
      this.advice = undefined;
      if (key !== undefined) await this.obey(key);
    }
  }

  private async obey(key: string): Promise<void> {
    const { attempt, terminal } = this;
    const { result } = attempt;
    const words = this.t.cli.puzzle;
    const [command, direction] = [commandOf(key), directionOfKey(key === 'space' ? 's' : key)];
    if (result === 'won' && (key === 'escape' || key === 'return')) terminal.leave('quit');
    else if (key === 'escape') await terminal.offerToQuit((footer) => this.draw(footer), this.log);
    else if (command === 'undo') this.undo();
    else if (command === 'retry') {
      attempt.takeBack('start');
      this.log = [words.again];
    } else if (command && result !== 'won') await this.advise(command);
    else if (direction && !result) {
      attempt.move(direction, this.see);
      await this.judge();
    } else if (!result && key.length === 1) this.say(this.t.cli.play.notAKey);
  }

  private undo(): void {
    const words = this.t.cli.puzzle;
    if (this.attempt.takeBack('lastMove')) this.log = [words.undone({ move: this.attempt.moves.length + 1 })];
    else this.say(words.nothingToUndo);
  }

  private async advise(kind: 'hint' | 'review'): Promise<void> {
    const advice = await this.waitFor(this.coach.advise(kind));
    if (!advice) return;
    this.advice = advice;
    this.say(advice.text);
    if (!advice.bad || advice.after === undefined) return;
    this.draw(this.t.cli.puzzle.keys.review);
    const key = await this.terminal.nextKey();
    if (key === 'return') {
      this.undo();
      this.say(advice.text);
    } else this.advice = undefined;
  }

  /** Tells the result, if there is one. Stars need par. */
  private async judge(): Promise<void> {
    const { result } = this.attempt;
    if (result === 'won') await this.waitFor(this.coach.study());
    if (result) this.say(this.coach.verdict());
  }

  /** Ctrl-C does not wait for the solver. */
  private async waitFor<Answer>(search: Promise<Answer>): Promise<Answer | undefined> {
    const { signal } = this.terminal;
    const waiting = new AbortController();
    this.draw(this.t.cli.puzzle.thinking);
    const left = signal.aborted ? Promise.resolve() : once(signal, 'abort', waiting);
    try {
      return await Promise.race([search, left.then(() => undefined)]);
    } finally {
      waiting.abort();
    }
  }

  private draw(footer: string): void {
    const { attempt, advice, coach } = this;
    const { player } = attempt;
    const moves = attempt.moves.slice(0, advice?.after);
    const earlier = moves.length < attempt.moves.length;
    const { game } = earlier ? playMoves(attempt.game.config, moves) : attempt;
    const { world } = game;
    const pointers = new Map<number, Pointer>();
    for (const kind of ['bad', 'good'] as const) {
      const name = advice?.[kind];
      if (name) pointers.set(world.ground.next(world.cellOf(player), directionNamed(name)), kind);
    }
    if (advice?.spot !== undefined) pointers.set(advice.spot, 'good');
    const acting = earlier || !attempt.result ? player : undefined;
    this.terminal.show(() => ({
      world,
      acting,
      focus: player,
      log: this.log,
      footer,
      pointers,
      status: coach.status({ game, moves, player }),
    }));
  }

  private say(line: string): void {
    if (this.log.at(-1) !== line) this.log = [...this.log.slice(-LOG_KEPT), line];
  }

  private readonly see = (action: Action): void => {
    const line = puzzleNews(action, this.attempt, this.t);
    if (line) this.say(this.attempt.bites.latest ? line : `${action.turn}: ${line}`);
  };
}
