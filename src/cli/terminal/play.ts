import { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { play, type View } from '../../game/play.js';
import { unsafeStart } from '../../game/setup.js';
import type { Catalogue } from '../../text/index.js';
import { configOf, readSource, type Source } from '../config-file.js';
import { EXIT } from '../failure.js';
import { print, readerGone, warn } from '../output.js';
import { OutputFiles } from '../output-files.js';
import { GIF } from '../output-kinds.js';
import { BiteLog } from './bites.js';
import { type InteractiveFlags, InteractiveView } from './interactive.js';
import { resultLine } from './lines.js';
import { MoveReader, pipedView, traceView } from './piped.js';
import { readSavedGame, type SavedGame } from './saved-game.js';
import { type SaveFlags, Saver } from './saving.js';

export interface PlayFlags extends InteractiveFlags, SaveFlags {
  readonly trace?: boolean;
  readonly png?: string;
  readonly gif?: string;
}

export function playNew(source: Source, flags: PlayFlags, t: Catalogue): Promise<void> {
  const game = Game.start(configOf(readSource(source, t), source, t));
  const gap = unsafeStart(game.config, game.world);
  if (gap !== undefined) warn(t.game.unsafeStart(game.config.safestart ?? 1, gap));
  return run({ game, chapters: [] }, { ini: source.file }, flags, t);
}

export function resume(path: string, flags: PlayFlags, t: Catalogue): Promise<void> {
  return run(readSavedGame(path, t), { save: path }, flags, t);
}

/** The file that a game was read from. */
interface Origin {
  readonly ini?: string | undefined;
  readonly save?: string;
}

async function run({ game, chapters }: SavedGame, origin: Origin, flags: PlayFlags, t: Catalogue): Promise<void> {
  const { config, world } = game;
  const interactive = process.stdin.isTTY && process.stdout.isTTY && !flags.trace && process.env.TERM !== 'dumb';
  const recorder = new Recorder(game, world.actions > 0 ? chapters : []);
  const files = new OutputFiles([origin.ini, origin.save], flags, t);
  if (flags.gif) files.reserve(flags.gif, GIF);
  const saver = new Saver(() => ({ game, chapters: recorder.chapters() }), origin.save, flags, files, t);
  const pictures = flags.png || flags.gif ? await import('./pictures.js') : undefined;
  const bites = new BiteLog(game);
  const views: View[] = pictures && flags.png ? [pictures.pngView(flags.png, config, bites, files, t)] : [];
  const terminal = interactive ? new InteractiveView(config, flags, bites, () => saver.save(), t) : undefined;
  const moves = new MoveReader(t);
  try {
    await play(
      game,
      [bites, ...views, terminal ?? (flags.trace ? traceView(moves) : pipedView(config, moves, bites, t))],
      {
        recorder: terminal || flags.gif ? recorder : undefined,
        // With pictures to write, the game is wanted even when its text no longer is.
        signal: terminal?.signal ?? (pictures ? undefined : readerGone),
      },
    );
  } finally {
    terminal?.close();
    moves.close();
  }

  if (terminal?.leaving === 'interrupt') process.exitCode = EXIT.interrupted;
  const receipt = saver.receipt();
  if (receipt) await print(receipt);
  if (terminal && game.over) await print(`${resultLine(world, config, t)} seed=${config.seed}`);
  if (flags.gif && pictures && terminal?.leaving !== 'interrupt')
    files.write(flags.gif, GIF, pictures.gifOf(config, world, recorder, t));
}
