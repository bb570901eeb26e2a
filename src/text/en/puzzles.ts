import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** The bot's words for puzzles, challenges and the campaign. */
export const puzzles = {
  puzzle: {
    buttons: {
      undo: 'Undo',
      restart: 'Try again',
      review: 'Review',
      next: 'New puzzle',
      solution: 'Show the solution',
    },
    untitled: 'Puzzle',
    moves: (moves: number): string => counted(moves, 'move'),
    par: (par: number): string => `par ${number(par)}`,
    left: (turns: number): string => `${number(turns)} left`,
    hopeless: 'this puzzle can’t be won',
    parUnknown: 'too large for me to tell whether it can be won',
    rule: 'A zombie walks straight at you, even into a wall.',
    lesson: 'Get the zombie stuck behind a wall, and then run.',
    marks: '✕ is beside a zombie, and ⏺️ waits.',
    bystanders: 'Other humans only flee, and need not get out. A zombie chases the nearest, and the bitten chase you.',
    beforeMove: (move: number): string => `Before move ${number(move)}`,
    noClock: 'A puzzle has no clock, so I have left the time limit out.',
    changedByOptions: 'With that `difficulty` the AI is not the classic one, so this game is no puzzle and has no par.',
    winsIn: (moves: number): string =>
      moves === 1 ? 'wins now.' : `wins soonest, in ${counted(moves, 'move')} from here.`,
    goBack: (moves: number): string => `No moves win from here. Undo ${counted(moves, 'move')}, and there is a way.`,
    noMistake: {
      hopeless: 'No moves win this puzzle, even from its start.',
      stillWinnable: 'Nothing is lost: this position can still be won.',
      unknown: 'This puzzle has too many positions for me to search, so I can’t tell.',
    },
    lostAt: (move: number): string => `The game was lost on move ${number(move)}`,
    played: (direction: string): string => `After ${direction}, no moves could win.`,
    better: (direction: string, moves: number): string =>
      `${direction} would have won, in ${counted(moves, 'move')} in all.`,
    solution: (moves: number): string => `A shortest win, in ${counted(moves, 'move')}:`,
    solved: 'Solved',
    gotAway: 'A human got away',
    wonIn: (moves: number): string => `won in ${counted(moves, 'move')}`,
    forThreeStars: (par: number, helped: boolean): string =>
      `Three stars take ${counted(par, 'move')}${helped ? ', with no undo' : ''}.`,
    twoAtMost: (par: number): string => `Par is ${number(par)}. After a hint or a review, two stars are the most.`,
    replayNote: 'The replay:',
  },
  challenge: {
    buttons: {
      play: 'Play in private',
      practise: 'Practise',
      day: 'Challenge for a day',
      week: 'Challenge for a week',
      nextTry: (attempt: number, tries: number): string => `Try again (${attempt} of ${tries})`,
    },
    title: (title: string | undefined): string => (title ? `Challenge: ${title}` : 'Challenge'),
    setBy: (name: string): string => `Set by ${name}`,
    rules: (tries: number): string => `${counted(tries, 'try', 'tries')}, no undo`,
    attempt: (attempt: number, tries: number): string => `try ${attempt} of ${tries}`,
    unranked: 'not ranked',
    best: (moves: number, attempt: number): string => `${counted(moves, 'move')}, on try ${attempt}`,
    place: (rank: number, entrants: number): string =>
      `Your best try is in place ${number(rank)} of ${number(entrants)}`,
    nobody: { yet: 'Nobody has finished a try yet.', atAll: 'Nobody finished a try.' },
    solvedBy: (solvers: number, entrants: number): string => `${number(solvers)} of ${number(entrants)} solved it.`,
    closes: (when: string): string => `Fewest moves win, then fewest tries. It closes ${when}.`,
    closed: 'It has closed, and these standings are final.',
    opens: (when: string): string => `Solutions and others’ replays open ${when}.`,
    practice: 'That challenge has closed, so this is practice, in public and with undo.',
    updatesOnPress: 'I’m not a member here, so this table keeps up only for 14 minutes after a press on it.',
    notPosted:
      'The challenge is set, but Discord would not let me post it for everybody here. Press again once I may post.',
    costOfStopping: (left: number): string =>
      `⚠️ This counts as a try, and you will have ${left > 0 ? number(left) : 'none'} left.`,
  },
  daily: {
    leaderboard: 'Today’s daily puzzle',
    season: 'Daily puzzles',
    dayBefore: 'The day before:',
    title: (day: string): string => `Daily puzzle ${day}`,
    streak: (days: number): string => `${counted(days, 'day')} in a row`,
    sharedWin: (name: string, moves: number, par: number): string =>
      `**${name}** won in ${counted(moves, 'move')} (par ${number(par)})`,
    sharedLoss: (name: string): string => `**${name}** did not get out`,
    notShared: 'Discord shows my replies here to you alone, so nobody else saw that. You can copy it into the chat.',
    invitation: 'Your turn: `/zombies daily`',
  },
  campaign: {
    leaderboard: 'Campaign',
    heading: (won: number, levels: number): string => `Campaign: ${won} of ${levels} won`,
    level: (level: number, title: string): string => `Level ${level}: ${title}`,
    complete: 'You have won every level.',
    replay: 'Play a level again',
  },
};
