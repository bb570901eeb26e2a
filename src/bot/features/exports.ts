import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { infectionTurns, populationOf } from '../../analysis/population.js';
import { writeConfig } from '../../game/config/write.js';
import type { Chapter } from '../../game/history.js';
import { isSecret } from '../../match/daily.js';
import { drawChart } from '../../render/chart.js';
import { replayTurns } from '../../render/replay.js';
import { say } from '../answers.js';
import type { Handlers } from '../feature.js';
import { scoresCsv } from '../views/csv.js';
import { titleOf } from '../views/narration.js';
import { view } from '../views/view.js';
import type { Visit } from '../visit.js';
import { findViewable } from './history.js';

const MOST_CSV_ROWS = 10_000;

/** Tells the visitor if no file can be made for them just now. */
async function mayExport(visit: Visit, costly: boolean): Promise<boolean> {
  const { desk, origin, scope, person, t } = visit;
  const refusal = (): string | undefined => {
    if (origin.lacks.includes('attach')) return t.board.noPictures(t.board.lacks.attach);
    if (costly && desk.jobs.swamped) return t.errors.busy;
    const limit = costly ? desk.exportRate.take(scope, person.id) : undefined;
    return limit && t.limits.exports(limit.most, limit.per);
  };
  const reason = refusal();
  if (reason) await say(visit, reason);
  return !reason;
}

export const exportHandlers = {
  async ini(visit, { game }) {
    const { desk, responder, t } = visit;
    const match = await findViewable(visit, game);
    if (!match) return;
    if (!match.ending || isSecret(match, desk.clock.now())) return say(visit, t.history.seedHidden);
    if (!(await mayExport(visit, false))) return;
    await responder.tell(
      view(
        [t.history.iniNote],
        [],
        [{ name: `zombies-${match.id}.ini`, data: Buffer.from(writeConfig(match.config)) }],
      ),
    );
  },

  async replay(visit, { game, fileLimit }) {
    const { desk, responder, t } = visit;
    const match = await findViewable(visit, game);
    if (!match?.game || !(await mayExport(visit, true))) return;
    const { config, id } = match;
    const { world } = match.game;
    const title = titleOf(match, t);
    const turns = replayTurns(world);
    const chapters: Chapter[] = [];
    // From the end, so that each chapter is read once, however many of the turns it holds.
    for (const turn of turns.toReversed()) {
      if ((chapters[0]?.firstTurn ?? Infinity) > Math.max(1, turn)) chapters.unshift(desk.store.chapter(id, turn));
      await yieldToEvents();
    }
    const replay = await desk.jobs.animate({
      config,
      language: t.language,
      title,
      turns,
      chapters,
      mostBytes: fileLimit,
    });
    const chart = drawChart(
      config,
      [{ title, caption: t.picture.oneGame, population: populationOf(config, [infectionTurns(world)], world.turn) }],
      t,
    );
    const note = !replay
      ? t.history.gifTooBig
      : replay.turnsShown < world.turn
        ? t.picture.sampled(replay.turnsShown, world.turn)
        : undefined;
    await responder.tell(
      view(
        [t.history.replayNote, note],
        [],
        [
          ...(replay
            ? [{ name: `zombies-${id}.gif`, data: replay.gif, description: t.picture.gifAlt(world.turn) }]
            : []),
          {
            name: `zombies-${id}-chart.png`,
            data: chart,
            description: t.picture.chartAlt(config.nhumans, world.count('human'), world.turn),
          },
        ],
      ),
    );
  },

  async csv(visit) {
    if (!(await mayExport(visit, true))) return;
    const { desk, scope, responder, t } = visit;
    const rows = desk.scores.scores(scope, MOST_CSV_ROWS);
    const note = t.history.csvNote(rows.length, rows.length === MOST_CSV_ROWS);
    await responder.tell(view([note], [], [{ name: 'zombies-scores.csv', data: scoresCsv(rows) }]));
  },
} satisfies Partial<Handlers>;
