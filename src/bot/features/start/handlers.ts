import { type Attachment, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Config } from '../../../game/config/config.js';
import { readConfig } from '../../../game/config/read.js';
import { isPuzzle, startsAtRandom } from '../../../game/puzzle.js';
import { SIDES } from '../../../game/world.js';
import { moveTo } from '../../../match/commands.js';
import { DIFFICULTIES } from '../../../match/core.js';
import type { Match } from '../../../match/match.js';
import { MODES } from '../../../match/modes/index.js';
import { type Options, PACE_NAMES, withOptions } from '../../../match/modes/options.js';
import { escapePuzzle } from '../../../match/modes/puzzle/escape.js';
import { ownLevel } from '../../../match/modes/puzzle/own-level.js';
import { asPuzzle } from '../../../match/modes/puzzle/puzzles.js';
import { ownFile } from '../../../match/modes/table/tables.js';
import type { StartResult } from '../../../match/runtime/starter.js';
import { describeProblem } from '../../../text/problems.js';
import { ownerOf } from '../../caller.js';
import type { Context } from '../../context.js';
import { errorCode, isFiltered, orIfFiltered } from '../../discord/error-codes.js';
import type { Reply } from '../../discord/responder.js';
import { message, plain, shorten, upTo } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import { withoutUsersWords } from '../../outbox/refusals.js';
import { announce, mayStartLongWork, postBoard, say } from '../answers.js';
import { choicesOf, pick, type SlashCommand } from '../feature.js';
import { download } from './download.js';

/** More than fit in a message. */
const MOST_PROBLEMS = 100;
const PRESETS = MODES.flatMap(({ preset }) => preset ?? []);

export const start: SlashCommand = {
  name: 'start',
  audience: 'public',
  options: [
    { name: 'config', type: Type.Attachment },
    {
      name: 'preset',
      type: Type.String,
      choices: choicesOf(PRESETS, (t, name) => `${t.presets[name]}: ${t.presetHints[name]}`),
    },
    { name: 'side', type: Type.String, choices: choicesOf(SIDES, (t, side) => t.game.sides[side]) },
    { name: 'difficulty', type: Type.String, choices: choicesOf(DIFFICULTIES, (t, level) => t.difficulties[level]) },
    { name: 'pace', type: Type.String, choices: choicesOf(PACE_NAMES, (t, pace) => t.paces[pace]) },
    { name: 'seed', type: Type.Integer },
    { name: 'thread', type: Type.Boolean },
    { name: 'text', type: Type.Boolean },
  ],
  async run(context, given) {
    const file = given.getAttachment('config');
    const preset = MODES.find((mode) => mode.preset === given.getString('preset'));
    if (file && preset) return say(context, context.t.start.fileOrPreset);
    if (!Number.isSafeInteger(given.getInteger('seed') ?? 0)) return say(context, context.t.start.badSeed);
    const options: Options = {
      side: pick(SIDES, given.getString('side')),
      difficulty: pick(DIFFICULTIES, given.getString('difficulty')),
      pace: pick(PACE_NAMES, given.getString('pace')),
      textOnly: given.getBoolean('text') ?? undefined,
      seed: given.getInteger('seed') ?? undefined,
    };
    const { started, remarks } = file
      ? await startFile(context, file, options)
      : {
          started: await context.services.starter.start(context.origin, preset ?? escapePuzzle, { options }),
          remarks: [],
        };
    if (started && !started.refused && given.getBoolean('thread')) await announceInThread(context, started.match);
    else if (started) await announce(context, started);
    if (remarks.length > 0) await say(context, ...remarks);
  },
};

async function startFile(
  context: Context,
  file: Attachment,
  options: Options,
): Promise<{ started?: StartResult | undefined; remarks: string[] }> {
  const { services, t } = context;
  const name = plain(shorten(file.name, 60));
  const fetched = await download(file, services.limits.fileBytes, services.clock);
  const failures = { ...t.start.download, tooBig: t.problems.tooBig };
  if ('failed' in fetched)
    return { remarks: [failures[fetched.failed]({ name, kilobytes: services.limits.fileBytes / 1024 })] };
  const reading = readConfig(fetched.bytes, { limits: services.limits });
  const problems = reading.ok ? [...reading.warnings, ...reading.advice] : [...reading.errors, ...reading.warnings];
  const lines = upTo(
    1750,
    problems.slice(0, MOST_PROBLEMS).map((problem) => `- ${describeProblem(problem, t, plain)}`),
    ({ count }) => t.board.andMore({ count: count + Math.max(0, problems.length - MOST_PROBLEMS) }),
  );
  if (!reading.ok) return { remarks: [`**${t.start.badFile({ name })}**`, ...lines] };
  const started = await startSettings(context, reading.config, options);
  if (!started || started.refused) return { started, remarks: [] };
  const remarks = lines.length > 0 ? [t.start.warnings({ name }), ...lines] : [];
  const puzzle = isPuzzle(started.match.config);
  if (puzzle && withOptions(reading.config, options).turntime) remarks.push(t.puzzle.noClock);
  if (!puzzle && isPuzzle(reading.config)) remarks.push(t.puzzle.changedByOptions);
  const { config } = reading;
  if (!startsAtRandom(config) && !config.order && isPuzzle({ ...config, order: 'fixed' }))
    remarks.push(t.puzzle.needsOrder);
  return { started, remarks };
}

/** A puzzle is solved first, so that its board can say its par before anybody plays. */
async function startSettings(context: Context, file: Config, options: Options): Promise<StartResult | undefined> {
  const { services, origin } = context;
  const chosen = withOptions(file, options);
  if (!isPuzzle(chosen)) return services.starter.start(origin, ownFile, { file, options });
  if (!(await mayStartLongWork(context, 'solves'))) return undefined;
  const config = asPuzzle(chosen);
  return services.starter.start(origin, ownLevel, {
    file: config,
    solution: await services.jobs.solve({ config }, ownerOf(context)),
    options,
  });
}

/** Replies with a signpost and puts the board in a thread on it. Where no thread can be made, the board stays here. */
async function announceInThread(context: Context, match: Match): Promise<void> {
  const { services, responder, restrictions, t } = context;
  if (restrictions.includes('membership')) return postBoard(context, match).then(() => say(context, t.start.noThread));
  let placed = match;
  await services.boards.withhold(match, async () => {
    // A server's filter may object to a name or a title.
    const signpost = (version: Match): Promise<Reply> =>
      responder.send(
        message([t.start.signpost({ host: nameOf(version.host, t), game: plain(titleOf(version, t)) })]),
        'public',
      );
    const { id } = await orIfFiltered(signpost(match), () => signpost(withoutUsersWords(match)));
    const open = (name: string): Promise<string> => responder.api.openThread(match.channel, id, shorten(name, 100));
    try {
      const channel = await orIfFiltered(open(titleOf(match, t)), () => open(t.panel.gameId({ id: match.id })));
      placed = (await services.matches.change(match, moveTo({ channel, parentChannel: match.channel }))).match ?? match;
    } catch (error) {
      await say(
        context,
        isFiltered(error) ? t.start.threadFiltered : errorCode(error) ? t.start.noThread : t.start.threadFailed,
      );
    }
  });
  await services.boards.show(placed, { restrictions });
}
