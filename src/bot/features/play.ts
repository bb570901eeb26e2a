import { OPTIONAL_VALUES } from '../../game/config/values.js';
import { SIDES } from '../../game/world.js';
import { CONTROLS, control, setLacks } from '../../match/controls.js';
import { begin, giveEmptySide, join, leaveLobby, setTurnTime } from '../../match/lobby.js';
import type { Match } from '../../match/match.js';
import { comeBack } from '../../match/moves.js';
import { agentsOf, awaited, isPrivate } from '../../match/phase.js';
import type { Refusal, Step } from '../../match/step.js';
import { explain, findOrExplain, say } from '../answers.js';
import { type Handler, type Handlers, type Press, pick } from '../feature.js';
import { directionText, readPad } from '../views/pad.js';
import { pictureOf } from '../views/pictures.js';
import { view } from '../views/view.js';
import type { Visit } from '../visit.js';
import { padStep, panelOf } from './panel.js';

/** Refusals of a button that the board should no longer have. */
const OUTDATED: readonly Refusal[] = ['stale', 'late', 'ended', 'started'];

/** A press on a board: change the match, then show it on the message that was pressed. */
function onBoard(stepFor: (visit: Visit, press: Press) => Step | undefined): Handler {
  return (visit, press) => {
    const { desk, responder, origin } = visit;
    return desk.courier.holding(press.game, async () => {
      let hadPicked = false;
      const outcome = await desk.matches.change(visit.ref(press.game), (before, now) => {
        hadPicked = before.picks.length > 0 && agentsOf(visit.person, awaited(before)).length === 0;
        return stepFor(visit, press)?.(before, now) ?? 'stale';
      });
      let { match } = outcome;
      if (match && match.channel === origin.channel && String(match.lacks) !== String(origin.lacks)) {
        match = (await desk.matches.change(match, setLacks(origin.lacks))).match;
      }
      if (match && isPrivate(match)) {
        if (press.hidden && match.host.id === visit.person.id) await responder.update(desk.boardOf(match).whole());
      } else if (match && press.message) {
        // Even a refused press mends a board that has fallen behind.
        if (outcome.refused && OUTDATED.includes(outcome.refused)) desk.courier.doubt(match.id);
        await desk.courier.show(match.id, { responder, pressed: { channel: origin.channel, message: press.message } });
      }
      if (match && press.action === 'move' && hasMoreToPick(visit, match, press))
        await responder.tell(await panelOf(visit, match));
      else if (outcome.refused) await explain(visit, outcome.refused, match);
      else if (hadPicked) await confirmPick(visit, press);
    });
  };
}

/** A changed pick changes nothing on the board, so it is confirmed in private. */
async function confirmPick(visit: Visit, press: Press): Promise<void> {
  const direction = readPad(press)?.direction;
  if (direction) await say(visit, visit.t.panel.picked(directionText(direction, visit.t)));
}

/** The shared pad picks for a person's first agent. The rest are picked in private. */
function hasMoreToPick({ person }: Visit, match: Match, press: Press): boolean {
  return (
    match.config.moves === 'atonce' && match.prompt === press.number && agentsOf(person, awaited(match)).length > 0
  );
}

export const playHandlers = {
  move: onBoard(padStep),
  control: onBoard(({ person }, { detail, number }) => {
    const button = pick(CONTROLS, detail);
    return button && control(person, button, number);
  }),
  back: onBoard(({ person }) => comeBack(person)),
  join: onBoard(({ person }, { detail }) => {
    const side = pick(SIDES, detail);
    return side && join(person, side);
  }),
  quit: onBoard(({ person }) => leaveLobby(person)),
  begin: onBoard(({ person }) => begin(person)),
  emptySide: onBoard(({ person }, { values }) => giveEmptySide(person, values[0] === 'host' ? 'host' : 'ai')),
  turnTime: onBoard(({ person }, { values }) => setTurnTime(person, OPTIONAL_VALUES.turntime(values[0] ?? '') ?? 0)),

  async whole(visit, { game }) {
    const match = await findOrExplain(visit, game);
    if (!match?.game) return;
    if (visit.origin.lacks.includes('attach')) return visit.responder.tell(await panelOf(visit, match));
    const acting = awaited(match).flatMap(({ agents }) => agents);
    await visit.responder.tell(
      view(
        [visit.t.board.wholeBoard],
        [],
        [pictureOf(match, match.game.world, { acting, centre: acting[0] }, visit.t)],
      ),
    );
  },
} satisfies Partial<Handlers>;
