import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { readConfig } from '../../game/config/read.js';
import { writeConfig } from '../../game/config/write.js';
import { Game } from '../../game/game.js';
import type { Chapter } from '../../game/history.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, onFile } from '../failure.js';
import { terminalLimits } from '../settings.js';

const bytes = z.base64().transform((text) => Buffer.from(text, 'base64'));
/** This is a stored format. */
const savedSchema = z.object({
  format: z.literal(1),
  ini: z.string(),
  state: bytes,
  chapters: z.array(z.object({ firstTurn: z.number(), snapshot: bytes, actions: bytes })),
});

export interface SavedGame {
  readonly game: Game;
  readonly chapters: readonly Chapter[];
}

export function writeSavedGame(path: string, { game, chapters }: SavedGame): void {
  const text = (data: Uint8Array): string => Buffer.from(data).toString('base64');
  const saved: z.input<typeof savedSchema> = {
    format: 1,
    ini: writeConfig(game.config),
    state: text(game.save()),
    chapters: chapters.map(({ firstTurn, snapshot, actions }) => ({
      firstTurn,
      snapshot: text(snapshot),
      actions: text(actions),
    })),
  };
  // An earlier save is replaced only by a whole new one.
  writeFileSync(`${path}.new`, JSON.stringify(saved));
  renameSync(`${path}.new`, path);
}

export function readSavedGame(path: string, t: Catalogue): SavedGame {
  const text = onFile(path, t, () => readFileSync(path, 'utf8'));
  const limits = terminalLimits(t);
  try {
    const { ini, state, chapters } = savedSchema.parse(JSON.parse(text));
    const reading = readConfig(ini, { limits });
    if (reading.ok) return { game: Game.load(reading.config, state), chapters };
  } catch {
    // Every way of being damaged gets the same message.
  }
  throw new Failure(t.cli.play.notASave(path));
}
