import type { Config } from '../../../game/config/config.js';
import type { Match } from '../../../match/match.js';
import { getsPictures, ownerOf } from '../../caller.js';
import type { Context } from '../../context.js';
import { message } from '../../messages/message.js';
import { ARROWS } from '../../messages/pad.js';
import { mayStartLongWork, refuseIfSecret, say } from '../answers.js';
import { mayExport } from '../exports/handlers.js';
import type { Press } from '../feature.js';

// The solver's answers, within what a person and a server may ask of it.

/** A solution that is very long goes without a GIF. */
const MOST_ACTIONS_IN_GIF = 20_000;

/** Whether the caller may be told how to win a match's puzzle. If not, they are told why. */
export async function mayReveal(context: Context, match: Match): Promise<boolean> {
  return !(await refuseIfSecret(context, match)) && (await mayStartLongWork(context, 'solves'));
}

/** A shortest win, as arrows and as a GIF. */
export async function sendSolution(
  context: Context,
  config: Config,
  title: string,
  { fileLimit }: Press,
): Promise<void> {
  const { services, responder, t } = context;
  const withGif = getsPictures(context);
  if (!(await (withGif ? mayExport(context) : mayStartLongWork(context, 'solves')))) return;
  const { winnable, moves } = await services.jobs.solve({ config }, ownerOf(context));
  if (!moves) return say(context, t.puzzle.noMistake[winnable === false ? 'hopeless' : 'unknown']);
  const words = { title, language: t.language, verdict: t.puzzle.solved };
  const request = { ...words, config, moves, par: moves.length, mostBytes: fileLimit };
  const brief = moves.length * (config.nzombies + config.nhumans) <= MOST_ACTIONS_IN_GIF;
  const replay = withGif && brief ? await services.jobs.animate(request, ownerOf(context)) : undefined;
  const steps = moves
    .slice(0, MOST_ACTIONS_IN_GIF)
    .map((name) => (withGif ? ARROWS[name] : t.game.compass[name]))
    .join(' ');
  const files = replay
    ? [{ name: 'solution.gif', data: replay.gif, description: t.picture.gifAlt({ turns: moves.length }) }]
    : [];
  await responder.tell(message([t.puzzle.solution({ moves: moves.length }), steps], [], files));
}
