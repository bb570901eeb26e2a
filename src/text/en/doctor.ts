import { formatsFor } from '../format.js';

const { counted } = formatsFor('en');

/** Setting the bot up: the links that it prints when it starts, and what `zombies doctor` reports. */
export const doctor = {
  running: (invite: string, forUsers: string | undefined, database: string): string =>
    [
      `The bot is running. Invite it with:\n${invite}`,
      ...(forUsers ? [`To play in any DM, group chat or server, add it to your account with:\n${forUsers}`] : []),
      `Games are stored in ${database}`,
    ].join('\n'),
  flags: {
    channel: 'also try a board, a GIF and a press in this channel',
    wait: 'how long to wait for the press',
  },
  badChannelId: 'a channel’s id has 17 to 20 digits: turn on Developer Mode in Discord and choose Copy Channel ID',
  checks: {
    node: 'Node',
    settings: 'Settings',
    database: 'Database',
    font: 'Font',
    token: 'Token',
    commands: 'Commands',
    installLink: 'Install link',
    userInstalls: 'User installs',
    privacyPolicy: 'Privacy policy',
    interactions: 'Interactions',
    channel: 'Channel',
    board: 'Posting a board',
    newPicture: 'Editing with a new picture',
    samePicture: 'Editing with the same picture',
    gif: 'Uploading a GIF',
    gateway: 'Gateway',
    press: 'Press',
    update: 'Answering with a new picture',
    editByToken: 'Editing by token',
    followUp: 'Private follow-up',
    answerPrivately: 'Private answer',
    answerLater: 'Deferred answer',
    thread: 'Opening a thread',
    permissions: 'Permissions',
    cleanUp: 'Cleaning up',
  },
  skipped: 'not checked until the above is mended',
  willBeMade: (file: string): string => `${file} will be made at the first start`,
  server: (version: string, pooled: boolean, milliseconds: number): string =>
    `PostgreSQL ${version}${pooled ? ' behind a pooler' : ''}, ${milliseconds} ms for a round trip`,
  far: 'A press takes seven, so run the bot nearer to the database.',
  oldNode: (version: string): string =>
    `Node ${version} gets no more updates, not even to its time zones. Change to Node 22 or later, and run “npm rebuild better-sqlite3”.`,
  took: (milliseconds: number): string => `${Math.round(milliseconds)} ms`,
  limit: (routes: string, requests: number, seconds: number, refused: number): string =>
    `Rate limit of ${routes}: ${requests || '?'} in ${seconds} s, ${refused} refused`,
  allowance: (logins: number, shards: number): string =>
    `${counted(logins, 'login')} left today; Discord suggests ${counted(shards, 'shard')}`,
  badFont: (reason: string): string => `Text can’t be drawn (${reason}). Install the package again.`,
  staleCommands: 'They are missing or out of date. “zombies bot” registers them when it starts.',
  badNode: (version: string, first: string, last: string): string =>
    `This is Node ${version}. On Node ${first} to ${last}, SQLite aborts the process if it was compiled there. Change to Node 22 or a later Node 24, and run “npm rebuild better-sqlite3”.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    AttachFiles: 'Attach Files',
    CreatePublicThreads: 'Create Public Threads',
  },
  install: {
    noLink: 'the portal offers none, so share the one that the bot prints',
    customLink: (link: string): string => `${link} is your own, and was not checked`,
    noServers: 'Servers can’t add the app. Tick Guild Install on the Installation page of the Developer Portal.',
    commandsOnly: (permissions: string): string =>
      `The portal’s link adds the commands without the bot, so clocks wait when nobody presses for 15 minutes. On the Installation page, under Guild Install, add the scope “bot” and these permissions: ${permissions}.`,
    lacking: (permissions: string): string =>
      `The portal’s link asks for too little. On the Installation page, under Guild Install, add: ${permissions}.`,
    noUsers:
      'They are off, so nobody can play in a group chat or in a server without the app. Tick User Install on the Installation page, and restart the bot.',
    noPolicy:
      'None is linked, and Discord’s terms ask for one. Set Privacy Policy URL on the General Information page.',
    endpoint:
      'Discord sends commands and presses to the Interactions Endpoint URL, so the bot gets none. Clear that field on the General Information page.',
  },
  posts: {
    board: 'This is a test by “zombies doctor”. It deletes its messages when it is done.',
    edited: 'This is a test by “zombies doctor”. These words have changed, and the picture should still be here.',
    replay: 'This test replay should move.',
    pressIt: 'This is a test by “zombies doctor”. Press the button each time that it appears.',
    button: (press: number, of: number): string => `Press me (${press}/${of})`,
    answer: 'Your press arrived, and only you can see this answer. The results are in the terminal.',
  },
  pressNow: (seconds: number, link: string): string => `Press the button within ${counted(seconds, 'second')}: ${link}`,
  interrupted: 'The check was interrupted.',
  lackingHere: (permissions: string): string => `For games in threads, also give the bot this here: ${permissions}.`,
  leftBehind: (links: string): string => `Delete what is left by hand: ${links}`,
  remedies: {
    unknownChannel: 'Discord knows no such channel. Choose Copy Channel ID on the channel itself, not on its server.',
    noAccess:
      'The bot can’t see that channel. Invite it with the link that it prints, give it View Channel, and add it to the thread if that is private.',
    notText: 'That channel holds no messages. Name a text channel or a thread.',
    noPermission:
      'Give the bot Attach Files and Send Messages there, or Send Messages in Threads in a thread. If it has them, check that it is not timed out.',
    uploadsLimited:
      'Discord has limited uploads in this server, so games there use text mode. Its owner can ask Discord’s support why.',
    tooLarge: 'The file was refused as too large. Check for a proxy that limits uploads.',
    closedThread: 'The thread is archived or locked. Open it, or name another channel.',
    filtered: 'The server’s AutoMod blocked the message. Exempt the bot’s role from that rule.',
    deleted: 'The test board was deleted. Check whether another bot clears this channel, and try again.',
    wrongFiles:
      'The message did not end up with the one right picture. Please report this, and use text mode meanwhile.',
    fewLogins:
      'Few logins are left today, and this would use one. Find what keeps restarting the bot, and try again tomorrow.',
    noGateway: 'The gateway could not be reached. Check that the network allows WebSocket connections to Discord.',
    noPress:
      'No press arrived in time. Try again, with --wait for more time. If you did press, check that the app has no Interactions Endpoint URL.',
    tooLate: 'The answer took over the three seconds that Discord allows. Check this machine’s load and its network.',
    network: 'Discord did not answer properly. Check the network and discordstatus.com, and try again.',
    unexpected: 'Discord answered in a way that the bot does not expect. Please report this.',
  },
};
