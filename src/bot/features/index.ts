import type { Command, Handlers } from '../feature.js';
import { campaign, campaignHandlers } from './campaign.js';
import { daily, dailyHandlers } from './daily.js';
import { exportHandlers } from './exports.js';
import { help } from './help.js';
import { history, historyHandlers } from './history.js';
import { leaderboard, leaderboardHandlers } from './leaderboard.js';
import { board, manageHandlers, stop } from './manage.js';
import { panelHandlers } from './panel.js';
import { playHandlers } from './play.js';
import { forget, settings, settingsHandlers } from './settings.js';
import { rematchHandlers, start } from './start.js';

export const COMMANDS: readonly Command[] = [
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
