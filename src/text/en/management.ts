import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** Stopping games, looking back at them, and settings. */
export const management = {
  manage: {
    confirmStop: (game: string, players: string): string => `Stop **${game}** (${players})? It can’t be resumed.`,
    stopResigns: '⚠️ To stop it now is to resign, so you lose.',
    stopAborts: 'It will be in no record, as you have not both made three moves.',
    notStopped: 'The game goes on.',
    noGame: 'No game is open here. `/zombies start` begins one.',
    stopped: (game: string): string => `**${game}** is stopped. It stays in \`/zombies history\`.`,
    whichToStop: 'Which game should I stop?',
  },
  history: {
    hostedBy: (name: string): string => `Hosted by ${name}`,
    heading: (page: number, player: string | undefined): string =>
      `Games${player ? ` of ${player}` : ''}${page > 1 ? `, page ${page}` : ''}`,
    empty: 'No games yet. `/zombies start` begins one.',
    choose: 'Choose a game',
    yourMove: 'Your move',
    noPlayers: 'No players',
    inLobby: 'In the lobby',
    inPlay: 'In play',
    damaged: (id: string): string => `Game ${id} is damaged`,
    start: 'The start',
    otherActions: (count: number): string => `${counted(count, 'other action')} this turn`,
    notBegun: 'That game has not begun, so it has no turns. `/zombies board` shows an open lobby.',
    noSuchTurn: (last: number): string => `Give a turn from 0 to ${last}.`,
    turnField: (last: number): string => `Turn (0 to ${last})`,
    secret: (when: string): string =>
      `This board is in an open challenge. Solutions, hints, its file and others’ replays open ${when}.`,
    privateBoard: 'That board is private, so only its player can see it.',
    seedHidden: 'The seed stays hidden until the game ends.',
    iniNote: 'This file has the game’s seed, so it starts the same board again.',
    replayNote: 'The replay, and how the two sides fared:',
    gifTooBig: 'No GIF of this game fits the limit on file size.',
    csvNote: (rows: number, cut: boolean): string =>
      cut ? `The latest ${number(rows)} results here:` : `All results here, ${counted(rows, 'row')}:`,
  },
  settings: {
    lapsed:
      'The channels that this game was kept to have been deleted, so it can now be played in any. `/zombies settings` sets a new limit.',
    heading: 'Settings for this server',
    summary: (channels: string): string =>
      `Games can be played in ${channels || 'any channel'}. New boards use the language below.`,
    anyChannel: 'Any channel',
    serverLanguage: 'The server’s own language',
    moderatorsOnly: 'Settings belong to a server, and need the permission Manage Messages or Manage Server there.',
    notHere: (channels: string): string => `The moderators keep this game to ${channels}.`,
  },
  forget: {
    warning:
      'This erases your id, names, scores, progress and DM games, and takes you out of open games. Games with others stay, with “a former player” in your place. It can’t be undone. If the bot’s admin keeps several databases, do it in each server, or ask them.',
    done: (games: number): string => `Done. You are erased from ${counted(games, 'game')}.`,
  },
};
