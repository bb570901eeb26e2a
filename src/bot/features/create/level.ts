import { hasExit } from '../../../game/config/config.js';
import { LEVEL_LIMITS, readLevel } from '../../../game/config/level.js';
import type { Problem } from '../../../game/config/problem.js';
import { type Puzzle, puzzleFlaws } from '../../../game/puzzle.js';
import { describeProblem } from '../../../text/problems.js';
import { ownerOf } from '../../caller.js';
import type { Context } from '../../context.js';
import { plain } from '../../messages/message.js';
import { longWorkRefusal } from '../answers.js';

/** What became of a level's text: a puzzle or none, and what there is to say. */
export interface Judged {
  readonly puzzle?: Puzzle | undefined;
  /** Its board, if that could be read. */
  readonly config?: Puzzle['config'] | undefined;
  readonly remarks: readonly string[];
}

/** Reads and solves a level. */
export async function judge(context: Context, text: string): Promise<Judged> {
  const { services, t } = context;
  const { faults } = t.create;
  // A form shows no line numbers, and a row has a number of its own.
  const told = (problem: Problem): string =>
    describeProblem('row' in problem ? { ...problem, line: undefined } : problem, t, plain);
  const reading = readLevel(text);
  if (!reading.ok) {
    const undrawn = reading.errors.some(({ code }) => code === 'missing' || code === 'notIni');
    const others = reading.errors.filter(({ code }) => code !== 'missing' && code !== 'notIni');
    return { remarks: others.length > 0 || !undrawn ? others.map(told) : [faults.players] };
  }
  const { config, setsTurns } = reading;
  if (!config.map || Math.max(config.xdim, config.ydim) > LEVEL_LIMITS.side)
    return { remarks: [faults.size({ side: LEVEL_LIMITS.side })] };
  const flaws = puzzleFlaws(config).map((flaw) => (flaw === 'players' ? faults.players : t.solver.flaws[flaw]));
  if (config.nhplayers > 0 && !hasExit(config) && !setsTurns) flaws.push(faults.noExit);
  if (flaws.length > 0) return { remarks: flaws };
  const refusal = longWorkRefusal(context, 'solves');
  if (refusal) return { remarks: [refusal] };
  const verdict = await services.jobs.examine({ config, setsTurns }, ownerOf(context));
  const remarks = [...reading.advice, ...reading.warnings].map(told);
  if (reading.ignored.length > 0)
    remarks.push(t.create.unused({ keys: plain(t.list(reading.ignored.map(({ key }) => key))) }));
  if (!('why' in verdict)) return { puzzle: verdict, config: verdict.config, remarks };
  const walledOff = reading.advice.some(({ code }) => code === 'unreachable');
  const why = verdict.why === 'tooFewTurns' ? faults.tooFewTurns({ turns: verdict.turns ?? 0 }) : faults[verdict.why];
  return { config, remarks: walledOff ? remarks : [why, ...remarks] };
}
