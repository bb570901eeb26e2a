import { emitKeypressEvents, type Key } from 'node:readline';
import { setImmediate as yieldToKeys } from 'node:timers/promises';
import type { Catalogue } from '../../text/index.js';
import { printable } from '../output.js';
import { keyOfLetter } from './keys.js';
import { Layout, type Moment } from './layout.js';
import { Screen } from './screen.js';

/** Why the user left before the end. */
export type Leaving = 'save' | 'quit' | 'interrupt';

/** The screen and the keys, while a game has them. */
export class Terminal {
  private readonly stopper = new AbortController();
  private readonly screen = new Screen(process.stdout);
  private readonly layout: Layout;
  private readonly keys: string[] = [];
  private moment: (() => Moment) | undefined;
  private onKey = (): void => undefined;
  private closed = false;
  leaving: Leaving | undefined;

  constructor(
    /** Saves the game, or says why it could not. */
    private readonly save: () => string | undefined,
    private readonly t: Catalogue,
  ) {
    this.layout = new Layout(t);
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.keyPressed).resume();
    process.stdout.on('resize', () => this.redraw());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => this.leave('interrupt'));
    process.once('exit', () => this.close());
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** `moment` is asked again at each redraw. */
  show(moment: () => Moment): void {
    this.moment = moment;
    this.redraw();
  }

  redraw(): void {
    const { screen, moment } = this;
    if (moment && !this.closed) screen.show(this.layout.lines(moment(), screen.columns, screen.rows));
  }

  /** It gives no key once the time has passed, or the user is leaving. */
  async nextKey(milliseconds?: number): Promise<string | undefined> {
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

  /** Forgets keys that were typed ahead. */
  dropKeys(): void {
    this.keys.length = 0;
  }

  /** Asks whether to save before quitting. `draw` shows a footer, and `log` takes the reason for a failure. */
  async offerToQuit(draw: (footer: string) => void, log: string[]): Promise<void> {
    const { play } = this.t.cli;
    draw(play.askSave);
    const answer = await this.nextKey();
    if (answer === 'n') this.leave('quit');
    if (answer !== 'y' && answer !== 'return') return;
    const refusal = this.save();
    if (refusal === undefined) return this.leave('save');
    log.push(printable(refusal).replaceAll('\n', ' '));
    this.dropKeys();
    draw(play.notSaved);
    await this.nextKey();
  }

  leave(how: Leaving): void {
    this.leaving ??= how;
    this.stopper.abort();
    this.onKey();
  }

  /** Gives the terminal back as it was. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    process.stdin.off('keypress', this.keyPressed).setRawMode(false).pause();
    this.screen.close();
  }

  private readonly keyPressed = (text: string | undefined, key: Key): void => {
    if (key.ctrl && (key.name === 'c' || key.name === 'd')) this.leave('interrupt');
    else if (!key.ctrl) this.keys.push(key.name ?? keyOfLetter(text ?? ''));
    this.onKey();
  };
}
