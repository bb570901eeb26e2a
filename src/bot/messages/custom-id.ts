/** What a button, menu or form can ask for. These names are in posted messages, so none may be renamed. */
const ACTIONS = [
  'move',
  'control',
  'whole',
  'back',
  'join',
  'quit',
  'begin',
  'emptySide',
  'turnTime',
  'more',
  'panel',
  'panelMove',
  'hint',
  'leave',
  'return',
  'pings',
  'text',
  'repost',
  'askStop',
  'stop',
  'cancel',
  'handOver',
  'rematch',
  'play',
  'level',
  'share',
  'history',
  'open',
  'turn',
  'askTurn',
  'goTo',
  'ini',
  'replay',
  'csv',
  'ranking',
  'askNickname',
  'nickname',
  'language',
  'channels',
  'forget',
  'undo',
  'restart',
  'advise',
  'review',
  'solution',
  'propose',
  'challenge',
  'answer',
  'enter',
  'pick',
  'hurry',
  'settings',
  'askZone',
  'zone',
  'schedule',
  'record',
  'postRanking',
  'moderate',
  'unlist',
  'relist',
  'chapter',
  'draft',
  'editDraft',
  'playDraft',
  'publish',
  'remix',
  'askClose',
  'close',
  'welcome',
  'aside',
] as const;
export type ActionName = (typeof ACTIONS)[number];

/** All that a press needs, so that it works after any restart. */
export interface Route {
  readonly action: ActionName;
  readonly game: string;
  /** The prompt number, or for browsing, the page or the turn. */
  readonly number: number;
  readonly detail: string;
}

const FORMAT = '1';

export function customId({
  action,
  game = '',
  number = 0,
  detail = '',
}: Pick<Route, 'action'> & Partial<Route>): string {
  return [FORMAT, game, number, action, detail].join(':');
}

export function parseCustomId(id: string): Route | undefined {
  const [format, game = '', number = '', name, detail = ''] = id.split(':');
  const action = ACTIONS.find((known) => known === name);
  return format === FORMAT && action && /^\d{1,15}$/.test(number)
    ? { action, game, number: Number(number), detail }
    : undefined;
}
