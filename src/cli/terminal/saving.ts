import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Catalogue } from '../../text/index.js';
import { Failure } from '../failure.js';
import type { ForceFlag, OutputFiles, OutputKind } from '../files/output-files.js';
import { isEarlierSave, type SavedGame, savedText } from './saved-game.js';

export interface SaveFlags extends ForceFlag {
  readonly save?: string;
}

/** Chooses where a game is saved, and saves it there. */
export class Saver {
  private readonly kind: OutputKind;
  /** Set once the game has been saved. */
  path: string | undefined;

  constructor(
    private readonly current: () => SavedGame,
    private readonly resumedFrom: string | undefined,
    private readonly flags: SaveFlags,
    private readonly files: OutputFiles,
    private readonly t: Catalogue,
  ) {
    // After an undo, the save that a puzzle was resumed from no longer leads to it.
    const first = current();
    const isEarlier = (path: string): boolean => [current(), first].some((game) => isEarlierSave(path, game, t));
    this.kind = { name: 'save', updates: resumedFrom, isEarlier };
    if (flags.save) files.reserve(flags.save, this.kind);
  }

  /** Answers with the reason if the game could not be saved. */
  save(): string | undefined {
    const path = this.flags.save ?? this.resumedFrom ?? this.freeName();
    try {
      this.files.write(path, this.kind, savedText(this.current()));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // A long path would push the reason off the screen.
      return error.message.replace(path, () => basename(path));
    }
    this.path = path;
    return undefined;
  }

  /** What to tell the user once the screen is theirs again. */
  receipt(): string | undefined {
    if (this.path === undefined) return undefined;
    return this.t.cli.play.saved({ path: /\s/.test(this.path) ? `"${this.path}"` : this.path });
  }

  /** Two games can share a seed, and the user has named neither file. */
  private freeName(): string {
    const stem = `zombies-${this.current().game.config.seed}`;
    let name = `${stem}.save`;
    for (let copy = 2; !this.flags.force && existsSync(name); copy++) name = `${stem}-${copy}.save`;
    return name;
  }
}
