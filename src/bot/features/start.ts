import { type Attachment, ApplicationCommandOptionType as Type } from 'discord.js';
import { readConfig } from '../../game/config/read.js';
import { SIDES } from '../../game/world.js';
import { moveToChannel } from '../../match/controls.js';
import { DIFFICULTIES, type Match, PRESETS } from '../../match/match.js';
import { type Options, PACE_NAMES } from '../../match/options.js';
import type { Started } from '../../match/starter.js';
import { describeProblem } from '../../text/problems.js';
import { announce, isAllowedHere, say } from '../answers.js';
import { download } from '../download.js';
import { type Command, choicesOf, type Handlers, pick } from '../feature.js';
import { mention, titleOf } from '../views/narration.js';
import { plain, shorten, upTo, view } from '../views/view.js';
import type { Visit } from '../visit.js';

export const start: Command = {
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
  async run(visit, given) {
    const file = given.getAttachment('config');
    const preset = pick(PRESETS, given.getString('preset'));
    if (file && preset) return say(visit, visit.t.start.fileOrPreset);
    const options: Options = {
      side: pick(SIDES, given.getString('side')),
      difficulty: pick(DIFFICULTIES, given.getString('difficulty')),
      pace: pick(PACE_NAMES, given.getString('pace')),
      textOnly: given.getBoolean('text') ?? undefined,
      seed: given.getInteger('seed') ?? undefined,
    };
    const { started, remarks } = file
      ? await startFile(visit, file, options)
      : { started: await visit.desk.starter.preset(visit.origin, preset, options), remarks: [] };
    if (started && !started.refused && given.getBoolean('thread')) await announceInThread(visit, started.match);
    else if (started) await announce(visit, started);
    if (remarks.length > 0) await say(visit, ...remarks);
  },
};

async function startFile(
  visit: Visit,
  file: Attachment,
  options: Options,
): Promise<{ started?: Started; remarks: string[] }> {
  const { desk, origin, t } = visit;
  const name = plain(shorten(file.name, 60));
  const fetched = await download(file, desk.limits.fileBytes);
  if ('failed' in fetched) return { remarks: [t.start.download[fetched.failed](name, desk.limits.fileBytes)] };
  const reading = readConfig(fetched.bytes, { limits: desk.limits });
  const problems = reading.ok ? reading.warnings : [...reading.errors, ...reading.warnings];
  const lines = upTo(
    1750,
    problems.slice(0, 100).map((problem) => `- ${describeProblem(problem, t, plain)}`),
    t.board.andMore,
  );
  if (!reading.ok) return { remarks: [`**${t.start.badFile(name)}**`, ...lines] };
  const started = await desk.starter.file(origin, reading.config, options);
  return { started, remarks: lines.length > 0 && !started.refused ? [t.start.warnings(name), ...lines] : [] };
}

/** Replies with a signpost and puts the board in a thread on it. Where no thread can be made, the board stays here. */
function announceInThread(visit: Visit, match: Match): Promise<void> {
  const { desk, responder, t } = visit;
  return desk.courier.holding(match.id, async () => {
    const title = titleOf(match, t);
    const signpost = await responder.post(view([t.start.signpost(mention(match.host, t), plain(title))]));
    const thread = await desk.api.openThread(match.channel, signpost.id, shorten(title, 100)).catch(() => undefined);
    if (thread) await desk.matches.change(match, moveToChannel(thread));
    else await say(visit, t.start.noThread);
  });
}

export const rematchHandlers = {
  async rematch(visit, { game, detail }) {
    if (await isAllowedHere(visit))
      await announce(visit, await visit.desk.starter.rematch(visit.origin, visit.ref(game), detail === 'swap'));
  },
} satisfies Partial<Handlers>;
