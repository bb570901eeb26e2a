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
      remix: 'Remix',
    },
    untitled: 'Puzzle',
    moves: (moves: number): string => counted(moves, 'move'),
    par: (par: number): string => `par ${number(par)}`,
    left: (turns: number): string => `${number(turns)} left`,
    hopeless: 'this puzzle can’t be won',
    parUnknown: 'too large for me to tell whether it can be won',
    rule: 'A zombie walks straight at you, even into a wall.',
    lesson: 'Get the zombie stuck behind a wall, and then run.',
    marks: '✕ is in a zombie’s reach, and ⏺️ waits.',
    bystanders: 'Other humans only flee, and need not get out. A zombie chases the nearest, and the bitten chase you.',
    beforeMove: (move: number): string => `Before move ${number(move)}`,
    noClock: 'A puzzle has no clock, so I have left the time limit out.',
    changedByOptions: 'With that `difficulty` the AI is not the classic one, so this game is no puzzle and has no par.',
    winsIn: (moves: number): string =>
      moves === 1 ? 'wins now.' : `wins soonest, in ${counted(moves, 'move')} from here.`,
    goBack: (moves: number): string => `No moves win from here. Undo ${counted(moves, 'move')}, and there is a way.`,
    ideas: {
      pit: 'Lead a zombie into the marked pit.',
      crate: 'Push the marked crate.',
      decoy: 'Let the zombies have the marked human.',
      wall: 'Get a zombie stuck at the marked spot.',
      supply: 'Take the marked supply first.',
      prey: 'The marked human is the next to be bitten.',
      exit: 'Make for the marked exit.',
    },
    markedAt: (x: number, y: number): string => `That is column ${x}, row ${y}.`,
    helped: 'After a hint or an undo, two stars are the most. Going back to the start clears that.',
    needsOrder:
      'The order of play is random here, so this is a game of luck. Add `order=fixed` to make it a puzzle with a par.',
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
      `Three stars take ${counted(par, 'move')}${helped ? ', with no hint or undo' : ''}.`,
    replayNote: 'The replay:',
  },
  challenge: {
    buttons: {
      play: 'Play in private',
      practise: 'Practise',
      close: 'Close',
      closeNow: 'Close it for everybody',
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
    solvedBy: (solvers: number, entrants: number, atPar: number): string =>
      `${number(solvers)} of ${number(entrants)} solved it, and ${atPar}% found par.`,
    askClose: 'Closing makes the standings final and opens the solution. It can’t be undone.',
    closes: (when: string): string => `Fewest moves win, then fewest tries. It closes ${when}.`,
    closed: 'It has closed, and these standings are final.',
    opens: (when: string): string => `Solutions and others’ replays open ${when}.`,
    practice: 'That challenge has closed, so this is practice, in public and with undo.',
    updatesOnPress: 'I’m not a member here, so this table keeps up only for 14 minutes after a press on it.',
    notPosted:
      'The challenge is set, but Discord would not let me post it for everybody here. Press Publish again once I may post.',
    costOfStopping: (left: number): string =>
      `⚠️ This counts as a try, and you will have ${left > 0 ? number(left) : 'none'} left.`,
  },
  daily: {
    leaderboard: 'Today’s daily puzzle',
    season: 'Daily puzzles',
    dayBefore: 'The day before:',
    title: (day: string): string => `Daily puzzle ${day}`,
    noPiece: 'Walls',
    streak: (days: number): string => `${counted(days, 'day')} in a row`,
    sharedWin: (name: string, moves: number, par: number): string =>
      `**${name}** won in ${counted(moves, 'move')} (par ${number(par)})`,
    sharedLoss: (name: string): string => `**${name}** did not get out`,
    notShared: 'Discord shows my replies here to you alone, so nobody else saw that. You can copy it into the chat.',
    invitation: 'Your turn: `/zombies daily`',
  },
  create: {
    buttons: { edit: 'Edit', play: 'Play', publish: 'Publish' },
    title: 'Draw a level',
    label: 'Your level, a row to a line',
    legend: 'H you, E exit, # wall, . floor, z zombie, r runner, O pit, C crate, * supply, h bystander',
    example: 'My level',
    winnable: (par: number): string =>
      `It can be won, and par is ${number(par)}. Only you can see it until you publish it.`,
    published: 'It is published here as a challenge, for a week.',
    unused: (keys: string): string => `I don’t know these keys: ${keys}`,
    notDrawn: 'That puzzle is too large for the form, or has no drawn map.',
    faults: {
      players: 'Draw a map with exactly one H, which is you. To play a zombie, draw one Z in its place.',
      size: (side: number): string => `A level is drawn on at most ${side} by ${side} cells.`,
      noExit: 'Draw an exit, E. Or add a line such as maxturns=10, to make it a level of lasting that long.',
      wonAlready: 'It is won before the first move. Draw somebody to bite, or give it more turns.',
      tooLarge: 'It has too many positions for me to search. Use fewer agents and crates, or less open floor.',
      tooFewTurns: (turns: number): string =>
        `It takes ${counted(turns, 'move')} to win, so it needs a line such as maxturns=${turns}.`,
      outrun: 'It can’t be won: some human always stays out of your reach. Open a way, or give them less room.',
      bittenAtOnce: 'It can’t be won: every first move ends in a bite. Start further from the zombies.',
      blocked: 'It can’t be won: the way is blocked, even with no zombies.',
      caught: 'It can’t be won: the zombies catch you whatever you do. Give them a wall to get stuck at, or a pit.',
    },
  },
  campaign: {
    leaderboard: 'Campaign',
    heading: (chapter: string, won: number, levels: number): string => `${chapter}: ${won} of ${levels} won`,
    firstChapter: 'The last ferry',
    level: (level: number, title: string): string => `Level ${level}: ${title}`,
    complete: 'You have won every level of this chapter.',
    replay: 'Play a level again',
  },
};
