import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { PUZZLE_DIFFICULTIES, REQUIRED_KEYS, type RequiredKey } from '../game/config/config.js';
import { PIECES } from '../game/tiles.js';
import type { Shards } from '../store/shards.js';
import type { Catalogue } from '../text/index.js';
import { printStarter, STARTERS } from './arena/starter.js';
import type { TournamentFlags } from './arena/tournament.js';
import { EXIT, Failure } from './failure.js';
import type { Source } from './files/config-file.js';
import type { ForceFlag } from './files/output-files.js';
import type { GenerateFlags } from './generate.js';
import { readSettings } from './settings.js';
import type { SimulateFlags } from './simulate.js';
import type { SolveFlags } from './solve.js';
import type { PlayFlags } from './terminal/play.js';
import { translateUsage } from './usage.js';
import { VERSION } from './version.js';

// Each command loads its own code, so that the terminal game starts without discord.js or SQLite.

const KEY_FLAGS: Readonly<Record<RequiredKey, string>> = {
  xdim: 'x',
  ydim: 'y',
  nzombies: 'z',
  nhumans: 'h',
  nzplayers: 'Z',
  nhplayers: 'H',
  maxturns: 't',
};
const MOST_GAMES = 5_000_000;
/** A search of this many steps may need a gigabyte or two. */
const MOST_STEPS = 200_000_000;

interface ShardFlags {
  readonly shards?: number;
  readonly shardIds?: number[];
}

export function programOf(t: Catalogue): Command {
  const { about, flags: help } = t.cli;
  const whole =
    (least: number, most: number) =>
    (text: string): number => {
      if (!/^-?\d+$/.test(text) || Number(text) < least || Number(text) > most)
        throw new InvalidArgumentError(`(${t.cli.wholeNumber({ least, most })})`);
      return Number(text);
    };
  const anySeed = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const program = translateUsage(new Command('zombies'), t)
    .description(about.zombies)
    .usage(t.cli.usage)
    .version(VERSION, '--version', help.version)
    .helpOption('--help', help.help)
    .helpCommand('help [command]', help.help)
    .showHelpAfterError(t.cli.seeHelp)
    .addHelpText('after', t.cli.examples)
    .exitOverride();

  const withSource = (command: Command, seed: (text: string) => unknown = anySeed): Command => {
    command.argument('[file]', help.file);
    for (const key of REQUIRED_KEYS) command.option(`-${KEY_FLAGS[key]}, --${key} <n>`, help.keys[key]);
    return command.option('--seed <n>', help.seed, seed);
  };
  const sourceOf = (file: string | undefined, flags: object): Source => {
    const given = Object.entries(flags).filter(([key]) => key in KEY_FLAGS || key === 'seed');
    if (file === undefined && given.every(([key]) => key === 'seed')) program.help({ error: true });
    return { file, overrides: Object.fromEntries(given.map(([key, value]) => [key, String(value)])) };
  };
  const timeLimit = (): Option =>
    new Option('--time-limit <ms>', t.arena.flags.timeLimit).argParser(whole(1, 3_600_000)).default(1000);
  const withPrograms = (command: Command): Command =>
    command
      .option('--human-program <command>', t.arena.flags.humanProgram)
      .option('--zombie-program <command>', t.arena.flags.zombieProgram)
      .addOption(timeLimit());
  const seedAndGame = (text: string): [seed: number, stream: number] => {
    const [, seed = text, game = '1'] = /^(.*)#(.*)$/.exec(text) ?? [];
    return [anySeed(seed), whole(1, MOST_GAMES)(game) - 1];
  };
  const withViews = (command: Command): Command =>
    withPrograms(command)
      .addOption(new Option('--redraw <when>', help.redraw).choices(['turn', 'action']))
      .option('--step', help.step)
      .option('--save <file>', help.save)
      .option('--png <dir>', help.png)
      .option('--gif <file>', help.gif)
      .option('--force', help.force)
      .option('--trace', help.trace);
  const withShards = (command: Command): Command =>
    command
      .addOption(new Option('--shards <n>', help.shards).argParser(whole(1, 4096)))
      .addOption(
        new Option('--shard-ids <a,b>', help.shardIds).argParser((list) => list.split(',').map(whole(0, 4095))),
      );
  const shardsOf = ({ shards: count = 1, shardIds: ids }: ShardFlags): Shards => {
    if (ids?.some((id) => id >= count)) throw new Failure(t.cli.host.badShardIds({ count }), EXIT.usage);
    return { count, ids: ids ? [...new Set(ids)] : Array.from({ length: count }, (_, id) => id) };
  };
  const runBot = async (flags: ShardFlags): Promise<void> => {
    const shards = shardsOf(flags);
    if (shards.ids.length > 1) await (await import('./host/shards.js')).runShards(shards, readSettings(t), t);
    else await (await import('./host/serve.js')).runBot(shards, readSettings(t), t);
  };
  const runSandbox = async (flags: { port?: number; faults?: number }): Promise<void> =>
    (await import('./host/sandbox.js')).runSandbox(flags, readSettings(t), t);

  withViews(withSource(program.command('play', { isDefault: true }).description(about.play), seedAndGame)).action(
    async (file: string | undefined, { seed: given, ...flags }: PlayFlags & { seed?: [number, number] }) => {
      const [seed, stream] = given ?? [];
      const source = sourceOf(file, given ? { ...flags, seed } : flags);
      await (await import('./terminal/play.js')).playNew(source, { ...flags, stream }, t);
    },
  );
  withViews(program.command('resume <file>').description(about.resume)).action(async (file: string, flags: PlayFlags) =>
    (await import('./terminal/play.js')).resume(file, flags, t),
  );
  withSource(program.command('check').description(about.check))
    .option('--json', help.json)
    .action(async (file: string | undefined, flags: { json?: boolean }) =>
      (await import('./check.js')).check(sourceOf(file, flags), flags.json ?? false, t),
    );
  withPrograms(withSource(program.command('simulate').description(about.simulate)))
    .option('--games <n>', help.games, whole(1, MOST_GAMES), 1000)
    .option('--threads <n>', help.threads, whole(1, 256))
    .option('--vary <key=a,b,c>', help.vary, (text: string, earlier: string[] = []) => [...earlier, text])
    .option('--csv <file>', help.csv)
    .option('--chart <file>', help.chart)
    .option('--force', help.force)
    .option('--json', help.json)
    .action(async (file: string | undefined, flags: SimulateFlags) =>
      (await import('./simulate.js')).simulate(sourceOf(file, flags), flags, t),
    );
  program
    .command('tournament <dir>')
    .description(t.arena.about.tournament)
    .option('--config <file>', t.arena.flags.config)
    .option('--games <n>', t.arena.flags.games, whole(1, 100_000), 100)
    .option('--seed <n>', help.seed, anySeed)
    .addOption(timeLimit())
    .option('--threads <n>', t.arena.flags.threads, whole(1, 64))
    .addOption(new Option('--wrap <command>', t.arena.flags.wrap).conflicts('trust'))
    .option('--trust', t.arena.flags.trust)
    .option('--csv <file>', t.arena.flags.csv)
    .option('--chart <file>', t.arena.flags.chart)
    .option('--gif <file>', t.arena.flags.gif)
    .option('--logs <dir>', t.arena.flags.logs)
    .option('--force', help.force)
    .option('--json', help.json)
    .action(async (folder: string, flags: TournamentFlags) =>
      (await import('./arena/tournament.js')).tournament(folder, flags, t),
    );
  program
    .command('starter')
    .description(t.arena.about.starter)
    .addArgument(new Argument('<language>', t.arena.flags.language).choices(Object.keys(STARTERS)))
    .action(printStarter);
  withSource(program.command('solve').description(t.solver.about.solve))
    .option('--limit <n>', t.solver.flags.limit, whole(1, MOST_STEPS))
    .option('--json', help.json)
    .action(async (file: string | undefined, flags: SolveFlags) =>
      (await import('./solve.js')).solve(sourceOf(file, flags), flags, t),
    );
  program
    .command('generate')
    .description(t.solver.about.generate)
    .addOption(new Option('--difficulty <d>', t.solver.flags.difficulty).choices(PUZZLE_DIFFICULTIES).default('normal'))
    .addOption(new Option('--piece <p>', t.solver.flags.piece).choices(PIECES))
    .option('--seed <n>', t.solver.flags.seed, anySeed)
    .action(async (flags: GenerateFlags) => (await import('./generate.js')).generate(flags));

  program
    .command('sandbox')
    .description(about.sandbox)
    .option('--port <n>', help.port, whole(0, 65_535))
    .option('--faults <percent>', help.faults, whole(0, 100))
    .action(runSandbox);
  withShards(program.command('bot').description(about.bot)).action(runBot);
  withShards(program.command('health').description(about.health)).action(async (flags: ShardFlags) =>
    (await import('./host/health.js')).health(shardsOf(flags), readSettings(t), t),
  );
  // What `npm start` runs, and what the shard manager runs.
  program
    .command('start', { hidden: true })
    .option('--port <n>', help.port, whole(0, 65_535))
    .action((flags: { port?: number }) => (readSettings(t).token ? runBot({}) : runSandbox(flags)));
  program
    .command('shard <id> <count>', { hidden: true })
    .action((id: string, count: string) => runBot({ shards: Number(count), shardIds: [Number(id)] }));

  program
    .command('doctor')
    .description(about.doctor)
    .option('--channel <id>', t.doctor.flags.channel, (id: string): string => {
      if (!/^\d{17,20}$/.test(id)) throw new InvalidArgumentError(`(${t.doctor.badChannelId})`);
      return id;
    })
    .option('--wait <seconds>', t.doctor.flags.wait, whole(1, 3600), 120)
    .action(async (flags: { channel?: string; wait: number }) => (await import('./host/doctor.js')).doctor(flags, t));
  program
    .command('backup <file>')
    .description(about.backup)
    .option('--force', help.force)
    .action(async (file: string, flags: ForceFlag) =>
      (await import('./host/backup.js')).backup(file, flags, readSettings(t), t),
    );
  program
    .command('forget <id>')
    .description(about.forget)
    .option('--server', help.server)
    .action(async (id: string, { server }: { server?: boolean }) => {
      if (!/^\d{1,20}$/.test(id)) throw new Failure(t.cli.host.badId, EXIT.usage);
      await (await import('./host/admin.js')).forget(id, server ? 'server' : 'person', readSettings(t), t);
    });
  program
    .command('move <from> <to>')
    .description(about.move)
    .option('--force', help.replace)
    .action(async (from: string, to: string, flags: ForceFlag) => {
      // The arguments may hold a password, which every user of the machine could read in the list of processes.
      process.title = 'zombies move';
      await (await import('./host/move.js')).move({ from, to }, flags, t);
    });
  return program;
}
