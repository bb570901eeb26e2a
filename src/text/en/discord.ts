import type { Config } from '../../game/config/config.js';
import { formatsFor } from '../format.js';

const { number, counted, duration } = formatsFor('en');

/** What a lobby says of its board. */
export interface GroundFacts {
  readonly walls: boolean;
  readonly closed: boolean;
  readonly fixed: boolean;
  readonly supplies: number;
  readonly needed: number;
  readonly exits: number;
}

type Per = 'person' | 'server';
const forWhom = (per: Per): string => (per === 'person' ? 'for one person' : 'for this server');

/** The bot's messages. Names and titles arrive already made safe. */
export const discord = {
  buttons: {
    resign: 'Leave and lose',
    resume: 'Resume',
    handOver: 'Let the AI move for them',
    thisSeason: 'This season',
    record: 'My record',
    post: 'Post to the channel',
    goBack: 'Back',
    earlier: 'Earlier',
    later: 'Later',
    wholeBoard: 'Whole board',
    more: 'More',
    next: 'Next turn',
    play: 'Play',
    pause: 'Pause',
    skip: 'Skip to end',
    back: 'I’m back',
    join: { humans: 'Join humans', zombies: 'Join zombies' },
    start: 'Start',
    leave: 'Leave',
    hint: 'Hint',
    hintUnranks: 'Hint (won’t rank)',
    refresh: 'Refresh',
    repost: 'Bring board here',
    repostBrief: 'Repost',
    stopBrief: 'Stop',
    text: 'Text mode',
    pictures: 'Picture mode',
    pingsOff: 'Turn pings off',
    pingsOn: 'Turn pings on',
    stop: 'Stop game',
    keepPlaying: 'Keep playing',
    myMove: 'Move now',
    rematch: 'Rematch',
    swap: 'Swap sides',
    replay: 'Replay GIF',
    turns: 'Turn by turn',
    share: 'Share result',
    nextLevel: 'Next level',
    playLevel: (level: number): string => `Play level ${level}`,
    newer: 'Newer',
    older: 'Older',
    goTo: 'Go to turn',
    ini: 'INI file',
    allGames: 'All games',
    csv: 'Export CSV',
    nickname: 'Set nickname',
    forget: 'Erase my data',
  },
  board: {
    goals: {
      humans: (turns: number): string => `Stay human ${turns < 100 ? `for ${counted(turns, 'turn')}` : 'to the end'}.`,
      zombies: (turns: number): string => `Infect everyone${turns < 100 ? ` in ${counted(turns, 'turn')}` : ''}.`,
      supplies: (left: number, more: boolean): string =>
        `Collect ${counted(left, `${more ? 'more ' : ''}supply`, `${more ? 'more ' : ''}supplies`)}, then reach an exit.`,
      exit: 'Reach an exit.',
      guard: 'Let no human reach an exit.',
      tooLate: 'A human got away, so play for points: each infection scores.',
      turned: 'As a zombie, you score for each infection.',
    },
    onGold: 'You are on gold.',
    marks: {
      human: '✕ is beside a zombie, ! risks a bite, and a blue arrow is safe.',
      zombie: 'A red arrow infects, and a grey one is blocked.',
    },
    sharedPad: 'These buttons show no danger, but yours under More do.',
    secretPicks: 'Picks are secret.',
    somebody: { human: 'a human', zombie: 'a zombie' },
    escaped: (names: string): string => `Escaped: ${names}`,
    escapedCount: (count: number): string => `${number(count)} escaped`,
    playedLater: 'Others may act before your move is played.',
    notAMember:
      'I’m not a member here, so I can’t ping, and clocks stop 14 minutes after the last press. For both, play in a server that has added me as a bot. In a private thread, mention me to add me.',
    waitsForPress: 'The clocks have stopped, since I’m not a member here. The next press carries on.',
    timedOut:
      'Discord is refusing my messages here, perhaps because I am timed out. The clock is paused, and I will try again by myself.',
    noUploads: 'Discord has limited uploads in this server, so I can’t send pictures or files for now.',
    formerPlayer: 'A former player',
    andMore: (count: number): string => `${number(count)} more`,
    yourMove: (person: string, agent?: string): string => `${person}, your move${agent ? ` (${agent})` : ''}`,
    everyonePicks: 'Everyone, pick your move',
    waitingFor: (people: string): string => `It is ${people} to move.`,
    deadline: (when: string): string => `The AI moves instead ${when}.`,
    wordsInPanel: 'Press More to hear what is around you.',
    postedApart: 'The game is on. If its board does not appear, `/zombies board` posts it.',
    wholeBoard: 'The whole board:',
    deserted: 'Paused, since nobody is left playing. Press “I’m back” to go on.',
    drive: { paused: 'Automatic game, paused.', playing: 'Automatic game, playing.', skipping: 'Skipping to the end…' },
    notes: {
      timeout: (name: string): string => `${name} ran out of time, so the AI moved`,
      away: (name: string): string => `${name} missed three moves, so the AI keeps the seat`,
      handedOver: (name: string): string => `${name} kept the game waiting, so the AI keeps the seat`,
      left: (name: string): string => `${name} left, so the AI keeps the seat`,
      back: (name: string): string => `${name} is back`,
    },
    recap: (turn: number, infected: number, names: readonly string[], missed: number): string =>
      `Since ${turn === 0 ? 'the start' : `your move on turn ${turn}`}: ${infected === 0 ? 'nobody was infected' : `${number(infected)} infected${names.length > 0 ? ` (${names.join(', ')}${infected > names.length ? ', …' : ''})` : ''}`}${missed > 0 ? `, and the AI made ${counted(missed, 'move')} for you` : ''}.`,
    permissions: {
      view: 'View Channel',
      send: 'Send Messages',
      sendInThreads: 'Send Messages in Threads',
      attach: 'Attach Files',
      unlocked: 'an unlocked thread',
    },
    blocked: (missing: string): string => `The clock is paused until a moderator gives me this here: ${missing}.`,
    noPictures: (missing: string): string => `I can’t send pictures or files here without the permission ${missing}.`,
    elsewhere: (channel: string): string =>
      `That game is in ${channel}. Only its players can move it, and only while it is open.`,
  },
  lobby: {
    noHost: 'Pick a side. The host has left, so the first to join hosts.',
    unseen:
      'Discord shows my replies here to you alone. A moderator can give you the permission Use External Apps, or add me to the server. Solo games work as they are.',
    invitation: (host: string): string => `Pick a side. ${host} starts the game when everyone is in.`,
    nobodyYet: 'nobody yet',
    settings: ({ xdim, ydim, nzombies, nhumans, maxturns, moves }: Config): string =>
      `${xdim}×${ydim} · ${counted(nzombies, 'zombie')} · ${counted(nhumans, 'human')} · ${counted(maxturns, 'turn')} · moves ${moves === 'atonce' ? 'all at once' : 'in turn'}`,
    ground: ({ walls, supplies, needed, exits, closed, fixed }: GroundFacts): string[] =>
      [
        walls && 'walls',
        closed && 'closed edges',
        needed > 0 &&
          `${counted(supplies, 'supply', 'supplies')}${needed < supplies ? ` (${number(needed)} needed)` : ''}`,
        exits > 0 && counted(exits, 'exit'),
        fixed && 'humans move first',
      ].flatMap((fact) => fact || []),
    turnTime: (seconds: number): string => (seconds === 0 ? 'No time limit' : `${duration(seconds)} a move`),
    emptySide: { host: 'The host plays an empty side', ai: 'The AI plays an empty side' },
    closes: (when: string): string => `This lobby closes ${when} if nobody uses it.`,
  },
  panel: {
    resigned: 'You left, and the AI keeps your seat. Unless you come back before the end, you lose.',
    escaped: 'You escaped, and have won. The others play on.',
    yourMove: (agent?: string): string => `Your move${agent ? `, as ${agent}` : ''}`,
    youAre: (agent: string): string => `You are ${agent}`,
    picked: (direction: string): string => `You picked ${direction}. You can change it until everyone is ready.`,
    left: 'You left, and the AI keeps your seat until you come back.',
    gameId: (id: string): string => `Game ${id}`,
    reasons: {
      infect: 'a human is in reach.',
      chase: 'keep the nearest human running.',
      cutOff: 'cut off their escape.',
      escape: 'it gets you out of reach.',
      cornered: 'every step risks a bite, and none less than this.',
      gamble: 'it risks a bite, unlike a safe step, but may leave you better placed.',
      supply: 'take the supply.',
      toSupply: 'it is safe, and leads to a supply.',
      exit: 'take the exit.',
      toExit: 'it is safe, and leads to an exit.',
      room: 'it is safe, and gives you room.',
      wait: 'no step is better than this cell.',
    },
  },
  ping: {
    overdue: (people: string, game: string): string =>
      `${people}, it is still your move in **${game}**. The others may now hand your seat to the AI.`,
    call: (people: string, game: string): string => `${people}, it is your move in **${game}**.`,
    lastCall: (people: string, game: string): string => `${people}, time is running out in **${game}**.`,
  },
  ending: {
    stoppedBy: (name: string): string => `Stopped by ${name}`,
    results: {
      won: 'won',
      lost: 'lost',
      resigned: 'lost by leaving',
      leftEarly: 'left early',
      wonByResignation: 'won, as the other side left',
    },
    result: (result: string, score: number, ranked: boolean): string =>
      `${result} · ${counted(score, 'point')}${ranked ? '' : ' (not ranked)'}`,
    notCounted:
      'It counts for nobody. A game counts once everyone has made three moves or escaped, unless it is ended from outside.',
    reasons: {
      stopped: 'Stopped',
      idle: 'Closed after 30 idle days',
      unused: 'Closed, since nobody started it',
      channelGone: 'Closed, since its channel is gone',
      unseenLobby: 'Closed, since nobody else can see it to join',
      challenged: 'Now a challenge, to be played in private',
      actionLimit: 'Ended at the limit on stored actions',
    },
    out: {
      bitten: (turn: number): string => `Bitten on turn ${number(turn)}`,
      escaped: (turn: number): string => `Escaped on turn ${number(turn)}`,
    },
    bite: (victim: string, zombie: string, turn: number): string =>
      `${victim} fell to ${zombie} on turn ${number(turn)}`,
    onTurn: (name: string, turn: number): string => `${name} on turn ${number(turn)}`,
    carried: (name: string, count: number): string => `Most supplies: ${name}, with ${number(count)}`,
    lasted: (names: string, turns: number): string => `Lasted longest, ${counted(turns, 'turn')}: ${names}`,
    hungriest: (zombie: string, count: number): string => `Most infections: ${zombie}, with ${number(count)}`,
    rematchOn: 'A rematch has begun.',
  },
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
    hostOnly: 'Only the host can do that.',
    hostOrModerator: 'Only the host or a moderator can stop a game.',
    started: 'That game has begun already.',
    sideFull: 'That side is full. Try the other one.',
    bundledLevel:
      'That is one of the game’s own levels, which stay open to everybody. Change its map to make it a challenge.',
    notForCrowds:
      'A crowd draws its own sides, and needs a clock. Leave out `side` and `difficulty`, and give a `pace` with a time.',
    nobodyJoined: 'Nobody has joined yet.',
    noZombieFree: 'The AI has no zombie left to take over. Try again after the next bystander is bitten.',
    notJoined: 'You are not in this game. Press Join on its board.',
    escaped: 'You have escaped, so you have no more moves.',
    moderatorsOnly:
      'So many are playing that only a moderator can stop this game. You can leave it from your close-up.',
    noUndo: 'A try at a challenge has no undo.',
    noTriesLeft: 'You have used all your tries at this puzzle. `/zombies start` has a fresh one.',
    atParAlready: 'You have solved this puzzle at par, and no try can beat that. `/zombies start` has a fresh one.',
    underChallenge:
      'That board is in an open challenge here, so it can be played only in private, from the challenge’s own message.',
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
      `The limit is ${number(most)} hints or puzzle files a minute ${forWhom(per)}. Try again shortly.`,
    exports: (most: number, per: Per): string =>
      `The limit is ${number(most)} GIFs, exports or posts a minute ${forWhom(per)}. Try again shortly.`,
  },
  errors: {
    notSaved:
      'I could not save that just now, because my database is full or busy. Nothing changed. Try again in a moment.',
    databaseAway:
      'I can’t reach my database just now, so that did nothing. No clock runs until it is back. Try again in a moment.',
    maybeSaved:
      'I lost my database while working on that, so I can’t tell whether it counted. Look again in a moment, and repeat it if it did not.',
    busy: 'I have too much work waiting. Try again in a moment.',
    unexpected: 'Something went wrong on my side. Your game is safe: `/zombies board` shows where it stands.',
    unknownControl: 'I don’t know that control. `/zombies board` posts a fresh board.',
  },
  start: {
    badSeed: 'That `seed` is too large. Give a whole number of up to 15 digits.',
    threadFiltered: 'This server’s filter blocked the thread’s name, so the game is here.',
    threadFailed: 'Discord did not answer when I asked for a thread, so the game is here.',
    fileOrPreset: 'Give either a `config` file or a `preset`, and not both.',
    badFile: (name: string): string => `I can’t start ${name}:`,
    warnings: (name: string): string => `The game has begun, but I could not use all of ${name}:`,
    download: {
      tooBig: (name: string, bytes: number): string =>
        `${name} is too large: the limit is ${number(bytes / 1024)} KB. An INI file needs only a few lines.`,
      tooSlow: (name: string, _bytes: number): string => `${name} took too long to download. Try again.`,
      gone: (name: string, _bytes: number): string => `Discord no longer has ${name}. Attach it again.`,
      unreachable: (name: string, _bytes: number): string => `I could not download ${name} from Discord. Try again.`,
    },
    signpost: (host: string, game: string): string => `${host} started **${game}**.`,
    noThread:
      'I could not make a thread, so the game is here. Threads need a server’s text channel and the permission Create Public Threads.',
  },
  manage: {
    confirmStop: (game: string, players: string): string => `Stop **${game}** (${players})? It can’t be resumed.`,
    stopResigns: '⚠️ To stop it now is to leave it, so you lose.',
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
    privateBoard: 'That board is somebody’s private try, so only they can see it.',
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
