import { playHandlers } from './board/handlers.js';
import { campaign, campaignHandlers } from './campaign/handlers.js';
import { daily, dailyHandlers } from './daily/handlers.js';
import { exportHandlers } from './exports/handlers.js';
import type { Handlers, SlashCommand } from './feature.js';
import { help } from './help/handlers.js';
import { history, historyHandlers } from './history/handlers.js';
import { leaderboard, leaderboardHandlers } from './leaderboard/handlers.js';
import { board, manageHandlers, stop } from './manage/handlers.js';
import { panelHandlers } from './panel/handlers.js';
import { forget, settings, settingsHandlers } from './settings/handlers.js';
import { rematchHandlers, start } from './start/handlers.js';

export const COMMANDS: readonly SlashCommand[] = [
  start,
  campaign,
  daily,
  board,
  history,
  leaderboard,
  stop,
  help,
  settings,
  forget,
];

export const HANDLERS: Handlers = {
  ...playHandlers,
  ...panelHandlers,
  ...manageHandlers,
  ...rematchHandlers,
  ...campaignHandlers,
  ...dailyHandlers,
  ...historyHandlers,
  ...exportHandlers,
  ...leaderboardHandlers,
  ...settingsHandlers,
};
