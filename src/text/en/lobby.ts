import { formatsFor } from '../format.js';

const { counted, duration } = formatsFor('en');

/** Starting a game, its lobby, and a player's private panel. */
export const lobby = {
  start: {
    badSeed: 'That `seed` is too large. Give a whole number of up to 15 digits.',
    threadFiltered: 'This server’s filter blocked the thread’s name, so the game is here.',
    threadFailed: 'Discord did not answer when I asked for a thread, so the game is here.',
    fileOrPreset: 'Give either a `config` file or a `preset`, and not both.',
    badFile: (name: string): string => `I can’t start ${name}:`,
    warnings: (name: string): string => `The game has begun, but I could not use all of ${name}:`,
    download: {
      tooSlow: (name: string, _bytes: number): string => `${name} took too long to download. Try again.`,
      gone: (name: string, _bytes: number): string => `Discord no longer has ${name}. Attach it again.`,
      unreachable: (name: string, _bytes: number): string => `I could not download ${name} from Discord. Try again.`,
    },
    signpost: (host: string, game: string): string => `${host} started **${game}**.`,
    noThread:
      'I could not make a thread, so the game is here. Threads need a server’s text channel and the permission Create Public Threads.',
  },
  lobby: {
    noHost: 'Pick a side. The host has left, so the first to join hosts.',
    unseen:
      'Discord shows my replies here to you alone. A moderator can give you the permission Use External Apps, or add me to the server. Solo games work as they are.',
    invitation: (host: string): string => `Pick a side. ${host} starts the game when everyone is in.`,
    alone: 'Nobody else can join here, so pick a side and press Start.',
    aims: {
      freeForAll: ({ supplies, bites, escapes }: Record<'supplies' | 'bites' | 'escapes', number>): string =>
        `Escape (${escapes} points) or bite a person (${bites}) to win, and grab supplies (${supplies}) to climb the podium.`,
      escape: 'Humans win by reaching an exit once it is open, and zombies by stopping them.',
      last: (turns: number): string =>
        `Humans win by lasting ${counted(turns, 'turn')}, and zombies by biting them all.`,
    },
    nobodyYet: 'nobody yet',
    turnTime: (seconds: number): string => (seconds === 0 ? 'No time limit' : `${duration(seconds)} a move`),
    emptySide: { host: 'The host plays an empty side', ai: 'The AI plays an empty side' },
    closes: (when: string): string => `This lobby closes ${when} if nobody uses it.`,
  },
  panel: {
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
      push: 'it pushes a crate.',
      room: 'it is safe, and gives you room.',
      wait: 'no step is better than this cell.',
    },
  },
};
