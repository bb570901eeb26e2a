import type { Config } from '../../game/config/config.js';
import { towards } from '../../game/direction.js';
import { type Chapter, chapterOf, replayTurn } from '../../game/history.js';
import { isPuzzle, puzzleResult } from '../../game/puzzle.js';
import type { Action, World } from '../../game/world.js';
import { type Catalogue, catalogueFor } from '../../text/index.js';
import { turnText } from '../../text/phrases.js';
import { figure } from '../art/figures.js';
import { themeOf } from '../art/themes.js';
import { boardScene } from '../board/picture.js';
import { encodeGif } from '../scene/gif.js';
import { film, type Scene, type Shot } from '../scene/scene.js';
import { endingOf } from '../subject.js';

const WIDTH = 420;
/** A crowd's town is finer. */
const CROWD_WIDTH = 630;
const TURN = { moving: 360, held: 200 };
/** A short puzzle is slow enough to be followed move by move. */
const PUZZLE = { mostTurns: 40, pause: 1600, turn: { moving: 560, held: 740 } };
/** Frames a second, from the smoothest to one frame a turn. */
const FRAME_RATES = [9, 6, 1];
const MOST_TURNS = 150;
const MOST_AGENTS_DRAWN = 400_000;
/** What Discord accepts where it says nothing else. */
export const USUAL_FILE_LIMIT = 10 * 2 ** 20;

/** A finished game to animate. It is plain data, so a worker thread can take it. */
export interface ReplayRequest {
  readonly config: Config;
  readonly language: string;
  readonly title?: string | undefined;
  /** What the last card says in place of the side that won. */
  readonly verdict?: string | undefined;
  /** Makes it a puzzle's replay, which names each move and ends on the board, with no card over it. */
  readonly par?: number | undefined;
  /** Gives it the look of a crowd's public show. */
  readonly crowd?: boolean | undefined;
  /** The turns to show, from `replayTurns`, and the chapters that hold them. */
  readonly turns: readonly number[];
  readonly chapters: readonly Chapter[];
  readonly mostBytes: number;
}

export interface Replay {
  readonly gif: Uint8Array;
  /** How many turns it shows, not counting the start. */
  readonly turnsShown: number;
}

function evenly<Item>(length: number, count: number, itemAt: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) =>
    itemAt(Math.round((index * (length - 1)) / Math.max(1, count - 1))),
  );
}

/** Every turn from 0 to the last, or an even sample of a long game. */
export function replayTurns({ turn, agentCount }: World): number[] {
  const most = Math.max(12, Math.min(MOST_TURNS, Math.floor(MOST_AGENTS_DRAWN / Math.max(1, agentCount))));
  return evenly(turn + 1, Math.min(turn, most) + 1, (index) => index);
}

/** The best GIF that fits: first with fewer in-between frames, then with fewer turns. `undefined` if none does. */
export function drawReplay(request: ReplayRequest): Replay | undefined {
  let { turns } = request;
  // Gliding makes sense only between turns that follow each other.
  const rates = turns.at(-1) === turns.length - 1 ? [...FRAME_RATES] : [1];
  for (;;) {
    const gif = encodeGif(film(shots(request, turns), rates.shift() ?? 1), request.mostBytes);
    if (gif) return { gif, turnsShown: turns.length - 1 };
    if (rates.length > 0) continue;
    if (turns.length <= 2) return undefined;
    const all = turns;
    turns = evenly(all.length, Math.ceil(all.length / 2), (index) => all[index] ?? 0);
  }
}

function* shots(request: ReplayRequest, turns: readonly number[]): Generator<Shot> {
  const { config, language, title, chapters, par } = request;
  const t = catalogueFor(language);
  const last = turns.at(-1) ?? 0;
  const caption = turns.length - 1 < last ? t.picture.sampled({ shown: turns.length - 1, turns: last }) : title;
  const width = request.crowd ? CROWD_WIDTH : WIDTH;
  const slow = isPuzzle(config) && last <= PUZZLE.mostTurns;
  for (const turn of turns) {
    const { world, actions } = replayTurn(config, chapterOf(chapters, turn), turn);
    const picture = {
      world,
      config,
      t,
      title: caption,
      par,
      crowd: request.crowd,
      headline: (slow && moveOf(actions, t)) || turnText(turn, config.maxturns, t),
      animate: actions,
    };
    const scene = boardScene(picture, width);
    yield turn === 0 ? { scene, moving: 0, held: 900 } : { scene, ...(slow ? PUZZLE.turn : TURN) };
    // The first frame's time is how an earlier replay is told from a user's own GIF, so the pause is a second frame.
    if (turn === 0 && slow) yield { scene, moving: 0, held: PUZZLE.pause };
    if (turn !== last) continue;
    const ending =
      par === undefined
        ? withResultCard(boardScene(picture, width), request, world, t)
        : boardScene({ ...picture, headline: puzzleResult(world, config) ? undefined : request.verdict }, WIDTH);
    yield { scene: ending, moving: 0, held: 3500 };
  }
}

/** The move that a puzzle's player made among a turn's actions. */
function moveOf(actions: readonly Action[], t: Catalogue): string | undefined {
  if (actions.length === 0) return t.picture.puzzle.start;
  const move = actions.find(({ agent }) => agent.player);
  return move && t.game.directions[towards(move.dx, move.dy).name].replace(/^./, (first) => first.toUpperCase());
}

function withResultCard(scene: Scene, { config, verdict }: ReplayRequest, world: World, t: Catalogue): Scene {
  const theme = themeOf(config);
  const { painter, colours: c } = theme;
  const kind = world.winner === 'zombies' ? 'zombie' : 'human';
  const ending = isPuzzle(config) ? endingOf({ world, config, t }) : undefined;
  const height = Math.min(scene.height - 8, 210);
  const lines = [
    ...(height === 210 ? [figure(theme, kind, 96)] : []),
    painter.text(
      verdict ?? (world.winner ? t.game.wins[world.winner] : (ending ?? t.game.unfinished)),
      30,
      c[`${kind}Text`],
    ),
    painter.text(
      world.ground.hasExit
        ? t.picture.escapeResult({ turns: world.turn, escaped: world.escaped })
        : t.picture.result({ turns: world.turn, humans: world.count('human') }),
      16,
      c.text,
    ),
  ];
  const width = Math.min(scene.width - 8, 60 + Math.max(...lines.map((line) => line.width)));
  const [left, top] = [(scene.width - width) >> 1, (scene.height - height) >> 1];
  scene.put(painter.pill(width, height, c[`${kind}Text`], 18), left, top);
  scene.put(painter.pill(width - 6, height - 6, c.panel, 15), left + 3, top + 3);
  let y = (scene.height - lines.reduce((sum, line) => sum + line.height + 4, 0)) >> 1;
  for (const line of lines) {
    scene.put(line, (scene.width - line.width) >> 1, y);
    y += line.height + 4;
  }
  return scene;
}
