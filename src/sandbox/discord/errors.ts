/** Each refusal's HTTP status, Discord's code and Discord's message. */
const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  noRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  lockedThread: [403, 160005, 'Thread is locked'],
  filtered: [400, 200000, 'Message was blocked by automatic moderation'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

export type RefusalName = keyof typeof REFUSALS;

export class Refused extends Error {
  readonly status: number;
  readonly code: number;

  constructor(name: RefusalName, detail?: string) {
    const [status, code, message] = REFUSALS[name];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}
