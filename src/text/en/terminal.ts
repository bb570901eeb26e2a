import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** The `zombies` command. */
export const terminal = {
  usage: 'FILE.ini [options] | COMMAND [options]',
  helpTitles: { 'Usage:': 'Usage:', 'Arguments:': 'Arguments:', 'Options:': 'Options:', 'Commands:': 'Commands:' },
  helpWords: {
    options: 'options',
    command: 'command',
    file: 'file',
    dir: 'dir',
    when: 'when',
    key: 'key',
    percent: 'percent',
    from: 'from',
    to: 'to',
    choices: 'choices',
    default: 'default',
  },
  seeHelp: 'See zombies --help.',
  examples: `
Examples:
  zombies game.ini                               play a file
  zombies -x 12 -y 12 -z 2 -h 6 -Z 0 -H 1 -t 15  play without one
  zombies simulate game.ini --vary nzombies=2,4  compare settings
  zombies help play                              the options of a command`,
  about: {
    zombies: 'Zombies chase humans on a grid.',
    play: 'play in the terminal (the default)',
    resume: 'go on with a saved game',
    check: 'show what is understood of a file',
    simulate: 'play many games and report on them',
    sandbox: 'run the bot on a local Discord, in your browser',
    bot: 'run the bot on Discord',
    health: 'ask a running bot how it is',
    doctor: 'check what the bot needs',
    backup: 'copy the database, even while games run',
    forget: 'erase a person, or a server, from the database',
    move: 'copy the servers that another database lacks into it',
  },
  flags: {
    help: 'show help',
    version: 'show the version',
    file: 'an INI file; flags override it or take its place',
    keys: {
      xdim: 'width of the grid',
      ydim: 'height of the grid',
      nzombies: 'zombies at the start',
      nhumans: 'humans at the start',
      nzplayers: 'zombies that players control',
      nhplayers: 'humans that players control',
      maxturns: 'the last turn',
    },
    seed: 'repeat a game or a simulation exactly',
    redraw: 'redraw after each turn or each action',
    step: 'wait for a key between automatic steps',
    save: 'where to save on quitting',
    png: 'write each turn’s picture into a folder',
    gif: 'write an animated replay',
    force: 'replace a file that is not an earlier output',
    replace: 'restore a backup: replace all that the destination holds',
    server: 'the id is a server’s',
    trace: 'print every action as JSON Lines',
    json: 'print JSON',
    games: 'how many games',
    threads: 'how many threads (default: all cores)',
    vary: 'compare values of a key; repeat it for every combination',
    csv: 'write a row for each game',
    chart: 'draw the population over time as a PNG',
    port: 'the page’s port; 0 takes any free one',
    faults: 'make this share of Discord’s requests go wrong',
    shards: 'how many shards there are in all',
    shardIds: 'which of them are meant (default: all)',
  },
  warning: 'warning',
  wholeNumber: (least: number, most: number): string => `a whole number from ${number(least)} to ${number(most)}`,
  aToken: 'a token with no spaces in it',
  aUrl: 'an address such as http://127.0.0.1:8080/api',
  aDatabase:
    'a file’s path, or an address such as postgres://USER:PASSWORD@HOST:5432/DATABASE, with any @, /, ?, # or space inside a part percent-encoded',
  badSetting: (name: string, expected: string): string =>
    `${name} must be ${expected}. Change it in the environment or in .env.`,
  fileErrors: {
    ENOENT: 'no such file or folder. Check the path.',
    EISDIR: 'this is a folder. Name a file.',
    EEXIST: 'this is a file. Name a folder.',
    ENOTDIR: 'a part of the path is not a folder. Check the path.',
    EACCES: 'permission denied. Choose another place, or change its permissions.',
    EROFS: 'this disk is read-only. Choose another place.',
    ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
    ENOSPC: 'the disk is full. Make room and try again.',
  },
  outputs: {
    notEarlier: {
      csv: 'this is not a CSV from an earlier simulation.',
      grades: 'this is not a CSV from an earlier tournament.',
      log: 'this is not a log from an earlier tournament.',
      chart: 'this is not a chart from an earlier simulation.',
      picture: 'this is not a picture from an earlier game.',
      gif: 'this is not a replay of an earlier game.',
      save: 'this is not an earlier save of this game.',
      backup: 'this is not an earlier backup, or it has been used since it was made.',
      emptyBackup: 'the database has no games, and this file is not an empty backup.',
    },
    useForce: 'Name another file, or add --force to replace it.',
    isInput: (path: string): string => `${path}: this command reads that file, so it can’t write it. Name another.`,
    twice: (path: string): string => `${path}: two outputs have this name. Give each its own.`,
    notCopied: (file: string, copy: string, reason: string): string =>
      `${file} could not be copied to ${copy} (${reason}). Check the free space, and run “zombies doctor”.`,
    blankDatabase: (file: string): string =>
      `The database ${file} is empty, so nothing was copied. Check ZOMBIES_DB, or restore a backup.`,
    foreignDatabase: (file: string): string =>
      `${file} is another program’s database, and was left untouched. Check the path, or ZOMBIES_DB.`,
  },
  check: { understood: 'The file is valid. Understood:', ignored: 'Ignored:' },
  play: {
    legend: {
      zombie: 'zombie',
      human: 'human',
      player: 'player',
      high: 'in a zombie’s reach',
      some: 'bite possible',
      wall: 'wall',
      supply: 'supply',
      pit: 'pit',
      crate: 'crate',
      runner: 'runner',
      shutExit: 'shut exit',
      exit: 'open exit',
      closed: 'closed edges',
      window: (x: number, y: number, xdim: number, ydim: number): string => `view at ${x},${y} of ${xdim}×${ydim}`,
    },
    goal: {
      supplies: (taken: number, needed: number): string => `Supplies ${number(taken)} of ${number(needed)}`,
      shut: (exits: number): string => (exits === 1 ? 'Exit shut' : 'Exits shut'),
      open: (exits: number): string => (exits === 1 ? 'Exit open' : 'Exits open'),
      opened: (exits: number): string => (exits === 1 ? 'The exit is open.' : 'The exits are open.'),
      escaped: (humans: number): string => `${number(humans)} escaped`,
    },
    result: {
      escaped: (escaped: number, humans: number): string =>
        `${number(escaped)} of ${counted(humans, 'human')} escaped.`,
      players: (escaped: number, players: number): string =>
        `Of the players’, ${number(escaped)} of ${number(players)} did.`,
      you: { escaped: 'You escaped.', stayed: 'You did not escape.' },
      player: {
        escaped: (agent: string): string => `${agent} escaped.`,
        stayed: (agent: string): string => `${agent} did not escape.`,
      },
    },
    keys: (agent: string): string => `Move ${agent}: QWE/ASD/ZXC, numpad or arrows · S stay · Tab redraw · Esc quit`,
    running: 'Playing · Space step · P pause · Tab redraw · Esc quit',
    paused: 'Paused · Space step · P play · Tab redraw · Esc quit',
    fallen: (count: number): string => `${number(count)} infected since your last move.`,
    anyKey: 'Press any key.',
    redraws: { action: 'Redrawing after each action.', turn: 'Redrawing after each turn.' },
    askSave: 'Save before quitting? Y save · N don’t · any other key plays on',
    notSaved: 'The game was not saved. Any key plays on, and Esc then tries again.',
    notAKey: 'That key is not a move. Digits 1 to 9 and arrows work on every layout.',
    yesKey: 'y',
    saved: (path: string): string => `Saved. Go on with: zombies resume ${path}`,
    notASave: (path: string): string =>
      `${path} is not a saved game, or is damaged. To play an INI file, leave out “resume”.`,
    prompt: (agent: string): string => `Move ${agent} (q w e / a s d / z x c):`,
    notAMove: (word: string): string =>
      `“${word}” is not a move, and was skipped. Use q w e a s d z x c, 1 to 9, or words such as north.`,
    inputEnded: 'The input has ended, so the AI finishes the game.',
  },
  puzzle: {
    moves: (moves: number, noPar: string): string => `Moves ${number(moves)} · ${noPar}`,
    seekingPar: 'working out par…',
    noWin: 'it can’t be won',
    noPar: 'the solver can’t tell par',
    keys: {
      playing: 'Move: QWE/ASD/ZXC or arrows · S stay · U undo · R try again · H hint · Esc quit',
      lost: 'U undo · R try again · V review · Esc quit',
      won: 'R try again · Enter quit',
      review: 'Enter plays on from here · any other key goes back',
    },
    commands: 'This is a puzzle. Besides moves, it takes: undo, retry, hint, review.',
    afterLoss: 'Go on with: undo, retry, review.',
    legend: { good: 'wins', bad: 'loses' },
    thinking: 'The solver is searching…',
    undone: (move: number): string => `Back before move ${number(move)}.`,
    nothingToUndo: 'There is no move to undo.',
    again: 'Back at the start.',
    lost: (ending: string, moves: number): string => `${ending} after ${counted(moves, 'move')}.`,
    solved: (moves: number): string => `Solved in ${counted(moves, 'move')}.`,
    perfect: 'That is par, with no help.',
    helped: (par: number): string => `Three stars take par, ${number(par)}, with no hint or undo since the start.`,
    overPar: (par: number): string => `Three stars take par, ${number(par)}.`,
    withKey: (direction: string, key: string): string => `${direction} (key ${key})`,
    hint: (move: string, left: number): string =>
      `Hint: ${move}. The shortest win from here takes ${counted(left, 'move')}.`,
    hopeless: 'No moves win this puzzle, even from the start.',
    stillWinnable: 'No move has lost it: the puzzle can still be won.',
    unknown: 'The solver reached its limit, and can’t tell.',
    mistake: (move: number, played: string, better: string): string =>
      `Move ${number(move)} lost it: ${played}. A winning move was ${better}.`,
  },
  simulate: {
    interval: '95% interval',
    turns: 'Turns',
    survivors: 'Humans left',
    stranded: 'Humans still on the board',
    escaped: 'Humans escaped',
    supplies: 'Supplies taken',
    mean: 'mean ± sd',
    quantiles: '10% / median / 90%',
    range: 'range',
    footer: (games: number, actions: number, seconds: number, seed: string): string =>
      `${counted(games, 'game')}, ${counted(actions, 'action')}, ${number(seconds, 2)} s, seed ${seed}`,
    badVary: (most: number): string =>
      `--vary takes an INI key and up to ${most} values, as in --vary nzombies=5,10,20 or nzombies=1..10.`,
    tooManyVariants: (count: number, most: number): string =>
      `--vary makes ${number(count)} combinations, and the limit is ${most}. List fewer values.`,
    undecided: 'Undecided',
    cutShort: (games: number, limit: number): string =>
      `Games stopped at ${number(limit)} actions: ${number(games)}. They are undecided, and are left out of the win rates. Lower maxturns.`,
  },
  host: {
    noToken: 'DISCORD_TOKEN is not set. Put the bot’s token in the environment or in .env, or try “zombies sandbox”.',
    badToken:
      'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and set the new one.',
    unreachable: (reason: string): string =>
      `Discord could not be reached (${reason}). Check the network and DISCORD_API_URL.`,
    closed: (code: number): string =>
      `Discord closed the connection for good, with code ${code}. 4004 means a wrong token, and 4010 or 4011 that --shards must change.`,
    sandbox: (address: string, database: string): string =>
      `The sandbox is running. Open ${address}\nGames are stored in ${database}`,
    portTaken: (port: number): string => `Port ${port} can’t be used. Stop what is using it, or choose another.`,
    realDatabase: (file: string): string =>
      `${file} holds games from Discord, which the sandbox would close. Unset ZOMBIES_DB, or set DISCORD_TOKEN and run “zombies bot”.`,
    newerDatabase: (file: string, found: number, known: number): string =>
      `${file} is from a newer release (format ${found}; this one knows ${known}), and was left untouched. Upgrade, or restore a backup.`,
    badDatabase: (file: string, reason: string): string =>
      `The database ${file} can’t be used (${reason}). Check ZOMBIES_DB, its permissions and the free space, or restore a backup.`,
    badServer: (name: string, reason: string, remedy: string): string =>
      `The database ${name} can’t be used (${reason}). ${remedy}`,
    noMetricsPort: 'ZOMBIES_METRICS_PORT is not set, so the bot does not report its health.',
    serverRemedies: {
      old: 'The bot needs PostgreSQL 13 or later.',
      sslMode: 'Use sslmode=verify-full for TLS, or sslmode=disable on a network that you trust.',
      parameter: 'The bot does not support that parameter. Take it out of the address.',
      binding: 'The server offers no channel binding, which needs TLS and a SCRAM password. Use its direct address.',
      pooler:
        'The pooler refuses this. Use its transaction or session mode with no options, or the server’s direct address.',
      login:
        'Check the user and the password in its address, and that pg_hba.conf lets that user in from this machine.',
      noPassword: 'The server asks for a password. Put it in the address, or in PGPASSWORD.',
      mayNeedTls: 'If the server accepts only TLS, add ?sslmode=verify-full to the address. If not, check pg_hba.conf.',
      hostName: 'Use a host name that the server’s certificate lists.',
      encoding: 'It must be in UTF-8. Make one with “createdb --encoding UTF8 --template template0”.',
      missing: 'Create it with “createdb”, or correct its name in the address.',
      rights: 'Make the user in the address the owner of the database and of its tables.',
      readOnly: 'It takes no writes. Give the address of the primary server.',
      tls: 'Check sslmode in the address, and that sslrootcert names the certificate which signed the server’s.',
      other: 'Check that PostgreSQL is running, and that this machine can reach its host and port.',
    },
    badAddress: (expected: string): string => `A database must be ${expected}.`,
    noDatabase: (file: string): string =>
      `There is no database at ${file}. Check the path that you gave, or else ZOMBIES_DB.`,
    sameFile: 'The source and the destination are the same file or database. Name another.',
    inUse: (name: string): string =>
      `Another zombies process is using ${name} for some of the same servers. Stop it first.`,
    occupied: (name: string, server: string): string =>
      `${name} already holds other data for the server or chat ${server}, so nothing was copied. Name another database.`,
    unfaithful: (server: string): string => `the copy of the server or chat ${server} differs`,
    notMoved: (from: string, to: string, reason: string): string =>
      `${from} could not be copied to ${to} (${reason}). The source is unchanged. Check both with “zombies doctor”, and run this again.`,
    copied: (games: number, rows: number, from: string, to: string): string =>
      `Copied ${counted(games, 'game')} (${counted(rows, 'row')} in all) to ${to}. The counts and checksums match, and ${from} is unchanged.`,
    newFile: (path: string): string =>
      `${path} is a new file. A bot uses it only if ZOMBIES_DB names it, or it is zombies.db in the data folder.`,
    backupIsFile: 'A backup is a file. To copy into PostgreSQL, use “zombies move”.',
    badShardIds: (count: number): string =>
      `Each of --shard-ids must be less than --shards, which is ${count}. Ids count from 0.`,
    badId: 'Give the Discord id, which is all digits.',
    backedUp: (file: string, copy: string): string => `Copied ${file} to ${copy}.`,
    forgotten: (user: string, games: number): string => `Erased ${user} from ${counted(games, 'game')}.`,
    nobody: (id: string): string => `Nobody in the database has the id ${id}. For a server, add --server.`,
    serverErased: (server: string): string => `Erased the server ${server}.`,
    noSuchServer: (server: string): string => `The database has nothing of a server ${server}.`,
  },
};
