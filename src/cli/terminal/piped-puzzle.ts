import { isatty } from 'node:tty';
import { play } from '../../game/play.js';
import { type Action, label } from '../../game/world.js';
import { describeSurroundings } from '../../render/words/surroundings.js';
import { textBoard } from '../../render/words/text-board.js';
import type { Catalogue } from '../../text/index.js';
import { print, warn } from '../output.js';
import type { Attempt } from './attempt.js';
import { groundLegend } from './cells.js';
import type { Coach } from './coach.js';
import { puzzleNews, resultLine } from './lines.js';
import { type MoveReader, traceView } from './piped.js';

export interface PipedPuzzle {
  readonly attempt: Attempt;
  readonly coach: Coach;
  readonly input: MoveReader;
  readonly signal: AbortSignal | undefined;
  readonly t: Catalogue;
}

/** A puzzle in plain text. After a loss it reads on, for an undo, another try or a review. */
export async function pipePuzzle({ attempt, coach, input, signal, t }: PipedPuzzle): Promise<void> {
  const words = t.cli.puzzle;
  const legend = groundLegend(attempt.game.world, t)
    .map(({ text }) => text)
    .join('  ');
  const lines = [...(legend ? [legend] : []), words.commands, ''];
  const flush = (...more: string[]): Promise<void> => print([...lines.splice(0), ...more].join('\n'));
  const see = (action: Action): void => {
    const line = puzzleNews(action, attempt, t);
    if (line) lines.push(line);
  };
  const show = (): Promise<void> => {
    const { world, config } = attempt.game;
    lines.push(...coach.status(attempt), textBoard(world), '');
    if (!attempt.result)
      return input.ended
        ? flush()
        : flush(
            ...describeSurroundings(world, attempt.player, t),
            t.cli.play.prompt({ agent: label(world.agent(attempt.player)) }),
          );
    if (world.winner) lines.push(resultLine(world, config, t));
    // The AI's moves earn no stars.
    if (input.ended) return flush();
    return attempt.result === 'won' ? flush(coach.verdict()) : flush(coach.verdict(), words.afterLoss);
  };

  await coach.study();
  attempt.advance(see);
  await show();
  let reviewed = false;
  while (!signal?.aborted && attempt.result !== 'won' && !(attempt.result && input.ended)) {
    const request = attempt.result ? await input.nextCommand() : await input.nextRequest();
    if (request === 'hint' || request === 'review') {
      await flush((await coach.advise(request)).text);
      reviewed = attempt.result !== undefined;
    } else if (request === undefined && attempt.result) {
      // A file of moves can't ask, and has no next try to spoil.
      if (!reviewed && !isatty(0)) await flush((await coach.advise('review')).text);
      return;
    } else {
      reviewed = false;
      if (request === 'undo')
        lines.push(
          attempt.takeBack('lastMove') ? words.undone({ move: attempt.moves.length + 1 }) : words.nothingToUndo,
        );
      else if (request === 'retry') {
        attempt.takeBack('start');
        lines.push(words.again);
      } else attempt.move(request, see);
      await show();
    }
  }
}

/** A trace is a whole game, so it goes on when the player is out. It never waits for input after a loss. */
export async function tracePuzzle({ attempt, coach, input, signal }: PipedPuzzle): Promise<void> {
  const { start, undo, ...view } = traceView(input);
  start(attempt.game.world);
  attempt.advance(view.action);
  while (!signal?.aborted && (!attempt.result || (attempt.result === 'lost' && input.hasCommand))) {
    await view.turn();
    const request = attempt.result ? await input.nextCommand() : await input.nextRequest();
    if (request === 'hint' || request === 'review') warn((await coach.advise(request)).text);
    else if (typeof request !== 'string') attempt.move(request, view.action);
    else if (attempt.takeBack(request === 'undo' ? 'lastMove' : 'start')) undo(attempt.moves.length + 1);
  }
  await play(attempt.game, view, { recorder: attempt.recorder, signal });
}
