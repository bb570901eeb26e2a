import { againHandlers } from './again/handlers.js';
import { board, boardHandlers } from './board/handlers.js';
import { campaign, campaignHandlers } from './campaign/handlers.js';
import { challengeHandlers, dailyCommand } from './challenge/handlers.js';
import { crowdHandlers } from './crowd/handlers.js';
import { exportHandlers } from './exports/handlers.js';
import type { Handlers, SlashCommand } from './feature.js';
import { forget, forgetHandlers } from './forget/handlers.js';
import { help } from './help/handlers.js';
import { history, historyHandlers } from './history/handlers.js';
import { leaderboard, leaderboardHandlers } from './leaderboard/handlers.js';
import { moderationHandlers } from './leaderboard/moderation.js';
import { lobbyHandlers } from './lobby/handlers.js';
import { panelHandlers } from './panel/handlers.js';
import { puzzleHandlers } from './puzzle/handlers.js';
import { scheduleHandlers } from './schedule/handlers.js';
import { settings, settingsHandlers } from './settings/handlers.js';
import { start } from './start/handlers.js';
import { stop, stopHandlers } from './stop/handlers.js';

export const COMMANDS: readonly SlashCommand[] = [
  start,
  campaign,
  dailyCommand,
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
  ...lobbyHandlers,
  ...panelHandlers,
  ...stopHandlers,
  ...againHandlers,
  ...campaignHandlers,
  ...puzzleHandlers,
  ...crowdHandlers,
  ...scheduleHandlers,
  ...challengeHandlers,
  ...historyHandlers,
  ...exportHandlers,
  ...leaderboardHandlers,
  ...moderationHandlers,
  ...settingsHandlers,
  ...forgetHandlers,
};
