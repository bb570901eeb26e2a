import { emitKeypressEvents, type Key } from 'node:readline';
import { setImmediate as yieldToKeys } from 'node:timers/promises';
import type { Config } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import type { View } from '../../game/play.js';
import { type Action, hasPlayers, label, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { printable } from '../output.js';
import type { BiteLog } from './bites.js';
import { directionOfKey, keyOfLetter } from './keys.js';
import { Layout } from './layout.js';
import { actionLine, afterBite, biteLine, escapeLine, isNews, winnerLine } from './lines.js';
import { Screen } from './screen.js';

const USUAL_DELAY = 500;
const ACTION_DELAY = 120;
const LOG_KEPT = 20;

export interface InteractiveFlags {
  readonly redraw?: 'action' | 'turn';
  readonly step?: boolean;
}

/** Why the user left before the end. */
export type Leaving = 'save' | 'quit' | 'interrupt';

/** The game on a terminal, with keys. */
export class InteractiveView implements View {
  private readonly stopper = new AbortController();
  private readonly screen = new Screen(process.stdout);
  private readonly layout: Layout;
  private readonly keys: string[] = [];
  private log: string[] = [];
  private eachAction: boolean;
  private paused: boolean;
  private focus: number | undefined;
  private zombiesAtLastMove: number | undefined;
  private redraw = (): void => undefined;
  private onKey = (): void => undefined;
  private closed = false;
  leaving: Leaving | undefined;

  constructor(
    private readonly config: Config,
    flags: InteractiveFlags,
    private readonly bites: BiteLog,
    /** Saves the game, or says why it could not. */
    private readonly save: () => string | undefined,
    private readonly t: Catalogue,
  ) {
    this.layout = new Layout(t);
    this.eachAction = flags.redraw === 'action';
    this.paused = flags.step ?? false;
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.keyPressed).resume();
    process.stdout.on('resize', () => this.closed || this.redraw());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => this.leave('interrupt'));
    process.once('exit', () => this.close());
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  start(world: World): Promise<void> {
    return this.turn(world);
  }

  async choose(world: World, id: number): Promise<Direction | undefined> {
    this.focus = id;
    // The log may have room for one line only.
    const fallen = world.count('zombie') - (this.zombiesAtLastMove ?? Infinity);
    if (fallen > 1 && !this.eachAction) this.log.push(this.t.cli.play.fallen(fallen));
    this.zombiesAtLastMove = world.count('zombie');
    while (!this.leaving) {
      const key = await this.ask(world, this.t.cli.play.keys(label(world.agent(id))), id);
      const direction = directionOfKey(key === 'space' ? 's' : (key ?? ''));
      if (direction) return direction;
      const { notAKey } = this.t.cli.play;
      if (key?.length === 1 && this.log.at(-1) !== notAKey) this.log.push(notAKey);
    }
    return undefined;
  }

  action(action: Action, world: World): Promise<void> | undefined {
    const { config, t } = this;
    const bite = this.bites.latest;
    if (isNews(action) || this.eachAction) {
      const line = bite ? biteLine(bite, action, t) : `${action.turn}: ${actionLine(action, world, config, t)}`;
      this.log = [...this.log.slice(-LOG_KEPT), line];
    }
    if (bite || this.eachAction || (isNews(action) && !hasPlayers(world))) this.focus = action.agent.id;
    // A player who is infected or escapes must see it before the board moves on.
    if (bite && !world.winner) return this.acknowledge(world, `${afterBite(config, t)} ${t.cli.play.anyKey}`);
    if (action.type === 'escape' && action.agent.player && !world.winner) return this.acknowledge(world);
    return this.eachAction ? this.pace(world, Math.min(ACTION_DELAY, this.config.delay ?? Infinity)) : undefined;
  }

  async turn(world: World): Promise<void> {
    if (!this.eachAction && !hasPlayers(world) && !world.winner)
      await this.pace(world, this.config.delay ?? USUAL_DELAY);
  }

  end(world: World): Promise<void> {
    const escapes = escapeLine(world, this.config, this.t);
    if (escapes) this.log.push(escapes);
    return this.acknowledge(world, `${winnerLine(world, this.t)} ${this.t.cli.play.anyKey}`);
  }

  /** Gives the terminal back as it was. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    process.stdin.off('keypress', this.keyPressed).setRawMode(false).pause();
    this.screen.close();
  }

  private async acknowledge(world: World, footer = this.t.cli.play.anyKey): Promise<void> {
    this.keys.length = 0;
    await this.ask(world, footer);
  }

  /** Shows the board for a while, or when paused, until Space. */
  private async pace(world: World, milliseconds: number): Promise<void> {
    const { play } = this.t.cli;
    while (!this.leaving) {
      const key = await this.ask(
        world,
        this.paused ? play.paused : play.running,
        undefined,
        this.paused ? undefined : milliseconds,
      );
      if (key === 'p') this.paused = !this.paused;
      if (key === 'space') this.paused = true;
      if (key === undefined || key === 'space' || (key === 'return' && this.paused)) return;
    }
  }

  /** Draws, and waits for a key. Tab and Esc mean the same everywhere, so they are dealt with here. */
  private async ask(world: World, footer: string, acting?: number, milliseconds?: number): Promise<string | undefined> {
    const draw = (text: string): void => {
      this.redraw = () =>
        this.screen.show(
          this.layout.lines(
            { world, acting, focus: this.focus, log: this.log, footer: text },
            this.screen.columns,
            this.screen.rows,
          ),
        );
      this.redraw();
    };
    draw(footer);
    const key = await this.nextKey(milliseconds);
    if (key === 'tab') {
      this.eachAction = !this.eachAction;
      this.log.push(this.t.cli.play.redraws[this.eachAction ? 'action' : 'turn']);
    }
    if (key !== 'escape' || world.winner) return key;
    draw(this.t.cli.play.askSave);
    const answer = await this.nextKey();
    if (answer === 'n') this.leave('quit');
    if (answer !== this.t.cli.play.yesKey && answer !== 'y') return key;
    const refusal = this.save();
    if (refusal === undefined) this.leave('save');
    else {
      this.log.push(printable(refusal).replaceAll('\n', ' '));
      this.keys.length = 0;
      draw(this.t.cli.play.notSaved);
      await this.nextKey();
    }
    return key;
  }

  private async nextKey(milliseconds?: number): Promise<string | undefined> {
    if (milliseconds === 0) await yieldToKeys();
    else if (this.keys.length === 0 && !this.leaving) {
      await new Promise<void>((resolve) => {
        const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
        this.onKey = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return this.keys.shift();
  }

  private readonly keyPressed = (text: string | undefined, key: Key): void => {
    if (key.ctrl && (key.name === 'c' || key.name === 'd')) this.leave('interrupt');
    else if (!key.ctrl) this.keys.push(key.name ?? keyOfLetter(text ?? ''));
    this.onKey();
  };

  private leave(how: Leaving): void {
    this.leaving ??= how;
    this.stopper.abort();
    this.onKey();
  }
}
