import { createInterface, type Interface } from 'node:readline';
import type { Config } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import type { View } from '../../game/play.js';
import { FEATURES, type Feature, TILE_TABLE } from '../../game/tiles.js';
import { type Action, label, type World } from '../../game/world.js';
import { describeSurroundings } from '../../render/words/surroundings.js';
import { textBoard } from '../../render/words/text-board.js';
import type { Catalogue } from '../../text/index.js';
import { excerpt } from '../../text/problems.js';
import { print, readerGone, warn } from '../output.js';
import type { BiteLog } from './bites.js';
import { groundLegend } from './cells.js';
import { type Command, commandOf, directionsOfWord } from './keys.js';
import { actionLine, afterBite, biteLine, isNews, resultLine, statusLines } from './lines.js';

/** Players' moves from stdin, which is not touched until one is needed. */
export class MoveReader {
  private reader: { input: Interface; lines: AsyncIterator<string> } | undefined;
  private pending: (Direction | Command)[] = [];
  ended = false;

  constructor(
    private readonly t: Catalogue,
    /** Whether a puzzle's commands are understood. */
    private readonly commands = false,
  ) {}

  /** Whether a command is left on the line that was read last. */
  get hasCommand(): boolean {
    return this.pending.some((request) => typeof request === 'string');
  }

  /** The next move, with any commands before it skipped. */
  async next(): Promise<Direction | undefined> {
    for (;;) {
      const request = await this.nextRequest();
      if (typeof request !== 'string') return request;
    }
  }

  /** The next command, with any moves before it skipped. */
  async nextCommand(): Promise<Command | undefined> {
    for (;;) {
      const request = await this.take();
      if (typeof request !== 'object') return request;
    }
  }

  /** What a player who is to move asks for. */
  async nextRequest(): Promise<Direction | Command | undefined> {
    const { ended } = this;
    const request = await this.take();
    if (this.ended && !ended) warn(this.t.cli.play.inputEnded);
    return request;
  }

  close(): void {
    this.reader?.input.close();
  }

  private async take(): Promise<Direction | Command | undefined> {
    // Nobody can answer a question that they can't see.
    if (readerGone.aborted && process.stdin.isTTY) return undefined;
    if (!this.reader) {
      const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
      this.reader = { input, lines: input[Symbol.asyncIterator]() };
    }
    while (this.pending.length === 0 && !this.ended) {
      const line = await this.reader.lines.next();
      this.ended = line.done === true;
      if (!line.done)
        this.pending = line.value
          .split(/[\s,]+/)
          .filter(Boolean)
          .flatMap((word) => this.read(word))
          .reverse();
    }
    return this.pending.pop();
  }

  private read(word: string): (Direction | Command)[] {
    const command = this.commands ? commandOf(word) : undefined;
    if (command) return [command];
    const directions = directionsOfWord(word);
    if (!directions) warn(this.t.cli.play.notAMove({ word: excerpt(word) }));
    return directions ?? [];
  }
}

/** Plain boards, with no escape codes and no delays. */
export function pipedView(config: Config, moves: MoveReader, bites: BiteLog, t: Catalogue): View {
  const show = (world: World, turn = world.turn): Promise<void> =>
    print([...statusLines(world, turn, t), textBoard(world), ''].join('\n'));
  return {
    async start(world) {
      const legend = groundLegend(world, t).map(({ text }) => text);
      if (legend.length > 0) await print(`${legend.join('  ')}\n`);
      await show(world);
    },
    async choose(world, id) {
      if (moves.ended) return undefined;
      await show(world, world.nextTurn);
      await print(describeSurroundings(world, id, t).join('\n'));
      await print(t.cli.play.prompt({ agent: label(world.agent(id)) }));
      return moves.next();
    },
    action(action, world) {
      if (bites.latest)
        return print(biteLine(bites.latest, action, t) + (world.winner ? '' : ` ${afterBite(config, t)}`));
      return isNews(action) ? print(actionLine(action, world, config, t)) : undefined;
    },
    turn: (world) => show(world),
    end: (world) => print(resultLine(world, config, t)),
  };
}

export interface TraceView extends View {
  start(world: World): void;
  action(action: Action): void;
  turn(): Promise<void>;
  /** The player's move in this turn is taken back, with all that followed it. */
  undo(turn: number): void;
}

/** Every action as JSON Lines. */
export function traceView(moves: MoveReader): TraceView {
  let lines: string[] = [];
  const add = (event: object): void => void lines.push(JSON.stringify(event));
  const flush = async (): Promise<void> => {
    const text = lines.join('\n');
    lines = [];
    if (text) await print(text);
  };
  return {
    start(world) {
      const { xdim, ydim, maxturns, ground } = world;
      const places = (tile: Feature): number[][] | undefined => {
        const points = ground.cellsOf(tile).map((cell) => ground.pointOf(cell));
        return points.length > 0 ? points.map(({ x, y }) => [x, y]) : undefined;
      };
      // A resumed game may have some who have left the board.
      const agents = world.agents().filter(({ id }) => world.isOnBoard(id));
      add({
        type: 'start',
        xdim,
        ydim,
        maxturns,
        agents: agents.map(({ id, kind, x, y, player, runner }) => ({ id, kind, x, y, player, runner })),
        ...Object.fromEntries(FEATURES.map((tile) => [TILE_TABLE[tile].key, places(tile)])),
      });
    },
    choose: () => flush().then(() => moves.next()),
    action: ({ type, turn, agent, dx, dy, target, supply }) =>
      add({ type, turn, agent: agent.id, dx, dy, target: target?.id, supply }),
    turn: flush,
    undo: (turn) => add({ type: 'undo', turn }),
    end({ turn, winner }) {
      add({ type: 'end', turn, winner });
      return flush();
    },
  };
}
