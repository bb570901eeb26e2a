import type { Programs } from '../../arena/games.js';
import { steeredBy } from '../../arena/games.js';
import { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { play, type View } from '../../game/play.js';
import { isPuzzle, startsAtRandom } from '../../game/puzzle.js';
import { unsafeStart } from '../../game/setup.js';
import type { Catalogue } from '../../text/index.js';
import type { ProgramFlags } from '../arena/programs.js';
import { hasPrograms, withPrograms } from '../arena/programs.js';
import { EXIT } from '../failure.js';
import { configOf, readSource, type Source } from '../files/config-file.js';
import { OutputFiles } from '../files/output-files.js';
import { GIF } from '../files/output-kinds.js';
import { print, readerGone, warn } from '../output.js';
import { seedOfGame } from '../variants.js';
import { Attempt } from './attempt.js';
import { BiteLog } from './bites.js';
import { Coach } from './coach.js';
import { type InteractiveFlags, InteractiveView } from './interactive.js';
import { InteractivePuzzle } from './interactive-puzzle.js';
import { resultLine } from './lines.js';
import { MoveReader, pipedView, traceView } from './piped.js';
import { pipePuzzle, tracePuzzle } from './piped-puzzle.js';
import { readSavedGame, type SavedGame } from './saved-game.js';
import { type SaveFlags, Saver } from './saving.js';
import { Terminal } from './terminal.js';

export interface PlayFlags extends InteractiveFlags, SaveFlags, ProgramFlags {
  /** Which of a simulation's games it is, from 0. */
  readonly stream?: number;
  readonly trace?: boolean;
  readonly png?: string;
  readonly gif?: string;
}

export function playNew(source: Source, flags: PlayFlags, t: Catalogue): Promise<void> {
  const game = Game.start(configOf(readSource(source, t), source, t), {}, flags.stream);
  const gap = unsafeStart(game.config, game.world);
  if (gap !== undefined) warn(t.game.unsafeStart({ wanted: game.config.safestart ?? 1, gap }));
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

function run(saved: SavedGame, origin: Origin, flags: PlayFlags, t: Catalogue): Promise<void> {
  const files = new OutputFiles([origin.ini, origin.save], flags, t);
  if (flags.gif) files.reserve(flags.gif, GIF);
  if (isPuzzle(saved.game.config) && !hasPrograms(flags) && !flags.stream)
    return runPuzzle(saved, origin, flags, files, t);
  return withPrograms(flags, t, (programs) => runGame(saved, origin, flags, files, programs, t));
}

async function runGame(
  { game, chapters }: SavedGame,
  origin: Origin,
  flags: PlayFlags,
  files: OutputFiles,
  programs: Programs,
  t: Catalogue,
): Promise<void> {
  const { config, world } = game;
  const recorder = new Recorder(game, world.actions > 0 ? chapters : []);
  const saver = new Saver(() => ({ game, chapters: recorder.chapters() }), origin.save, flags, files, t);
  const pictures = flags.png || flags.gif ? await import('./pictures.js') : undefined;
  const writePng = flags.png ? pictures?.pngWriter(flags.png, config, files, t) : undefined;
  const bites = new BiteLog(game);
  const views: View[] = writePng ? [{ start: () => writePng(world, bites), turn: () => writePng(world, bites) }] : [];
  const terminal = terminalFor(flags, saver, t);
  const moves = new MoveReader(t);
  if (terminal) views.push(new InteractiveView(config, flags, bites, terminal, t));
  else views.push(flags.trace ? traceView(moves) : pipedView(config, moves, bites, t));
  try {
    await play(game, [bites, ...views], {
      steer: steeredBy(programs),
      recorder: terminal || flags.gif ? recorder : undefined,
      // With pictures to write, the game is wanted even when its text no longer is.
      signal: terminal?.signal ?? (pictures ? undefined : readerGone),
    });
  } finally {
    terminal?.close();
    moves.close();
  }

  await signOff(
    terminal,
    saver,
    game.over ? `${resultLine(world, config, t)} seed=${seedOfGame(config.seed ?? 0, flags.stream ?? 0)}` : undefined,
  );
  if (flags.gif && pictures && terminal?.leaving !== 'interrupt')
    files.write(flags.gif, GIF, pictures.gifOf(config, world, recorder, t));
}

async function runPuzzle(
  saved: SavedGame,
  origin: Origin,
  flags: PlayFlags,
  files: OutputFiles,
  t: Catalogue,
): Promise<void> {
  const { config } = saved.game;
  const attempt = new Attempt(saved);
  const saver = new Saver(() => attempt.saved(), origin.save, flags, files, t);
  const pictures = flags.png || flags.gif ? await import('./pictures.js') : undefined;
  const writePng = flags.png ? pictures?.pngWriter(flags.png, config, files, t) : undefined;
  const terminal = terminalFor(flags, saver, t);
  const input = new MoveReader(t, true);
  const coach = new Coach(attempt, t);
  try {
    if (terminal) await new InteractivePuzzle(attempt, coach, terminal, t).run();
    else
      await (flags.trace ? tracePuzzle : pipePuzzle)({
        attempt,
        coach,
        input,
        signal: pictures ? undefined : readerGone,
        t,
      });
    terminal?.close();
    if (pictures && terminal?.leaving !== 'interrupt') await coach.study();
  } finally {
    terminal?.close();
    input.close();
    await coach.close();
  }

  const seed = startsAtRandom(config) ? ` seed=${config.seed}` : '';
  await signOff(terminal, saver, attempt.result && coach.verdict() + seed);
  // Pictures come last, so that none shows a move that was taken back.
  const { game, recorder, bites } = attempt;
  for (let turn = 0; writePng && turn <= game.world.turn; turn++)
    writePng(recorder.replay(turn).world, bites, coach.par);
  if (flags.gif && pictures && terminal?.leaving !== 'interrupt')
    files.write(flags.gif, GIF, pictures.gifOf(config, game.world, recorder, t, coach.par));
}

function terminalFor({ trace }: PlayFlags, saver: Saver, t: Catalogue): Terminal | undefined {
  const interactive = process.stdin.isTTY && process.stdout.isTTY && !trace && process.env.TERM !== 'dumb';
  return interactive ? new Terminal(() => saver.save(), t) : undefined;
}

/** What stays on the screen once it is the user's again. */
async function signOff(terminal: Terminal | undefined, saver: Saver, result: string | undefined): Promise<void> {
  if (terminal?.leaving === 'interrupt') process.exitCode = EXIT.interrupted;
  const receipt = saver.receipt();
  if (receipt) await print(receipt);
  if (terminal && result) await print(result);
}
