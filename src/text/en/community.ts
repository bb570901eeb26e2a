import type { Way } from '../../game/way.js';
import { formatsFor } from '../format.js';

const { number, counted, month, weekday } = formatsFor('en');

export interface RatingFacts {
  readonly rating: number;
  readonly provisional: boolean;
  readonly change?: number;
}

const rating = (value: number, provisional: boolean): string =>
  `${number(value)}${provisional ? ' (provisional)' : ''}`;

/** The bot's words for crowds, the schedule and leaderboards. */
export const community = {
  crowd: {
    buttons: {
      join: 'Join',
      joinLate: 'Join as a zombie',
      hurry: 'Start now',
      closeUp: 'My close-up',
      result: 'My result',
      again: 'New outbreak',
    },
    joined: (people: number, most: number): string => `${number(people)} of ${number(most)} joined`,
    starts: (when: string): string => `It starts ${when}.`,
    youAreIn: (when: string): string =>
      `You are in. It starts ${when}, and this message will become your close-up. If it doesn’t, the board will have a button for that.`,
    tied: (people: number): string => `${number(people)} more tied with them.`,
    place: (rank: number, people: number): string => `You are in place ${number(rank)} of ${number(people)}.`,
    leftLobby: 'You have left the lobby.',
    counts: (humans: number, zombies: number, escaped: number): string =>
      `🧍 ${number(humans)} · 🧟 ${number(zombies)} · 🚪 ${number(escaped)}`,
    bitten: (names: string): string => `Bitten: ${names}`,
    bitBy: (victim: string, zombie: string): string => `${victim} by ${zombie}`,
    bystanders: (count: number): string => counted(count, 'bystander'),
    howToPlay: 'Everyone picks at once, here or in their close-up, which shows the danger.',
    zombie: 'You are a zombie.',
    turned: (zombie: string, turn: number): string => `You fell to ${zombie} on turn ${number(turn)}.`,
    way: (goal: Way['goal'], steps: number): string => `Nearest ${goal}, ${counted(steps, 'step')}:`,
    picked: (direction: string): string => `${direction}. You can still change it.`,
    away: 'The AI is moving for you. Press an arrow to take over again.',
    tooLate: 'That turn had ended. Pick again, for this one.',
    gather: (left: number): string =>
      `Together, find ${counted(left, 'more supply', 'more supplies')} to open the exits.`,
    risky: 'risks a bite',
    over: 'The outbreak is over',
    callBegun: (role: string): string => `${role}, this week’s outbreak has begun.`,
    callClosed: (role: string): string => `${role}, this week’s outbreak is off.`,
    call: (role: string, when: string): string =>
      `${role}, this week’s outbreak starts ${when}. Press Join on its board.`,
    film: 'The outbreak, from start to end.',
  },
  schedule: {
    buttons: { zone: 'Time zone', daily: 'Daily puzzle', crowd: 'Weekly crowd', off: 'Turn off' },
    menus: {
      channel: 'Choose a channel',
      weekday: 'Day of the week',
      hour: 'Hour',
      role: 'A role to notify (optional)',
    },
    weekday,
    zone: (zone: string, clock: string, when: string): string =>
      `The time zone is ${zone}, where it is ${clock}. Today ends ${when}.`,
    zoneField: 'Such as Europe/Lisbon, New York or UTC-3',
    noSuchZone: (text: string): string =>
      `I don’t know the time zone “${text}”. Give its name, such as America/Los_Angeles, America/Sao_Paulo or Asia/Kolkata, or an offset, such as UTC+5:30.`,
    daily: (channel: string): string => `Each day’s puzzle is posted in ${channel}.`,
    postedElsewhere: (channel: string, when: string): string =>
      `Today’s is in ${channel} already, so the next comes ${when}.`,
    refused: (when: string): string => `Discord refused today’s post. I will try again ${when}.`,
    noDaily: 'The daily puzzle has no channel of its own.',
    crowd: (channel: string, when: string, role: string | undefined): string =>
      `The next weekly crowd opens in ${channel} on ${when}, your time${role ? `, and calls ${role}` : ''}.`,
    noCrowd: 'There is no weekly crowd.',
    turnOn: 'Choose a channel to turn it on.',
    help: {
      daily: 'It comes with the podium of the day before. Each season’s podium is posted there too.',
      crowd: 'The lobby opens at this time, and the game starts 10 minutes later.',
    },
    problems: {
      gone: 'That channel is gone, or I am not a member of this server, so nothing is posted. Choose another, or add me as a bot.',
      closed: 'That channel is closed to me, so nothing is posted. Give me View Channel and Send Messages there.',
      notAllowed: 'Games are kept out of that channel, so nothing is posted. Allow it, or choose another.',
    },
    roleRefused:
      'You may not mention that role, so you can’t choose it. It takes a role that anybody may mention, or the permission Mention Everyone.',
    roleSilent:
      'I may not mention that role, so it won’t be notified. Let anybody mention it, or give me the permission Mention Everyone.',
  },
  leaderboard: {
    blankNickname: 'That nickname would show as nothing. Use at least one letter, digit or symbol.',
    nicknameTaken: 'Somebody here has that name already. Choose another.',
    nicknameField: 'Nickname (empty for your Discord name)',
    versus: (wins: number): string => `${counted(wins, 'win')} against people`,
    ratings: 'Duel rating',
    points: (points: number): string => counted(points, 'point'),
    stars: (stars: number): string => counted(stars, 'star'),
    rating,
    rated: ({ rating: value, provisional, change }: RatingFacts): string =>
      `rating ${rating(value, provisional)}${change === undefined ? '' : ` ${change < 0 ? '▼' : '▲'}${Math.abs(change)}`}`,
    unrated: 'No rating yet. A duel gives one.',
    empty: 'Nobody has a ranked game here yet.',
    record: (name: string, { played, won, best }: { played: number; won: number; best: number }): string =>
      `${name}, in all modes: ${number(played)} played, ${number(won)} won, best score ${number(best)}`,
    unlisted: 'A moderator has taken you off this server’s tables.',
    moderation: {
      help: 'Somebody who is taken off appears in no table or podium here. Their results stay, so you can put them back.',
      count: (people: number): string => `Off the tables: ${number(people)}`,
      takeOff: 'Take off the tables',
      putBack: 'Put back',
    },
    bestGames: 'Best games',
    month,
    allTime: 'All time',
    andOthers: 'and others',
    postedBy: (name: string): string => `Posted by ${name}`,
    seasonOver: (season: string): string => `The season of ${season} is over`,
    newSeason: 'A new one has begun: `/zombies leaderboard`',
  },
};
