import type { Config } from '../../game/config/config.js';
import { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { drawBoard } from '../../render/board/picture.js';
import { drawReplay, replayTurns, USUAL_FILE_LIMIT } from '../../render/endings/replay.js';
import { altText } from '../../render/words/alt-text.js';
import type { Catalogue } from '../../text/index.js';
import type { Upload } from '../messages/message.js';

const CONFIG: Config = { xdim: 10, ydim: 8, nzombies: 3, nhumans: 9, nzplayers: 0, nhplayers: 0, maxturns: 8, seed: 1 };

function playedFor(turns: number): { game: Game; recorder: Recorder } {
  const game = Game.start(CONFIG);
  const recorder = new Recorder(game);
  while (!game.over && game.world.turn < turns) recorder.step();
  return { game, recorder };
}

/** A small game's board, drawn as any other is. */
export function sampleBoard(turn: number, t: Catalogue): Upload {
  const picture = { world: playedFor(turn).game.world, config: CONFIG, t };
  return { name: 'board.png', data: drawBoard(picture), description: altText(picture) };
}

export function sampleReplay({ language }: Catalogue): Upload {
  const { game, recorder } = playedFor(Number.POSITIVE_INFINITY);
  const history = { turns: replayTurns(game.world), chapters: recorder.chapters() };
  const replay = drawReplay({ ...history, config: CONFIG, language, mostBytes: USUAL_FILE_LIMIT });
  if (!replay) throw new RangeError('The sample replay is too large.');
  return { name: 'replay.gif', data: replay.gif };
}
