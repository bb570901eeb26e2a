import type { ActionName } from '../messages/custom-id.js';
import { board, boardHandlers } from './board/handlers.js';
import { create, createHandlers } from './create/handlers.js';
import { crowdHandlers } from './crowd/handlers.js';
import { afterCrowd } from './crowd/posts.js';
import { exportHandlers } from './exports/handlers.js';
import type { Handlers, SlashCommand } from './feature.js';
import { forget, forgetHandlers } from './forget/handlers.js';
import { help, helpHandlers } from './help/handlers.js';
import { history, historyHandlers } from './history/handlers.js';
import { leaderboard, leaderboardHandlers } from './leaderboard/handlers.js';
import { moderationHandlers } from './leaderboard/moderation.js';
import { panelHandlers } from './panel/handlers.js';
import { campaign, campaignHandlers } from './puzzle/campaign.js';
import { afterPuzzle, challengeHandlers, dailyCommand } from './puzzle/challenge-handlers.js';
import { puzzleHandlers } from './puzzle/handlers.js';
import { scheduleHandlers } from './schedule/handlers.js';
import { settings, settingsHandlers } from './settings/handlers.js';
import { start } from './start/handlers.js';
import { stop, stopHandlers } from './stop/handlers.js';
import { afterTable, tableHandlers } from './table/handlers.js';

export const COMMANDS: readonly SlashCommand[] = [
  start,
  campaign,
  dailyCommand,
  create,
  board,
  history,
  leaderboard,
  stop,
  help,
  settings,
  forget,
];

export const HANDLERS: Handlers = {
  ...boardHandlers,
  ...tableHandlers,
  ...panelHandlers,
  ...stopHandlers,

  ...campaignHandlers,
  ...puzzleHandlers,
  ...createHandlers,
  ...crowdHandlers,
  ...scheduleHandlers,
  ...challengeHandlers,
  ...historyHandlers,
  ...exportHandlers,
  ...leaderboardHandlers,
  ...moderationHandlers,
  ...helpHandlers,
  ...settingsHandlers,
  ...forgetHandlers,
};

/** The buttons of public messages whose answer is a new private one. */
export const ANSWERED_PRIVATELY: ReadonlySet<ActionName | undefined> = new Set([
  ...(['enter', 'pick', 'more', 'whole', 'challenge', 'askClose', 'aside'] as const),
  ...(['open', 'ini', 'replay', 'review', 'solution', 'answer'] as const),
]);

/** What follows from a save in which people came, went or got their results. */
export const SEQUELS = [afterTable, afterPuzzle, afterCrowd];
