/** What can keep the bot from showing a game in a channel in the usual way. These names are stored. */
const RESTRICTIONS = {
  // Permissions that the bot is missing.
  view: 'blocks',
  send: 'blocks',
  sendInThreads: 'blocks',
  attach: 'noPictures',
  /** The channel has been deleted. */
  channel: 'blocks',
  /** The thread is locked. */
  unlocked: 'blocks',
  /** Discord refuses messages that the permissions allow, as it does while the bot is timed out. */
  timeout: 'blocks',
  /** Discord has limited uploads in the server. */
  uploads: 'noPictures',
  /** The bot is not a member of the server, chat or thread. */
  membership: 'tokensOnly',
} as const;
export type Restriction = keyof typeof RESTRICTIONS;

export function isRestriction(name: unknown): name is Restriction {
  return typeof name === 'string' && Object.hasOwn(RESTRICTIONS, name);
}

/** The board can't be kept up, so the game's clocks must stop. */
export function blocksPlay(restrictions: readonly Restriction[]): boolean {
  return restrictions.some((name) => RESTRICTIONS[name] === 'blocks');
}

export function blocksPictures(restrictions: readonly Restriction[]): boolean {
  return restrictions.some((name) => RESTRICTIONS[name] === 'noPictures');
}

/** No event marks the end of these, so the only way to know is to try again. */
export function needsRetry(restrictions: readonly Restriction[]): boolean {
  return restrictions.includes('timeout') || restrictions.includes('uploads');
}
