import { closeSync, openSync, writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { stringify } from 'csv-stringify/sync';
import { populationOf } from '../analysis/population.js';
import { SIMULATED_ACTION_LIMIT } from '../analysis/simulate.js';
import type { Spread } from '../analysis/statistics.js';
import type { Config } from '../game/config/config.js';
import { keyFor } from '../game/config/read.js';
import { randomSeed } from '../game/state/random.js';
import { simulate as run, type Simulation } from '../jobs/simulation.js';
import type { Catalogue } from '../text/index.js';
import { describeProblem } from '../text/problems.js';
import { configOf, readSource, type Source } from './config-file.js';
import { EXIT, Failure, onFile } from './failure.js';
import { print, table, warn } from './output.js';

export interface SimulateFlags {
  readonly games: number;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly chart?: string;
  readonly vary?: string;
}

/** One setting to simulate. It has a key and a value when several are compared. */
interface Variant {
  readonly config: Config;
  readonly key?: string;
  readonly value?: string;
}
type Run = Variant & { readonly simulation: Simulation };

const MOST_VARIANTS = 12;
/** A chart's band is drawn from as many games as have this many humans between them. */
const CHARTED_HUMANS = 2_000_000;
const CSV_ROWS_AT_ONCE = 10_000;

export async function simulate(source: Source, flags: SimulateFlags, t: Catalogue): Promise<void> {
  const variants = variantsOf(source, flags.vary, t);
  // A path that can't be written is better found now than after a long run.
  for (const path of [flags.csv, flags.chart]) if (path) onFile(path, t, () => closeSync(openSync(path, 'a')));
  const { games, threads } = flags;
  const sharedSeed = randomSeed();
  const bar = new SingleBar({
    stream: process.stderr,
    format: `{bar} {percentage}%  {value}/{total}  {eta_formatted}`,
    clearOnComplete: true,
    linewrap: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
  });
  const runs: Run[] = [];
  bar.start(games * variants.length, 0);
  try {
    for (const variant of variants) {
      const { config } = variant;
      const charted = flags.chart ? Math.ceil(CHARTED_HUMANS / Math.max(100, config.nhumans)) : 0;
      const onProgress = (done: number): void => bar.update(runs.length * games + done);
      runs.push({
        ...variant,
        simulation: await run(config, { games, threads, charted, onProgress, seed: config.seed ?? sharedSeed }),
      });
    }
  } finally {
    bar.stop();
  }

  const cutShort = runs.reduce((sum, { simulation }) => sum + simulation.cutShort, 0);
  if (cutShort > 0) warn(t.cli.simulate.cutShort(cutShort, SIMULATED_ACTION_LIMIT));
  if (flags.csv) writeCsv(flags.csv, runs, t);
  if (flags.chart) await writeChart(flags.chart, runs, t);
  await print(flags.json ? JSON.stringify(jsonOf(runs), null, 2) : report(runs, t));
}

function variantsOf(source: Source, vary: string | undefined, t: Catalogue): Variant[] {
  if (vary === undefined) return [{ config: configOf(readSource(source, t), source, t) }];
  const [, name = '', list = ''] = /^([^=]*)=(.*)$/.exec(vary) ?? [];
  const key = keyFor(name);
  const values = list.split(',').map((value) => value.trim());
  if (!key || values.includes('') || values.length > MOST_VARIANTS)
    throw new Failure(t.cli.simulate.badVary(MOST_VARIANTS), EXIT.usage);
  return values.map((value, index) => {
    const reading = readSource(source, t, { [key]: value });
    // Comparing with a default that was not asked for would mislead.
    const unusable = reading.warnings.find((warning) => warning.key === key);
    if (unusable) throw new Failure(describeProblem(unusable, t));
    return { key, value, config: configOf(index === 0 ? reading : { ...reading, warnings: [] }, source, t) };
  });
}

function jsonOf(runs: readonly Run[]): object | undefined {
  const summaries = runs.map(({ value, config, simulation: { results, ...summary } }) => ({
    value,
    ...summary,
    config,
  }));
  const key = runs[0]?.key;
  return key === undefined ? summaries[0] : { vary: key, variants: summaries };
}

function report(runs: readonly Run[], t: Catalogue): string {
  const words = t.cli.simulate;
  const percent = (share: number): string => `${t.number(100 * share, 1)}%`;
  const line = (name: string, cell: (simulation: Simulation) => string): string[] => [
    name,
    ...runs.map(({ simulation }) => cell(simulation)),
  ];
  const spread = (name: string, of: (simulation: Simulation) => Spread): string[][] => [
    line(`${name}: ${words.mean}`, (s) => `${t.number(of(s).mean, 2)} ± ${t.number(of(s).sd, 2)}`),
    line(`  ${words.quantiles}`, (s) => [of(s).p10, of(s).median, of(s).p90].join(' / ')),
    line(`  ${words.range}`, (s) => `${of(s).min}–${of(s).max}`),
  ];
  const key = runs[0]?.key;
  const total = (of: (simulation: Simulation) => number): number =>
    runs.reduce((sum, { simulation }) => sum + of(simulation), 0);
  const seeds = [...new Set(runs.map(({ simulation }) => simulation.seed))].join(', ');
  return `${table([
    ...(key ? [[key, ...runs.map(({ value = '' }) => value)]] : []),
    line(t.game.wins.humans, (s) => percent(s.humanWinRate)),
    line(`  ${words.interval}`, (s) => s.humanWinInterval.map(percent).join('–')),
    line(t.game.wins.zombies, (s) => percent(1 - s.humanWinRate)),
    line(`  ${words.interval}`, (s) =>
      s.humanWinInterval
        .map((share) => percent(1 - share))
        .reverse()
        .join('–'),
    ),
    ...spread(words.turns, (s) => s.turns),
    ...spread(words.survivors, (s) => s.humansLeft),
  ])}\n\n${words.footer(
    total((s) => s.games),
    total((s) => s.actions),
    total((s) => s.seconds),
    seeds,
  )}`;
}

function writeCsv(path: string, runs: readonly Run[], t: Catalogue): void {
  const varied = (cell: string | undefined): string[] => (cell === undefined ? [] : [cell]);
  onFile(path, t, () => {
    writeFileSync(path, stringify([[...varied(runs[0]?.key), 'game', 'winner', 'turns', 'humansLeft', 'actions']]));
    for (const { value, simulation } of runs) {
      for (let first = 0; first < simulation.games; first += CSV_ROWS_AT_ONCE) {
        const rows = simulation.results
          .slice(first, first + CSV_ROWS_AT_ONCE)
          .map(({ winner, turns, humansLeft, actions }, index) => [
            ...varied(value),
            first + index + 1,
            winner,
            turns,
            humansLeft,
            actions,
          ]);
        writeFileSync(path, stringify(rows, { escape_formulas: true }), { flag: 'a' });
      }
    }
  });
}

async function writeChart(path: string, runs: readonly Run[], t: Catalogue): Promise<void> {
  const { drawChart } = await import('../render/chart.js');
  // The few longest games would squeeze everything else into a corner.
  const lastTurn = Math.max(
    ...runs.map(({ simulation: { turns } }) => Math.min(turns.max, Math.ceil(1.25 * turns.p90))),
  );
  const panels = runs.map(({ config, key, value, simulation }) => {
    const games = simulation.results.flatMap(({ infections }) => (infections ? [infections] : []));
    return {
      title: key ? `${key} = ${value}` : (config.title ?? t.game.name),
      caption: t.picture.manyGames(games.length),
      population: populationOf(config, games, lastTurn),
    };
  });
  const [first] = runs;
  if (first) onFile(path, t, () => writeFileSync(path, drawChart(first.config, panels, t)));
}
