import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../game/config/config.js';
import type { Recorder } from '../../game/history.js';
import type { World } from '../../game/world.js';
import { drawBoard } from '../../render/board/picture.js';
import { drawReplay, replayTurns, USUAL_FILE_LIMIT } from '../../render/endings/replay.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, onFile } from '../failure.js';
import type { OutputFiles } from '../files/output-files.js';
import { PICTURE } from '../files/output-kinds.js';
import { warn } from '../output.js';
import type { BiteLog } from './bites.js';

const TURN_NAME = /^turn-\d{4,}\.png$/;

/** Writes the picture of a turn. */
export type PngWriter = (world: World, bites: BiteLog, par?: number) => void;

/** Pictures go into a folder, under names that sort in order. */
export function pngWriter(folder: string, config: Config, files: OutputFiles, t: Catalogue): PngWriter {
  onFile(folder, t, () => mkdirSync(folder, { recursive: true }));
  for (const name of onFile(folder, t, () => readdirSync(folder)))
    if (TURN_NAME.test(name)) files.reserve(join(folder, name), PICTURE);
  const digits = Math.min(8, Math.max(4, String(config.maxturns).length));
  return (world, bites, par) => {
    const path = join(folder, `turn-${String(world.turn).padStart(digits, '0')}.png`);
    const paths = bites.inTurn(world.turn).map((bite) => bite.path);
    files.write(path, PICTURE, drawBoard({ world, config, t, bites: paths, par }));
  };
}

export function gifOf(config: Config, world: World, recorder: Recorder, t: Catalogue, par?: number): Uint8Array {
  const replay = drawReplay({
    config,
    par,
    language: t.language,
    turns: replayTurns(world),
    chapters: recorder.chapters(),
    mostBytes: USUAL_FILE_LIMIT,
  });
  if (!replay) throw new Failure(t.history.gifTooBig);
  if (replay.turnsShown < world.turn) warn(t.picture.sampled({ shown: replay.turnsShown, turns: world.turn }));
  return replay.gif;
}
