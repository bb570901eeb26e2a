import { hintFor } from '../../../game/ai/hint.js';
import { OPTIONAL_VALUES } from '../../../game/config/values.js';
import { SIDES } from '../../../game/world.js';
import { handOver } from '../../../match/kinds/table/absence.js';
import { begin, giveEmptySide, join, quit, setTurnTime } from '../../../match/kinds/table/lobby.js';
import { takeHint } from '../../../match/kinds/table/rules.js';
import { CONTROLS, control } from '../../../match/kinds/table/watching.js';
import type { Match } from '../../../match/match.js';
import { freeRematch, startRematch } from '../../../match/modes/table/rematch.js';
import { agentsOf, awaited } from '../../../match/seats.js';
import type { BotServices } from '../../context.js';
import { directionText } from '../../messages/pad.js';
import { announce, isAllowedHere } from '../answers.js';
import { onBoard } from '../board/press.js';
import { type Handler, type Handlers, pick } from '../feature.js';
import { inPanel } from '../panel/handlers.js';

/** A lobby that was open when moderators kept the bot out of its channel goes no further there. */
function whereAllowed(handler: Handler): Handler {
  return async (context, press) => (await isAllowedHere(context)) && handler(context, press);
}

export const tableHandlers = {
  join: whereAllowed(
    onBoard((person, { detail }) => {
      const side = pick(SIDES, detail);
      return side && join(person, side);
    }),
  ),
  quit: onBoard(quit),
  begin: whereAllowed(onBoard(begin)),
  emptySide: onBoard((person, { values }) => giveEmptySide(person, values[0] === 'host' ? 'host' : 'ai')),
  turnTime: onBoard((person, { values }) => setTurnTime(person, OPTIONAL_VALUES.turntime(values[0] ?? '') ?? 0)),
  control: onBoard((person, { detail, number }) => {
    const name = pick(CONTROLS, detail);
    return name && control(person, name, number);
  }),
  handOver: onBoard((person, { number }) => handOver(person, number)),
  rematch: whereAllowed(async (context, { game, detail }) =>
    announce(
      context,
      await startRematch(context.services.starter, context.origin, context.ref(game), detail === 'swap'),
    ),
  ),
} satisfies Partial<Handlers>;

/** The smart AI's move, and its reason. */
export const hintAtTable: Handler = inPanel(takeHint, ({ person, t }, match) => {
  const [agent] = agentsOf(person, awaited(match));
  if (!match.game || agent === undefined) return undefined;
  const { direction, reason } = hintFor(match.game.world, agent);
  return { text: `💡 **${directionText(direction, t)}**: ${t.panel.reasons[reason]}`, advised: direction };
});

export async function afterTable({ matches, boards }: BotServices, match: Match): Promise<void> {
  const previous = await freeRematch(matches, match);
  if (previous) await boards.show(previous);
}
