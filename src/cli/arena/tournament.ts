import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { onExit } from 'signal-exit';
import { checksFor, type Entry, findEntries } from '../../arena/entries.js';
import type { Jail } from '../../arena/jail.js';
import { bubblewrap, troubleWith, trusting, wrappedIn } from '../../arena/jail.js';
import { BOARDS, gamesIn, runTournament, type Standing, showGame } from '../../arena/tournament.js';
import { randomSeed } from '../../game/state/random.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, onFile } from '../failure.js';
import { configOf, readSource } from '../files/config-file.js';
import type { ForceFlag } from '../files/output-files.js';
import { OutputFiles } from '../files/output-files.js';
import { CHART, GIF, GRADE_COLUMNS, GRADES, LOG, LOG_HEADING } from '../files/output-kinds.js';
import { print, table, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { causeOf, logOf } from './programs.js';

export interface TournamentFlags extends ForceFlag {
  readonly config?: string;
  readonly games: number;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly threads?: number;
  readonly wrap?: string;
  readonly trust?: boolean;
  readonly json?: boolean;
  readonly csv?: string;
  readonly chart?: string;
  readonly gif?: string;
  readonly logs?: string;
}

export async function tournament(folder: string, flags: TournamentFlags, t: Catalogue): Promise<void> {
  const { games, timeLimit, threads = Math.min(8, 2 * availableParallelism()) } = flags;
  const source = { file: flags.config, overrides: {} };
  const config = flags.config === undefined ? undefined : configOf(readSource(source, t), source, t);
  const [boards, seed] = [config ? [config] : BOARDS, flags.seed ?? config?.seed ?? randomSeed()];
  const { entries, skipped } = onFile(folder, t, () => findEntries(folder));
  if (skipped.length > 0) warn([t.arena.skipped, ...skipped].join('\n  '));
  if (entries.length === 0) throw new Failure(t.arena.noEntries({ folder }));

  const files = new OutputFiles([flags.config, ...entries.map(({ path }) => path)], flags, t);
  const { csv, chart, gif, logs } = flags;
  const logPath = (name: string): string => join(logs ?? '', `${name}.txt`);
  if (csv) files.reserve(csv, GRADES);
  if (chart) files.reserve(chart, CHART);
  if (gif) files.reserve(gif, GIF);
  if (logs) onFile(logs, t, () => mkdirSync(logs, { recursive: true }));
  for (const { name } of logs ? entries : []) files.reserve(logPath(name), LOG);

  const scratch = mkdtempSync(join(tmpdir(), 'zombies-arena-'));
  const tidy = (): void => rmSync(scratch, { recursive: true, force: true });
  const cancel = onExit(tidy, { alwaysLast: true });
  try {
    const jail = await jailFor(flags, folder, entries, scratch, t);
    const standings = await withProgress(gamesIn({ entries, games }), (bar) =>
      runTournament({ entries, boards, games, seed, timeLimit, threads, jail, scratch, onGame: () => bar.increment() }),
    );
    const caption = t.arena.caption({ games, seed: String(seed) });
    const students = standings.filter(({ builtIn }) => !builtIn);
    await print(
      flags.json
        ? JSON.stringify({ games, seed, entries: standings.map((one) => jsonOf(one, t)), skipped }, null, 2)
        : report(standings, caption, t),
    );
    if (csv) files.write(csv, GRADES, csvOf(standings, t));
    for (const { name, faults, firstFault } of logs ? students : [])
      files.write(logPath(name), LOG, `${LOG_HEADING}${name}\n${logOf(faults, firstFault, t)}\n`);
    if (chart) {
      const { drawStandings } = await import('../../render/endings/standings.js');
      files.write(
        chart,
        CHART,
        drawStandings(
          standings.map((one) => ({ ...one, builtIn: one.builtIn !== undefined })),
          caption,
          t,
        ),
      );
    }
    if (gif && boards[0]) {
      const pair = [...students.filter(({ launch }) => launch), ...standings.filter(({ builtIn }) => builtIn)].slice(
        0,
        2,
      );
      const title = t.arena.versus({ humans: pair[0]?.name ?? '', zombies: pair[1]?.name ?? '' });
      const { game, recorder } = await showGame({ ...boards[0], seed, title }, pair, timeLimit);
      const { gifOf } = await import('../terminal/pictures.js');
      files.write(gif, GIF, gifOf(game.config, game.world, recorder, t));
    }
  } finally {
    tidy();
    cancel();
  }
}

/** A jail in which every tool that the entries need works, so that no student pays for the machine. */
async function jailFor(
  { wrap, trust }: TournamentFlags,
  folder: string,
  entries: readonly Entry[],
  scratch: string,
  t: Catalogue,
): Promise<Jail> {
  const jail = wrap ? wrappedIn(wrap) : trust ? await trusting() : await bubblewrap([folder, '.', scratch]);
  const trouble = await troubleWith(jail, scratch, ['true']);
  if (trouble !== undefined)
    throw new Failure(wrap ? t.arena.badWrap({ reason: trouble }) : t.arena.noBubblewrap({ reason: trouble }));
  for (const check of onFile(folder, t, () => checksFor(entries))) {
    const missing = await troubleWith(jail, scratch, check);
    if (missing !== undefined) throw new Failure(t.arena.noTool({ tool: check[0], reason: missing }));
  }
  return jail;
}

function jsonOf(standing: Standing, t: Catalogue): object {
  const { name, score, interval, rank, faults, asHumans, asZombies, builtIn, firstFault } = standing;
  const fault = firstFault && { cause: firstFault.cause, log: logOf(faults, firstFault, t) };
  return { name, score, interval, rank, faults, asHumans, asZombies, builtIn: builtIn !== undefined, ...fault };
}

function csvOf(standings: readonly Standing[], t: Catalogue): string {
  const rows = standings.map(({ rank, name, score, interval, asHumans, asZombies, faults, firstFault, builtIn }) => [
    ...[rank, name, ...[score, ...interval, asHumans, asZombies].map((share) => share.toFixed(4))],
    ...[faults, firstFault ? causeOf(firstFault, t) : '', builtIn ? 'yes' : 'no'],
  ]);
  // The mark tells a spreadsheet that the names are in UTF-8.
  return stringify([GRADE_COLUMNS, ...rows], { escape_formulas: true, bom: true });
}

function report(standings: readonly Standing[], caption: string, t: Catalogue): string {
  const { columns } = t.arena;
  const share = (value: number): string => t.number(value, 3);
  const rows = standings.map(({ name, builtIn, rank, score, interval, asHumans, asZombies, faults }) => [
    builtIn ? `[${name}]` : name.replace(/\s/g, ' '),
    ...[String(rank), share(score), interval.map(share).join('–'), share(asHumans), share(asZombies)],
    faults > 0 ? t.number(faults) : '',
  ]);
  const head = [
    columns.entry,
    columns.rank,
    columns.score,
    t.cli.simulate.interval,
    t.game.sides.humans,
    t.game.sides.zombies,
    columns.faults,
  ];
  const faults = standings.flatMap(({ name, firstFault }) => (firstFault ? `${name}: ${causeOf(firstFault, t)}` : []));
  return [table([head, ...rows]), faults.join('\n'), caption].filter(Boolean).join('\n\n');
}
