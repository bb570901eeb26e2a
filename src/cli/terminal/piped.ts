import { createInterface, type Interface } from 'node:readline';
import type { Config } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import type { View } from '../../game/play.js';
import { label, type World } from '../../game/world.js';
import { textBoard } from '../../render/text-board.js';
import type { Catalogue } from '../../text/index.js';
import { excerpt } from '../../text/problems.js';
import { print, readerGone, warn } from '../output.js';
import { directionsOfWord } from './keys.js';
import { actionLine, resultLine, statusLine } from './lines.js';

/** Players' moves from stdin, which is not touched until one is needed. */
export class MoveReader {
  private reader: { input: Interface; lines: AsyncIterator<string> } | undefined;
  private pending: Direction[] = [];
  ended = false;

  constructor(private readonly t: Catalogue) {}

  async next(): Promise<Direction | undefined> {
    // Nobody can answer a question that they can't see.
    if (readerGone.aborted && process.stdin.isTTY) return undefined;
    if (!this.reader) {
      const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
      this.reader = { input, lines: input[Symbol.asyncIterator]() };
    }
    while (this.pending.length === 0 && !this.ended) {
      const line = await this.reader.lines.next();
      this.ended = line.done === true;
      if (line.done) warn(this.t.cli.play.inputEnded);
      else
        this.pending = line.value
          .split(/[\s,]+/)
          .filter(Boolean)
          .flatMap((word) => this.read(word))
          .reverse();
    }
    return this.pending.pop();
  }

  close(): void {
    this.reader?.input.close();
  }

  private read(word: string): Direction[] {
    const directions = directionsOfWord(word);
    if (!directions) warn(this.t.cli.play.notAMove(excerpt(word)));
    return directions ?? [];
  }
}

/** Plain boards, with no escape codes and no delays. */
export function pipedView(config: Config, moves: MoveReader, t: Catalogue): View {
  const show = (world: World, turn = world.turn): Promise<void> =>
    print(`${statusLine(world, turn, t)}\n${textBoard(world)}\n`);
  return {
    start: (world) => show(world),
    async choose(world, id) {
      if (moves.ended) return undefined;
      await show(world, world.nextTurn);
      await print(t.cli.play.prompt(label(world.agent(id))));
      return moves.next();
    },
    action: (action) =>
      action.type === 'infect' || action.agent.player ? print(actionLine(action, config, t)) : undefined,
    turn: (world) => show(world),
    end: (world) => print(resultLine(world, t)),
  };
}

/** Every action as JSON Lines. */
export function traceView(moves: MoveReader): View {
  let lines: string[] = [];
  const add = (event: object): void => void lines.push(JSON.stringify(event));
  const flush = async (): Promise<void> => {
    const text = lines.join('\n');
    lines = [];
    if (text) await print(text);
  };
  return {
    start(world) {
      const { xdim, ydim, maxturns } = world;
      add({
        type: 'start',
        xdim,
        ydim,
        maxturns,
        agents: world.agents().map(({ id, kind, x, y, player }) => ({ id, kind, x, y, player })),
      });
    },
    choose: () => flush().then(() => moves.next()),
    action: ({ type, turn, agent, dx, dy, target }) => add({ type, turn, agent: agent.id, dx, dy, target: target?.id }),
    turn: flush,
    end({ turn, winner }) {
      add({ type: 'end', turn, winner });
      return flush();
    },
  };
}
