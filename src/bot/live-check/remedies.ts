import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Catalogue } from '../../text/index.js';
import { errorCode, UPLOADS_LIMITED } from '../discord/error-codes.js';

export type Problem = keyof Catalogue['doctor']['remedies'];

/** A step went wrong without Discord refusing anything. */
export class StepFailed extends Error {
  constructor(
    readonly problem: Problem,
    reason = '',
  ) {
    super(reason);
  }
}

const REFUSALS: Readonly<Record<number, Problem>> = {
  [Code.UnknownChannel]: 'unknownChannel',
  [Code.MissingAccess]: 'noAccess',
  [Code.MissingPermissions]: 'noPermission',
  [Code.CannotSendMessagesInNonTextChannel]: 'notText',
  [Code.UnknownMessage]: 'deleted',
  [Code.UnknownInteraction]: 'tooLate',
  [Code.RequestEntityTooLarge]: 'tooLarge',
  [Code.InvalidActionOnArchivedThread]: 'closedThread',
  [Code.ThreadLocked]: 'closedThread',
  [Code.MessageWasBlockedByAutomaticModeration]: 'filtered',
  [UPLOADS_LIMITED]: 'uploadsLimited',
};

/** What to do about a step's error, followed by Discord's own words for it. */
export function remedyFor(error: unknown, t: Catalogue): string {
  const code = errorCode(error);
  const met = code === undefined ? 'network' : (REFUSALS[code] ?? 'unexpected');
  const remedy = t.doctor.remedies[error instanceof StepFailed ? error.problem : met];
  const reason = [code, error instanceof Error && error.message].filter(Boolean).join(': ');
  return reason ? `${remedy} (${reason})` : remedy;
}
