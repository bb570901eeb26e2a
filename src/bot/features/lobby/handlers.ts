import { OPTIONAL_VALUES } from '../../../game/config/values.js';
import { SIDES } from '../../../game/world.js';
import { begin, giveEmptySide, join, setTurnTime } from '../../../match/commands/lobby.js';
import { leaveLobby } from '../../../match/commands/people.js';
import { isAllowedHere } from '../answers.js';
import { onBoard } from '../board/press.js';
import { type Handler, type Handlers, pick } from '../feature.js';

/** A lobby that was open when moderators kept the bot out of its channel goes no further there. */
function whereAllowed(handler: Handler): Handler {
  return async (context, press) => (await isAllowedHere(context)) && handler(context, press);
}

export const lobbyHandlers = {
  join: whereAllowed(
    onBoard((person, { detail }) => {
      const side = pick(SIDES, detail);
      return side && join(person, side);
    }),
  ),
  quit: onBoard(leaveLobby),
  begin: whereAllowed(onBoard(begin)),
  emptySide: onBoard((person, { values }) => giveEmptySide(person, values[0] === 'host' ? 'host' : 'ai')),
  turnTime: onBoard((person, { values }) => setTurnTime(person, OPTIONAL_VALUES.turntime(values[0] ?? '') ?? 0)),
} satisfies Partial<Handlers>;
