import type { Config } from './config/config.js';
import type { Offset } from './direction.js';
import { decodeAction, encodeAction } from './formats/action-bytes.js';
import { decodeBoard } from './formats/board-bytes.js';
import { Packer, Unpacker } from './formats/packing.js';
import type { Game } from './game.js';
import type { Action, World } from './world.js';

/**
 * A run of turns: the board before them and every action in them. Any turn can be shown from its chapter
 * alone, and with no AI, so that better AIs never alter an old game.
 */
export interface Chapter {
  readonly firstTurn: number;
  readonly snapshot: Uint8Array;
  readonly actions: Uint8Array;
}

/** What has been played since the last save. Without a snapshot, it goes on the end of the latest chapter. */
export interface ChapterUpdate extends Omit<Chapter, 'snapshot'> {
  readonly snapshot: Uint8Array | undefined;
}

const ACTIONS_PER_CHAPTER = 1024;
const LEAST_TURNS_PER_CHAPTER = 6;

/** Steps a game and writes down what happens. */
export class Recorder {
  private readonly closed: ChapterUpdate[] = [];
  private readonly turnsPerChapter: number;
  private current: Omit<ChapterUpdate, 'actions'> & { readonly codes: number[] };

  /** `earlier` is the history so far, for a game that is not at its start. */
  constructor(
    private readonly game: Game,
    private readonly earlier: readonly Chapter[] = [],
  ) {
    const agents = Math.max(1, game.world.agentCount);
    this.turnsPerChapter = Math.max(LEAST_TURNS_PER_CHAPTER, Math.ceil(ACTIONS_PER_CHAPTER / agents));
    this.current = this.newUpdate(game.world.actions === 0);
  }

  /** Plays one action of the game. */
  step(direction?: Offset): Action {
    const action = this.game.step(direction);
    this.current.codes.push(encodeAction(action));
    if (this.game.betweenTurns && action.turn % this.turnsPerChapter === 0 && !this.game.over) {
      this.closed.push(this.packed());
      this.current = this.newUpdate(true);
    }
    return action;
  }

  /** @internal */
  updates(): ChapterUpdate[] {
    return [...this.closed, this.packed()];
  }

  /** The whole history. */
  chapters(): Chapter[] {
    const chapters = [...this.earlier];
    for (const { firstTurn, snapshot, actions } of this.updates()) {
      const latest = snapshot ? undefined : chapters.pop();
      if (snapshot) chapters.push({ firstTurn, snapshot, actions });
      else if (latest) chapters.push({ ...latest, actions: Buffer.concat([latest.actions, actions]) });
    }
    return chapters;
  }

  /** The board after a turn, and that turn's actions. Turn 0 is the start. */
  replay(turn: number): TurnRecord {
    return replayTurn(this.game.config, chapterOf(this.chapters(), turn), turn);
  }

  private newUpdate(newChapter: boolean): Recorder['current'] {
    return { firstTurn: this.game.world.nextTurn, snapshot: newChapter ? this.game.snapshot() : undefined, codes: [] };
  }

  private packed(): ChapterUpdate {
    const { codes, ...update } = this.current;
    return { ...update, actions: new Packer().addAll(codes).bytes };
  }
}

/** The board after a turn, and that turn's actions. */
export interface TurnRecord {
  readonly world: World;
  readonly actions: Action[];
}

/** Finds the chapter that holds a turn: the last whose `firstTurn` is not after it, or the first for turn 0. */
export function chapterOf(chapters: readonly Chapter[], turn: number): Chapter {
  const chapter = chapters.findLast(({ firstTurn }) => firstTurn <= Math.max(1, turn));
  if (chapter === undefined) throw new RangeError(`No chapter holds turn ${turn}.`);
  return chapter;
}

export function replayTurn(config: Config, chapter: Chapter, turn: number): TurnRecord {
  const world = decodeBoard(config, new Unpacker(chapter.snapshot));
  const codes = new Unpacker(chapter.actions);
  const actions: Action[] = [];
  while (!codes.done && world.nextTurn <= turn) {
    const { id, direction } = decodeAction(codes, world.agentCount);
    if (world.nextTurn === turn) actions.push(world.describe(id, direction));
    world.apply(id, direction);
  }
  return { world, actions };
}
