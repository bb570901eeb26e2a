import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

export const UPLOADS_LIMITED = 400_001;
const NO_MUTUAL_SERVERS = 50_278;

/** An upload was not even tried, since Discord has just refused one in that server. */
export class UploadsLimited extends Error {}

/** Discord's own code for a refusal, or `undefined` for a fault of the network or the server. */
export function errorCode(error: unknown): number | undefined {
  if (error instanceof UploadsLimited) return UPLOADS_LIMITED;
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

function oneOf(...codes: number[]): (error: unknown) => boolean {
  return (error) => codes.includes(errorCode(error) ?? 0);
}

/** A server's filter objects to a message, or to a thread's name. */
export const isFiltered = oneOf(200_000, 200_001);
export const isChannelGone = oneOf(Code.UnknownChannel, Code.UnknownGuild);
export const isDeadToken = oneOf(Code.UnknownWebhook, Code.InvalidWebhookToken);
/** Also what an edit gets for keeping a file that its message no longer has. */
export const isInvalidBody = oneOf(Code.InvalidFormBodyOrContentType);
export const isClosedToBot = oneOf(Code.CannotSendMessagesToThisUser, NO_MUTUAL_SERVERS);
/** The message can't be edited, but a new one can be posted. */
export const needsRepost = oneOf(
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.InvalidActionOnArchivedThread,
);

export function hadFiles(error: unknown): boolean {
  return error instanceof DiscordAPIError && (error.requestBody.files?.length ?? 0) > 0;
}

export function orIfFiltered<Result>(attempt: Promise<Result>, plainer: () => Promise<Result>): Promise<Result> {
  return attempt.catch((error: unknown) => (isFiltered(error) ? plainer() : Promise.reject(error)));
}
