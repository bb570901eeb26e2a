import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

type Per = 'person' | 'server';
const forWhom = (per: Per): string => (per === 'person' ? 'for one person' : 'for this server');

/** Why something that was asked for did not happen. */
export const refusals = {
  refusals: {
    lobbyFull: 'Every seat is taken. You can watch, or begin another game with `/zombies start`.',
    emptySide: 'That side has no agents in this file. Choose the other `side`, or raise `nzombies` or `nhumans`.',
    tooSoon: 'A seat can be handed to the AI only after it has kept the others waiting for an hour.',
    noSuchLevel: 'There is no such level. `/zombies campaign` lists them.',
    notFound: 'That game was not found here. `/zombies history` lists this server’s games.',
    damaged:
      'This game’s saved data is damaged, so it can’t go on. It has been kept, and the bot’s admin can restore it from a backup.',
    ended: 'That game is over. `/zombies start` begins another.',
    stale: 'The game has moved on since that button was shown, so nothing changed.',
    late: 'Too late: time ran out, and the AI made that move.',
    already: 'That is done already, so nothing changed.',
    picked: 'You have picked that already. Press another arrow to change it.',
    notYourMove: 'It is not your move.',
    notPlaying: 'You are not playing in this game. `/zombies start` begins your own.',
    absent: 'The AI has your seat. Press “I’m back” to take it again.',
    scheduled: 'This crowd is on the schedule, so only a moderator can start it early.',
    hostOnly: 'Only the host can do that.',
    hostOrModerator: 'Only the host or a moderator can stop a game.',
    started: 'That game has begun already.',
    sideFull: 'That side is full. Try the other one.',
    authorOrModerator: 'Only its author or a moderator can close a challenge.',
    openElsewhere: 'You have started this puzzle again. `/zombies board` brings that game down.',
    notForCrowds:
      'A crowd draws its own sides, and needs a clock. Leave out `side` and `difficulty`, and give a `pace` with a time.',
    nobodyJoined: 'Nobody has joined yet.',
    noZombieFree: 'The AI has no fresh zombie to take over. Try again after the next bystander is bitten.',
    notJoined: 'You are not in this game. Press Join on its board.',
    escaped: 'You have escaped, so you have no more moves.',
    moderatorsOnly:
      'So many have joined that only a moderator can stop this game. You can leave it from your close-up.',
    noUndo: 'A try at a challenge has no undo.',
    noTriesLeft: 'You have used all your tries at this puzzle. `/zombies start` has a fresh one.',
    atParAlready: 'You have solved this puzzle at par, and no try can beat that. `/zombies start` has a fresh one.',
    noRoomForLarge:
      'Games here have used half of their storage, and the rest is kept for ordinary ones. So a large game can’t start, and a large or very long one can’t play itself. Play a smaller one, or ask whoever runs the bot for more storage. Nothing has been deleted.',
    noRoomForAutomatic:
      'Games here have nearly filled their storage, so none can play itself. You can still play by hand, or ask whoever runs the bot for more storage. Nothing has been deleted.',
    noRoom:
      'Games here have filled their storage, so no new one can start and none can play itself. Open games can be finished by hand, and nothing has been deleted. Ask whoever runs the bot for more storage.',
    tooManyChallenges: 'Too many challenges are open, of yours or in this server. Try again when one has closed.',
    notForPuzzles:
      'Escape is a puzzle for a human, with no clock. Leave out `side` and `pace`, or choose Survive or Hunt.',
    soloOnly: 'Hints are for solo games.',
    locked: 'That level is locked. Win the one before it first.',
  },
  limits: {
    openGames: (most: number, per: Per): string =>
      `The limit is ${counted(most, 'open game')} ${forWhom(per)}. Finish one, or end one with \`/zombies stop\`.`,
    starts: (most: number, per: Per): string =>
      `The limit is ${counted(most, 'start')} a minute ${forWhom(per)}. Try again shortly.`,
    solves: (most: number, per: Per): string =>
      `The limit is ${number(most)} hints or levels a minute ${forWhom(per)}. Try again shortly.`,
    exports: (most: number, per: Per): string =>
      `The limit is ${number(most)} GIFs, exports or posts a minute ${forWhom(per)}. Try again shortly.`,
  },
  errors: {
    notSaved:
      'I could not save that just now, because my database is full or busy. Nothing changed, and no clock runs until I can. Try again in a moment.',
    databaseAway:
      'I can’t reach my database just now, so that did nothing. No clock runs until it is back. Try again in a moment.',
    maybeSaved:
      'I lost my database while working on that, so I can’t tell whether it counted. Look again in a moment, and repeat it if it did not.',
    busy: 'I have too much work waiting. Try again in a moment.',
    unexpected: 'Something went wrong on my side. Your game is safe: `/zombies board` shows where it stands.',
    unknownControl: 'I don’t know that control. `/zombies board` posts a fresh board.',
  },
};
