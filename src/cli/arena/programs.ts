// The flags by which a program plays a side. Its command comes from nowhere but the command line.
import type { Programs } from '../../arena/games.js';
import type { Fault } from '../../arena/program.js';
import { KINDS } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { warn } from '../output.js';

export interface ProgramFlags {
  readonly humanProgram?: string;
  readonly zombieProgram?: string;
  readonly timeLimit: number;
}

export function hasPrograms({ humanProgram, zombieProgram }: ProgramFlags): boolean {
  return Boolean(humanProgram || zombieProgram);
}

export function causeOf({ cause, detail }: Fault, t: Catalogue): string {
  const shown = cause === 'ended' ? detail : JSON.stringify(detail.trim().slice(0, 60));
  const words = t.arena.causes[cause];
  return typeof words === 'string' ? words : words({ detail: shown });
}

/** A student's report: the first fault, with its question and what the program wrote on stderr. */
export function logOf(faults: number, first: Fault | undefined, t: Catalogue): string {
  if (!first) return t.arena.noFaults;
  return [
    `${t.arena.lost({ moves: faults })} ${causeOf(first, t)}`,
    ...(first.question ? [t.arena.question, first.question.trimEnd().slice(0, 4000)] : []),
    ...(first.stderr.trim() ? ['stderr:', first.stderr.trimEnd()] : []),
  ].join('\n');
}

/** Runs work with the programs that the flags name, and then reports their faults. */
export async function withPrograms<Result>(
  flags: ProgramFlags,
  t: Catalogue,
  work: (programs: Programs) => Promise<Result>,
): Promise<Result> {
  const programs: Programs = {};
  for (const kind of KINDS) {
    const command = flags[`${kind}Program`];
    if (!command) continue;
    const { Program } = await import('../../arena/program.js');
    programs[kind] = new Program({ argv: [command], shell: true }, { answer: flags.timeLimit });
  }
  return work(programs).finally(() => {
    for (const [kind, program] of Object.entries(programs)) {
      if (program?.stderr.trim() && !program.firstFault)
        warn(`--${kind}-program, stderr:\n${program.stderr.trimEnd()}`);
      program?.close();
      if (program?.firstFault) warn(`--${kind}-program: ${logOf(program.faults, program.firstFault, t)}`);
    }
  });
}
