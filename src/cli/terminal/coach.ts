import type { DirectionName } from '../../game/direction.js';
import { directionNamed, type Solution, starsFor } from '../../game/puzzle.js';
import { adviceFrom } from '../../game/puzzle-help.js';
import { Jobs } from '../../jobs/jobs.js';
import { endingOf, taskOf } from '../../render/subject.js';
import type { Catalogue } from '../../text/index.js';
import type { Attempt } from './attempt.js';
import { keyOfDirection } from './keys.js';

/** A hint or a review: its words, and the moves to mark on the board as it was after so many moves. */
export interface Counsel {
  readonly text: string;
  readonly after?: number;
  readonly good?: DirectionName;
  readonly bad?: DirectionName;
  /** The cell that an idea is about. */
  readonly spot?: number;
}

/** What the solver has to say of an attempt, in words. It searches on other threads, so that keys still work. */
export class Coach {
  private readonly jobs = new Jobs();
  private search: Promise<void> | undefined;
  private solution: Solution | undefined;

  constructor(
    private readonly attempt: Attempt,
    private readonly t: Catalogue,
  ) {}

  get par(): number | undefined {
    return this.solution?.par;
  }

  /** Works out par, once. A search that fails or is ended can't tell. */
  study(): Promise<void> {
    this.search ??= this.jobs
      .solve({ config: this.attempt.game.config })
      .catch(() => ({ winnable: null }))
      .then((solution) => {
        this.solution = solution;
      });
    return this.search;
  }

  /** The moves against par, and what to do or how it ended. */
  status({ game: { world, config }, moves, player }: Pick<Attempt, 'game' | 'moves' | 'player'>): string[] {
    const { t, par } = this;
    const words = t.cli.puzzle;
    const picture = { world, config, t, acting: [player] };
    const ending = endingOf(picture);
    const noPar = !this.solution ? words.seekingPar : this.solution.winnable === false ? words.noWin : words.noPar;
    const score =
      par === undefined
        ? words.moves({ moves: moves.length, noPar })
        : t.picture.puzzle.moves({ moves: moves.length, par });
    return [
      ending ? score : `${score} · ${t.picture.puzzle.left({ turns: config.maxturns - moves.length })}`,
      ending ?? taskOf(picture) ?? '',
    ];
  }

  /** How the attempt ended, with its stars. */
  verdict(): string {
    const { t, par } = this;
    const { game, moves, result, helped } = this.attempt;
    const words = t.cli.puzzle;
    if (result !== 'won')
      return words.lost({ ending: endingOf({ world: game.world, config: game.config, t }) ?? '', moves: moves.length });
    if (par === undefined) return words.solved({ moves: moves.length });
    const stars = starsFor(moves.length, par, helped);
    const note = stars === 3 ? words.perfect : helped ? words.helped({ par }) : words.overPar({ par });
    return `${'★'.repeat(stars).padEnd(3, '☆')} ${words.solved({ moves: moves.length })} ${note}`;
  }

  /** A hint gives the idea and then the next move, or says how far to go back. A review names the move that lost. */
  async advise(kind: 'hint' | 'review'): Promise<Counsel> {
    const { attempt, t } = this;
    const words = t.cli.puzzle;
    const after = attempt.moves.length;
    const found = await this.jobs.review({ config: attempt.game.config, moves: attempt.moves });
    const advice = adviceFrom(found, after, attempt.idea);
    if (typeof advice === 'string') return { text: words[advice] };
    attempt.helped = true;
    attempt.advice = advice;
    if (kind === 'review' || attempt.result) {
      if (found.kind !== 'mistake') return { text: words[found.kind] };
      const { move, played: bad, better: good } = found;
      return {
        text: words.mistake({ move, played: t.game.directions[bad], better: this.named(good) }),
        after: move - 1,
        good,
        bad,
      };
    }
    if (advice.kind === 'idea') {
      attempt.idea = advice.name;
      const { x, y } = attempt.game.world.ground.pointOf(advice.cell);
      return { text: `${t.puzzle.ideas[advice.name]} ${t.puzzle.markedAt({ x: x + 1, y: y + 1 })}`, spot: advice.cell };
    }
    if (advice.kind === 'goBack') return { text: t.puzzle.goBack({ moves: advice.moves }) };
    return {
      text: words.hint({ move: this.named(advice.direction), left: advice.movesLeft }),
      after,
      good: advice.direction,
    };
  }

  close(): Promise<void> {
    return this.jobs.close();
  }

  private named(name: DirectionName): string {
    return this.t.cli.puzzle.withKey({
      direction: this.t.game.directions[name],
      key: keyOfDirection(directionNamed(name)),
    });
  }
}
