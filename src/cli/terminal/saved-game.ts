import { constants } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { readConfig } from '../../game/config/read.js';
import { writeConfig } from '../../game/config/write.js';
import { Game } from '../../game/game.js';
import { type Chapter, replayTurn } from '../../game/history.js';
import type { World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, onFile } from '../failure.js';
import { readStart } from '../files/file-start.js';
import { terminalLimits } from '../variables.js';

const OPENING = /^\s*\{\s*"(format|ini|state|chapters)"/;
/** A pipe does not say how long it is, and may never end. */
const LONGEST_PIPE = 64 * 2 ** 20;

const bytes = z.base64().transform((text) => Buffer.from(text, 'base64'));
/** This is a stored format. */
const savedSchema = z.object({
  format: z.literal(1),
  ini: z.string(),
  state: bytes,
  chapters: z.array(z.object({ firstTurn: z.number(), snapshot: bytes, actions: bytes })),
  help: z.object({ advised: z.boolean(), undone: z.boolean() }).optional(),
});

export interface SavedGame {
  readonly game: Game;
  readonly chapters: readonly Chapter[];
  /** What a puzzle's player has had, which its stars depend on. */
  readonly help?: { readonly advised: boolean; readonly undone: boolean } | undefined;
}

export function savedText({ game, chapters, help }: SavedGame): string {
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
    help,
  };
  return JSON.stringify(saved);
}

/** A file's text, or none if it plainly is no save. */
function textOf(path: string): string {
  const found = statSync(path);
  if (!found.isFile()) return readStart(path, LONGEST_PIPE).toString();
  const likely = found.size <= constants.MAX_STRING_LENGTH && OPENING.test(readStart(path, 256).toString());
  return likely ? readFileSync(path, 'utf8') : '';
}

function isSamePosition(one: World, other: World): boolean {
  for (let id = 0; id < one.agentCount; id++)
    if (one.packedCell(one.xOf(id), one.yOf(id)) !== other.packedCell(one.xOf(id), one.yOf(id))) return false;
  return one.actions === other.actions && one.escaped === other.escaped && one.ground.taken === other.ground.taken;
}

/** Whether the chapters lead from the start, one into the next, to the saved board. Some damage throws instead. */
function isWhole({ game: { config, world }, chapters }: SavedGame): boolean {
  let reached: World | undefined;
  for (const chapter of chapters) {
    const start = replayTurn(config, chapter, 0).world;
    const follows = reached ? isSamePosition(reached, start) : start.actions === 0;
    if (!follows || start.nextTurn !== chapter.firstTurn) return false;
    reached = replayTurn(config, chapter, Infinity).world;
  }
  return reached ? isSamePosition(reached, world) : world.actions === 0;
}

function parse(text: string, t: Catalogue): SavedGame | undefined {
  const limits = terminalLimits(t);
  try {
    const { ini, state, chapters, help } = savedSchema.parse(JSON.parse(text));
    const reading = readConfig(ini, { limits });
    const saved = reading.ok ? { game: Game.load(reading.config, state), chapters, help } : undefined;
    return saved && isWhole(saved) ? saved : undefined;
  } catch {
    // Every way of being damaged gets the same message.
    return undefined;
  }
}

export function readSavedGame(path: string, t: Catalogue): SavedGame {
  const saved = parse(
    onFile(path, t, () => textOf(path)),
    t,
  );
  if (!saved) throw new Failure(t.cli.play.notASave({ path }));
  return saved;
}

/** Whether a file holds this very game at an earlier point, so that replacing it loses nothing. */
export function isEarlierSave(path: string, { game, chapters }: SavedGame, t: Catalogue): boolean {
  const earlier = parse(textOf(path), t);
  if (!earlier || writeConfig(earlier.game.config) !== writeConfig(game.config)) return false;
  return earlier.chapters.every(({ actions }, index) => {
    const since = chapters[index]?.actions;
    return since !== undefined && Buffer.compare(actions, since.subarray(0, actions.length)) === 0;
  });
}
