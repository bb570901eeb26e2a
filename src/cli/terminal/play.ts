import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { play, type View } from '../../game/play.js';
import { unsafeStart } from '../../game/setup.js';
import type { Catalogue } from '../../text/index.js';
import { configOf, readSource, type Source } from '../config-file.js';
import { EXIT, onFile } from '../failure.js';
import { print, warn } from '../output.js';
import { type InteractiveFlags, InteractiveView } from './interactive.js';
import { resultLine } from './lines.js';
import { MoveReader, pipedView, traceView } from './piped.js';
import { readSavedGame, type SavedGame, writeSavedGame } from './saved-game.js';

export interface PlayFlags extends InteractiveFlags {
  readonly trace?: boolean;
  readonly png?: string;
  readonly gif?: string;
  readonly save?: string;
}

export function playNew(source: Source, flags: PlayFlags, t: Catalogue): Promise<void> {
  const game = Game.start(configOf(readSource(source, t), source, t));
  const gap = unsafeStart(game.config, game.world);
  if (gap !== undefined) warn(t.game.unsafeStart(game.config.safestart ?? 1, gap));
  return run({ game, chapters: [] }, flags, t);
}

export function resume(path: string, flags: PlayFlags, t: Catalogue): Promise<void> {
  return run(readSavedGame(path, t), { save: path, ...flags }, t);
}

async function run({ game, chapters }: SavedGame, flags: PlayFlags, t: Catalogue): Promise<void> {
  const { config, world } = game;
  // A folder that can't be written is better found now than after the game.
  for (const path of [flags.gif, flags.save])
    if (path) onFile(path, t, () => accessSync(dirname(path), constants.W_OK));
  const pictures = flags.png || flags.gif ? await import('./pictures.js') : undefined;
  const views: View[] = pictures && flags.png ? [pictures.pngView(flags.png, config, t)] : [];
  const terminal =
    process.stdin.isTTY && process.stdout.isTTY && !flags.trace && process.env.TERM !== 'dumb'
      ? new InteractiveView(config, flags, t)
      : undefined;
  const recorder = terminal || flags.gif ? new Recorder(game, world.actions > 0 ? chapters : []) : undefined;
  const moves = new MoveReader(t);
  try {
    await play(game, [...views, terminal ?? (flags.trace ? traceView(moves) : pipedView(config, moves, t))], {
      recorder,
      signal: terminal?.signal,
    });
  } finally {
    terminal?.close();
    moves.close();
  }

  if (terminal?.leaving === 'interrupt') process.exitCode = EXIT.interrupted;
  if (terminal?.leaving === 'save' && recorder) {
    const path = flags.save ?? `zombies-${config.seed}.save`;
    onFile(path, t, () => writeSavedGame(path, { game, chapters: recorder.chapters() }));
    await print(t.cli.play.saved(path));
  }
  if (terminal && game.over) await print(`${resultLine(world, t)} seed=${config.seed}`);
  if (flags.gif && recorder && terminal?.leaving !== 'interrupt')
    pictures?.writeGif(flags.gif, config, world, recorder, t);
}
