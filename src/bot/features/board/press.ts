import type { Command } from '../../../match/command.js';
import type { Person, Refusal } from '../../../match/core.js';
import type { ChangeResult } from '../../../match/runtime/matches.js';
import type { Context } from '../../context.js';
import { answerer, explain } from '../answers.js';
import type { Handler, Press } from '../feature.js';

/** Refusals of a button that the board should no longer have. */
const OUTDATED: readonly (Refusal | undefined)[] = ['stale', 'late', 'ended', 'started'];

/** For a button whose id makes no sense. */
export const STALE: Command = () => 'stale';

/** A press on a board: changes the match, and then shows it on the message that was pressed. */
export async function changeOnBoard(context: Context, press: Press, command: Command): Promise<ChangeResult> {
  const result = await context.services.matches.change(context.ref(press.game), command);
  await showOnBoard(context, press, result);
  return result;
}

export async function showOnBoard(context: Context, press: Press, { match, refused }: ChangeResult): Promise<void> {
  const { services, origin, restrictions } = context;
  if (!match) return;
  const { message: id, hidden } = press;
  // Even a refused press mends a board that has fallen behind.
  await services.boards.show(match, {
    answer: id === undefined ? undefined : { ...answerer(context), as: 'update', message: id, hidden },
    restrictions: match.channel === origin.channel ? restrictions : undefined,
    oldButton: OUTDATED.includes(refused),
  });
}

/** The handler of a button on a board that needs no other answer than the board, or a refusal. */
export function onBoard(commandFor: (person: Person, press: Press) => Command | undefined): Handler {
  return async (context, press) => {
    const { match, refused } = await changeOnBoard(context, press, commandFor(context.person, press) ?? STALE);
    if (refused) await explain(context, refused, match);
  };
}
