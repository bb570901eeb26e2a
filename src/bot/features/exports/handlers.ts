import { writeConfig } from '../../../game/config/write.js';
import { blocksPictures } from '../../../match/restrictions.js';
import type { Context } from '../../context.js';
import { message } from '../../messages/message.js';
import { restrictionsWarning, titleOf } from '../../messages/narration.js';
import { pictureOf } from '../../messages/pictures.js';
import { findViewable, mayStartLongWork, refuseIfSecret, say } from '../answers.js';
import type { Handlers } from '../feature.js';
import { viewsOf } from '../views.js';
import { scoresCsv } from './csv.js';
import { replayOf } from './replay.js';

const MOST_CSV_ROWS = 10_000;

/** Tells the caller if the bot may not send files here. */
async function maySendFiles(context: Context): Promise<boolean> {
  const warning =
    blocksPictures(context.restrictions) &&
    restrictionsWarning([context.restrictions.includes('attach') ? 'attach' : 'uploads'], context.t);
  if (warning) await say(context, warning);
  return !warning;
}

/** Shows that a file is being made, or tells the caller why none can be just now. */
export async function mayExport(context: Context): Promise<boolean> {
  const allowed = (await maySendFiles(context)) && (await mayStartLongWork(context, 'exports'));
  if (allowed) await context.responder.showLoading();
  return allowed;
}

export const exportHandlers = {
  async ini(context, { game }) {
    const { responder, t } = context;
    const match = await findViewable(context, game);
    if (!match || (await refuseIfSecret(context, match))) return;
    if (!match.ending) return say(context, t.history.seedHidden);
    if (!(await maySendFiles(context))) return;
    const title = match.config.title && titleOf(match, t);
    await responder.tell(
      message(
        [t.history.iniNote],
        [],
        [{ name: `zombies-${match.id}.ini`, data: Buffer.from(writeConfig({ ...match.config, title })) }],
      ),
    );
  },

  async replay(context, { game, fileLimit }) {
    const { services, responder, t } = context;
    const match = await findViewable(context, game);
    if (!match?.game || !(await mayExport(context))) return;
    const { id } = match;
    const { world } = match.game;
    const replay = await replayOf(services, match, world, fileLimit, t, context.person.id);
    const { note: about, chart } = viewsOf(match).replay(match, t);
    const note = !replay
      ? t.history.gifTooBig
      : replay.turnsShown < world.turn
        ? t.picture.sampled({ shown: replay.turnsShown, turns: world.turn })
        : undefined;
    await responder.tell(
      message(
        [about, note],
        [],
        [
          ...(replay
            ? [{ name: `zombies-${id}.gif`, data: replay.gif, description: t.picture.gifAlt({ turns: world.turn }) }]
            : []),
          ...(!chart
            ? []
            : [{ ...pictureOf(match, match.game, { kind: 'chart' }, t), name: `zombies-${id}-chart.png` }]),
        ],
      ),
    );
  },

  async csv(context) {
    if (!(await mayExport(context))) return;
    const { services, scope, responder, t } = context;
    const rows = await services.store.scores.scores(scope, MOST_CSV_ROWS);
    const note = t.history.csvNote({ rows: rows.length, cut: rows.length === MOST_CSV_ROWS });
    await responder.tell(
      message([note], [], [{ name: 'zombies-scores.csv', data: await scoresCsv(rows, context.moderator) }]),
    );
  },
} satisfies Partial<Handlers>;
