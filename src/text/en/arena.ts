import { formatsFor } from '../format.js';

const { counted } = formatsFor('en');

export const arena = {
  about: { tournament: 'rank a folder of programs', starter: 'print a short program that plays' },
  flags: {
    humanProgram: 'let a program move the humans',
    zombieProgram: 'let a program move the zombies',
    timeLimit: 'milliseconds for a program’s answer; its first gets 10 seconds more',
    config: 'play this INI file in place of the usual boards',
    games: 'how many games each entry plays on each side',
    threads: 'how many entries play at once',
    wrap: 'run entries through this command, in place of bubblewrap',
    trust: 'run entries with no protection',
    csv: 'write a row for each entry',
    chart: 'draw the scores and their intervals as a PNG',
    gif: 'animate a game between the best two',
    logs: 'write each entry’s log into a folder',
    language: 'the programming language',
  },
  title: 'Tournament',
  columns: { entry: 'Entry', rank: 'Rank', score: 'Score', faults: 'Faults' },
  caption: (games: number, seed: string): string =>
    `${counted(games, 'game')} on each side, seed ${seed}. Entries too close to tell apart share a rank.`,
  versus: (humans: string, zombies: string): string => `${humans} flees ${zombies}`,
  skipped:
    'These were skipped. An entry is a .py, .js or .c file, or a folder with “run” or one main file, and its name is in UTF-8.',
  noEntries: (folder: string): string =>
    `${folder} has no entries. An entry is a .py, .js or .c file, or a folder with an executable “run”.`,
  noBubblewrap: (reason: string): string =>
    `Entries are other people’s code, and bubblewrap does not work here (${reason}). Install bubblewrap 0.7 or later, give --wrap with a container’s command, or give --trust.`,
  badWrap: (reason: string): string => `The command of --wrap does not work (${reason}).`,
  noTool: (tool: string, reason: string): string =>
    `Some entries need ${tool}, which does not run where they do (${reason}).`,
  noFaults: 'No faults.',
  lost: (moves: number): string => `Faults cost ${counted(moves, 'move')}. The first:`,
  question: 'The question was:',
  causes: {
    malformed: (detail: string): string => `It answered ${detail}. An answer is two numbers, each -1, 0 or 1.`,
    extra: (detail: string): string => `It wrote more than its answer: ${detail}. Write anything else on stderr.`,
    late: (_: string): string => 'It did not answer in time.',
    unflushed: (_: string): string =>
      'Its answer came out only as it ended. End each answer with a newline, and flush stdout.',
    ended: (detail: string): string =>
      `It ended (${detail}) without an answer. It must go on answering until its input ends.`,
    slow: (_: string): string => 'It used up its time for the whole run.',
    build: (_: string): string => 'It could not be built.',
  },
};
