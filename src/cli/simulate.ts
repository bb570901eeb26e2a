import { writeFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { populationOf } from '../analysis/population.js';
import { SIMULATED_ACTION_LIMIT } from '../analysis/simulate.js';
import type { Spread } from '../analysis/statistics.js';
import { randomSeed } from '../game/state/random.js';
import { simulate as run, type Simulation } from '../jobs/simulation.js';
import type { Catalogue } from '../text/index.js';
import type { ProgramFlags } from './arena/programs.js';
import { hasPrograms, withPrograms } from './arena/programs.js';
import type { Source } from './files/config-file.js';
import { type ForceFlag, OutputFiles } from './files/output-files.js';
import { CHART, CSV, CSV_COLUMNS, CSV_GOAL_COLUMNS } from './files/output-kinds.js';
import { print, table, warn } from './output.js';
import { withProgress } from './progress.js';
import { seedOfGame, type Variant, variantsOf } from './variants.js';

export interface SimulateFlags extends ForceFlag, ProgramFlags {
  readonly games: number;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly chart?: string;
  readonly vary?: readonly string[];
}

type Run = Variant & { readonly simulation: Simulation };

/** A chart's band is drawn from as many games as have this many humans between them. */
const CHARTED_HUMANS = 2_000_000;
const CSV_ROWS_AT_ONCE = 10_000;

export async function simulate(source: Source, flags: SimulateFlags, t: Catalogue): Promise<void> {
  const variants = variantsOf(source, flags.vary ?? [], t);
  const files = new OutputFiles([source.file], flags, t);
  if (flags.csv) files.reserve(flags.csv, CSV);
  if (flags.chart) files.reserve(flags.chart, CHART);
  const { games, threads } = flags;
  const sharedSeed = randomSeed();
  const runs: Run[] = [];
  await withPrograms(flags, t, (programs) =>
    withProgress(games * variants.length, async (bar) => {
      const arena = hasPrograms(flags) ? await import('../arena/games.js') : undefined;
      for (const variant of variants) {
        const { config } = variant;
        const charted = flags.chart ? Math.ceil(CHARTED_HUMANS / Math.max(100, config.nhumans)) : 0;
        const onProgress = (done: number): void => bar.update(runs.length * games + done);
        const options = { games, threads, charted, onProgress, seed: config.seed ?? sharedSeed };
        runs.push({ ...variant, simulation: await run(config, { ...options, play: arena?.batchesWith(programs) }) });
      }
    }),
  );

  const cutShort = runs.reduce((sum, { simulation }) => sum + simulation.cutShort, 0);
  if (cutShort > 0) warn(t.cli.simulate.cutShort({ games: cutShort, limit: SIMULATED_ACTION_LIMIT }));
  if (flags.csv) files.fill(flags.csv, CSV, (file) => writeCsv(file, runs));
  if (flags.chart) await writeChart(flags.chart, runs, files, t);
  await print(flags.json ? JSON.stringify(jsonOf(runs), null, 2) : report(runs, t));
}

/** The keys that are compared. */
function keysOf(runs: readonly Run[]): string[] {
  return Object.keys(runs[0]?.values ?? {});
}

/** Whether any of them is on a map with an exit. */
function hasExit(runs: readonly Run[]): boolean {
  return runs.some(({ simulation }) => simulation.escaped);
}

function jsonOf(runs: readonly Run[]): object | undefined {
  const vary = keysOf(runs).join();
  const summaries = runs.map(({ values, config, simulation: { results, ...summary } }) => ({
    ...(vary ? { value: Object.values(values).join(), values } : {}),
    ...summary,
    config,
  }));
  return vary ? { vary, variants: summaries } : summaries[0];
}

function report(runs: readonly Run[], t: Catalogue): string {
  const words = t.cli.simulate;
  const percent = (share: number): string => (Number.isNaN(share) ? '–' : `${t.number(100 * share, 1)}%`);
  const line = (name: string, cell: (simulation: Simulation) => string): string[] => [
    name,
    ...runs.map(({ simulation }) => cell(simulation)),
  ];
  const spread = (name: string, field: 'turns' | 'humansLeft' | 'escaped' | 'supplies'): string[][] => {
    const part = (heading: string, cell: (spread: Spread) => string): string[] =>
      line(heading, ({ [field]: found }) => (found ? cell(found) : '–'));
    return [
      part(`${name}: ${words.mean}`, ({ mean, sd }) => `${t.number(mean, 2)} ± ${t.number(sd, 2)}`),
      part(`  ${words.quantiles}`, ({ p10, median, p90 }) => [p10, median, p90].join(' / ')),
      part(`  ${words.range}`, ({ min, max }) => `${min}–${max}`),
    ];
  };
  const total = (of: (simulation: Simulation) => number): number =>
    runs.reduce((sum, { simulation }) => sum + of(simulation), 0);
  const seeds = [...new Set(runs.map(({ simulation }) => simulation.seed))].join(', ');
  return `${table([
    ...keysOf(runs).map((key) => [key, ...runs.map(({ values }) => values[key] ?? '')]),
    line(t.game.wins.humans, (s) => percent(s.humanWinRate)),
    line(`  ${words.interval}`, (s) => s.humanWinInterval.map(percent).join('–')),
    line(t.game.wins.zombies, (s) => percent(1 - s.humanWinRate)),
    line(`  ${words.interval}`, (s) =>
      s.humanWinInterval
        .map((share) => percent(1 - share))
        .reverse()
        .join('–'),
    ),
    ...(total((s) => s.cutShort) > 0 ? [line(words.undecided, (s) => t.number(s.cutShort))] : []),
    ...spread(words.turns, 'turns'),
    ...(hasExit(runs)
      ? [
          ...spread(words.escaped, 'escaped'),
          ...spread(words.stranded, 'humansLeft'),
          ...spread(words.supplies, 'supplies'),
        ]
      : spread(words.survivors, 'humansLeft')),
  ])}\n\n${words.footer({
    games: total((s) => s.games),
    actions: total((s) => s.actions),
    seconds: t.number(
      total((s) => s.seconds),
      2,
    ),
    seed: seeds,
  })}`;
}

function writeCsv(path: string, runs: readonly Run[]): void {
  const goals = hasExit(runs) ? CSV_GOAL_COLUMNS : [];
  writeFileSync(path, stringify([[...keysOf(runs), ...CSV_COLUMNS, ...goals, 'seed']]));
  for (const { values, simulation } of runs) {
    for (let first = 0; first < simulation.games; first += CSV_ROWS_AT_ONCE) {
      const rows = simulation.results
        .slice(first, first + CSV_ROWS_AT_ONCE)
        .map((result, index) => [
          ...Object.values(values),
          first + index + 1,
          result.winner,
          result.turns,
          result.humansLeft,
          result.actions,
          ...goals.map((column) => result[column]),
          seedOfGame(simulation.seed, first + index),
        ]);
      writeFileSync(path, stringify(rows, { escape_formulas: true }), { flag: 'a' });
    }
  }
}

async function writeChart(path: string, runs: readonly Run[], files: OutputFiles, t: Catalogue): Promise<void> {
  const { drawChart } = await import('../render/endings/chart.js');
  // The few longest games would squeeze everything else into a corner.
  const lastTurn = Math.max(
    ...runs.map(({ simulation: { turns } }) => Math.min(turns.max, Math.ceil(1.25 * turns.p90))),
  );
  const panels = runs.map(({ config, values, simulation }) => {
    const compared = Object.entries(values).map(([key, value]) => `${key} = ${value}`);
    const games = simulation.results.filter(({ infections }) => infections);
    return {
      title: compared.join(', ') || (config.title ?? t.game.name),
      caption: t.picture.manyGames({ games: games.length }),
      population: populationOf(config, games, lastTurn),
    };
  });
  const [first] = runs;
  if (first) files.write(path, CHART, drawChart(first.config, panels, t));
}
