import type { Config } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import type { View } from '../../game/play.js';
import { type Action, hasPlayers, label, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import type { BiteLog } from './bites.js';
import { directionOfKey } from './keys.js';
import { actionLine, afterBite, biteLine, escapeLine, isNews, winnerLine } from './lines.js';
import type { Terminal } from './terminal.js';

const USUAL_DELAY = 500;
const ACTION_DELAY = 120;
const LOG_KEPT = 20;

export interface InteractiveFlags {
  readonly redraw?: 'action' | 'turn';
  readonly step?: boolean;
}

/** The game on a terminal, with keys. */
export class InteractiveView implements View {
  private log: string[] = [];
  private eachAction: boolean;
  private paused: boolean;
  private focus: number | undefined;
  private zombiesAtLastMove: number | undefined;

  constructor(
    private readonly config: Config,
    flags: InteractiveFlags,
    private readonly bites: BiteLog,
    private readonly terminal: Terminal,
    private readonly t: Catalogue,
  ) {
    this.eachAction = flags.redraw === 'action';
    this.paused = flags.step ?? false;
  }

  start(world: World): Promise<void> {
    return this.turn(world);
  }

  async choose(world: World, id: number): Promise<Direction | undefined> {
    this.focus = id;
    // The log may have room for one line only.
    const fallen = world.count('zombie') - (this.zombiesAtLastMove ?? Infinity);
    if (fallen > 1 && !this.eachAction) this.log.push(this.t.cli.play.fallen({ count: fallen }));
    this.zombiesAtLastMove = world.count('zombie');
    while (!this.terminal.leaving) {
      const key = await this.ask(world, this.t.cli.play.keys({ agent: label(world.agent(id)) }), id);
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

  private async acknowledge(world: World, footer = this.t.cli.play.anyKey): Promise<void> {
    this.terminal.dropKeys();
    await this.ask(world, footer);
  }

  /** Shows the board for a while, or when paused, until Space. */
  private async pace(world: World, milliseconds: number): Promise<void> {
    const { play } = this.t.cli;
    while (!this.terminal.leaving) {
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
    const draw = (text: string): void =>
      this.terminal.show(() => ({ world, acting, focus: this.focus, log: this.log, footer: text }));
    draw(footer);
    const key = await this.terminal.nextKey(milliseconds);
    if (key === 'tab') {
      this.eachAction = !this.eachAction;
      this.log.push(this.t.cli.play.redraws[this.eachAction ? 'action' : 'turn']);
    }
    if (key === 'escape' && !world.winner) await this.terminal.offerToQuit(draw, this.log);
    return key;
  }
}
