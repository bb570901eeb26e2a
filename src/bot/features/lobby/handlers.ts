import { OPTIONAL_VALUES } from '../../../game/config/values.js';
import { SIDES } from '../../../game/world.js';
import { begin, giveEmptySide, join, leaveLobby, setTurnTime } from '../../../match/commands/lobby.js';
import { onBoard } from '../board/press.js';
import { type Handlers, pick } from '../feature.js';

export const lobbyHandlers = {
  join: onBoard((person, { detail }) => {
    const side = pick(SIDES, detail);
    return side && join(person, side);
  }),
  quit: onBoard(leaveLobby),
  begin: onBoard(begin),
  emptySide: onBoard((person, { values }) => giveEmptySide(person, values[0] === 'host' ? 'host' : 'ai')),
  turnTime: onBoard((person, { values }) => setTurnTime(person, OPTIONAL_VALUES.turntime(values[0] ?? '') ?? 0)),
} satisfies Partial<Handlers>;
