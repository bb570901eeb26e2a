import { OPTIONAL_VALUES } from '../../../game/config/values.js';
import { SIDES } from '../../../game/world.js';
import type { Command, Refusal } from '../../../match/commands/command.js';
import { CONTROLS, control, setLacks } from '../../../match/commands/controls.js';
import { begin, giveEmptySide, join, leaveLobby, setTurnTime } from '../../../match/commands/lobby.js';
import { comeBack } from '../../../match/commands/moves.js';
import type { Match } from '../../../match/match.js';
import { agentsOf, awaited, isPrivate } from '../../../match/phase.js';
import type { Context } from '../../context.js';
import { message } from '../../messages/message.js';
import { directionText, readPad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import { explain, findOrExplain, say } from '../answers.js';
import { type Handler, type Handlers, type Press, pick } from '../feature.js';
import { padCommand, panelOf } from '../panel/handlers.js';

/** Refusals of a button that the board should no longer have. */
const OUTDATED: readonly Refusal[] = ['stale', 'late', 'ended', 'started'];

/** A press on a board: change the match, then show it on the message that was pressed. */
function onBoard(commandFor: (context: Context, press: Press) => Command | undefined): Handler {
  return (context, press) => {
    const { services, responder, origin } = context;
    return services.publisher.holding(press.game, async () => {
      let hadPicked = false;
      const outcome = await services.matches.change(context.ref(press.game), (before, now) => {
        hadPicked = before.picks.length > 0 && agentsOf(context.person, awaited(before)).length === 0;
        return commandFor(context, press)?.(before, now) ?? 'stale';
      });
      let { match } = outcome;
      if (match && match.channel === origin.channel && String(match.lacks) !== String(origin.lacks)) {
        match = (await services.matches.change(match, setLacks(origin.lacks))).match;
      }
      if (match && isPrivate(match)) {
        if (press.hidden && match.host.id === context.person.id)
          await responder.update(services.boardOf(match).whole());
      } else if (match && press.message) {
        // Even a refused press mends a board that has fallen behind.
        if (outcome.refused && OUTDATED.includes(outcome.refused)) services.publisher.doubt(match.id);
        await services.publisher.show(match.id, {
          responder,
          pressed: { channel: origin.channel, message: press.message },
        });
      }
      if (match && press.action === 'move' && hasMoreToPick(context, match, press))
        await responder.tell(await panelOf(context, match));
      else if (outcome.refused) await explain(context, outcome.refused, match);
      else if (hadPicked) await confirmPick(context, press);
    });
  };
}

/** A changed pick changes nothing on the board, so it is confirmed in private. */
async function confirmPick(context: Context, press: Press): Promise<void> {
  const direction = readPad(press)?.direction;
  if (direction) await say(context, context.t.panel.picked(directionText(direction, context.t)));
}

/** The shared pad picks for a person's first agent. The rest are picked in private. */
function hasMoreToPick({ person }: Context, match: Match, press: Press): boolean {
  return (
    match.config.moves === 'atonce' && match.prompt === press.number && agentsOf(person, awaited(match)).length > 0
  );
}

export const playHandlers = {
  move: onBoard(padCommand),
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

  async whole(context, { game }) {
    const match = await findOrExplain(context, game);
    if (!match?.game) return;
    if (context.origin.lacks.includes('attach')) return context.responder.tell(await panelOf(context, match));
    const acting = awaited(match).flatMap(({ agents }) => agents);
    await context.responder.tell(
      message(
        [context.t.board.wholeBoard],
        [],
        [pictureOf(match, match.game.world, { acting, centre: acting[0] }, context.t)],
      ),
    );
  },
} satisfies Partial<Handlers>;
