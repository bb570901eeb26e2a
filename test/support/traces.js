// Plays seeded games through the public library, and hashes all that they show and store.
// `test/fixtures/traces.json` holds what commit 4baaea7 gave. After adding a game, record it from that commit again:
//
//   git worktree add --detach ../release 4baaea7 && node ../release/scripts/build.js
//   node test/support/traces.js ../release/dist/index.js > test/fixtures/traces.json
import { createHash } from 'node:crypto';
import { fileURLToPath, pathToFileURL } from 'node:url';

const SEEDS = [0, 1, 7, 20_240_229, 2 ** 32 - 1];

const board = (xdim, ydim, nzombies, nhumans, maxturns = 40) => ({
  xdim,
  ydim,
  nzombies,
  nhumans,
  nzplayers: 0,
  nhplayers: 0,
  maxturns,
});
const CLASSIC = board(20, 20, 20, 20, 1000);
const PARTY = { ...board(14, 11, 4, 20), nzplayers: 2, nhplayers: 5 };

export const GAMES = {
  classic: CLASSIC,
  'classic with a player': { ...CLASSIC, nhplayers: 1 },
  // The search for the nearest enemy works in words of 32 cells.
  '31 by 31': board(31, 31, 3, 40),
  '32 by 32': board(32, 32, 3, 40),
  '33 by 33': board(33, 33, 3, 40),
  '32 by 33': board(32, 33, 3, 40),
  '33 by 8': board(33, 8, 2, 30),
  '64 by 65': board(64, 65, 5, 100),
  'large and sparse': board(301, 200, 2, 6, 200),
  'large and crowded': board(100, 100, 50, 1000, 8),
  'two columns': board(2, 40, 2, 12),
  'two rows': board(70, 2, 2, 12),
  'three columns': board(3, 9, 1, 6),
  tiny: board(2, 2, 1, 1),
  full: board(6, 6, 2, 34),
  'full and wide': board(34, 3, 1, 101),
  'one free cell': board(5, 5, 1, 23),
  'no zombies': board(8, 8, 0, 30, 80),
  'no humans': board(8, 8, 5, 0),
  'one turn': board(10, 10, 5, 20, 1),
  'players on both sides': PARTY,
  'only players': { ...board(7, 7, 2, 3), nzplayers: 2, nhplayers: 3 },
  'players on a large board': { ...PARTY, xdim: 40, ydim: 35, nhumans: 60 },
  'moves at once': { ...PARTY, moves: 'atonce' },
  'bitten players keep playing': { ...PARTY, bitten: 'keep' },
  'moves at once, and bitten players keep playing': { ...PARTY, moves: 'atonce', bitten: 'keep' },
  'safe start': { ...CLASSIC, nhplayers: 1, safestart: 4 },
  'safe start for a party': { ...PARTY, safestart: 3 },
  'safe start with too little room': { ...board(8, 8, 30, 6), nhplayers: 6, safestart: 4 },
  'easy zombies': { ...PARTY, zombieai: 'easy' },
  'easy humans': { ...board(36, 20, 4, 30), humanai: 'easy' },
  'smart zombies': { ...board(12, 12, 3, 10, 20), zombieai: 'smart' },
  'smart humans': { ...PARTY, maxturns: 20, humanai: 'smart' },
  'smart on both sides': { ...board(34, 12, 4, 12, 20), zombieai: 'smart', humanai: 'smart' },
};

// Fields are named one by one, so that a new field or another order of keys leaves the hashes alone.
const who = (agent) => agent && [agent.id, agent.kind, agent.player];
const deed = ({ turn, type, dx, dy, agent, target }) => [turn, type, dx, dy, who(agent), who(target)];
const position = (world) => [
  [world.actions, world.turn, world.nextTurn, world.winner],
  world
    .agents()
    .map((agent) => [
      who(agent),
      [agent.x, agent.y],
      [agent.last?.direction.index, agent.last?.outcome],
      [agent.infected?.turn, agent.infected?.by],
    ]),
];
const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** A save as the recorded release wrote it, without the length of the order. */
function asFormat1(game) {
  const numbers = Buffer.from(game.save())
    .toString('latin1')
    .match(/[\x80-\xff]*[^\x80-\xff]/g);
  const board = 2 + 5 * game.world.agents().length;
  const old = numbers[0] === '\x01' ? numbers : ['\x01', ...numbers.slice(1).toSpliced(board + 3, 1)];
  return Buffer.from(old.join(''), 'latin1');
}

function playOne({ createGame, loadGame, Recorder, DIRECTIONS }, config, note) {
  let game = createGame(config);
  let recorder = new Recorder(game);
  note('actions', position(game.world));
  note('saves', hex(asFormat1(game)));
  for (let played = 0, choices = 0; !game.over; played++) {
    for (const id of game.due()) {
      note('actions', ['due', id]);
      // One choice in ten is past the last direction, and so is left to the AI.
      game.choose(id, DIRECTIONS[(7 * choices++ + (config.seed % 10)) % 10]);
    }
    // After the choices, so that some saves hold choices still to be played.
    if (played % 53 === 3) note('saves', hex(asFormat1(game)));
    if (played % 371 === 30) {
      game = loadGame(config, played % 2 ? game.save() : asFormat1(game));
      recorder = new Recorder(game, recorder.chapters());
    }
    note('actions', [deed(recorder.step()), game.betweenTurns]);
  }
  note('actions', position(game.world));
  note('saves', hex(asFormat1(game)));
  for (const { firstTurn, snapshot, actions } of recorder.chapters()) {
    note('chapters', [firstTurn, hex(snapshot), hex(actions)]);
  }
  for (const turn of [0, game.world.turn >> 1, game.world.turn]) {
    const { world, actions } = recorder.replay(turn);
    note('replays', [position(world), actions.map(deed)]);
  }

  // Simulations play whole turns, with no reports and no players.
  const unattended = createGame(config);
  while (!unattended.over) unattended.playTurn();
  note('actions', position(unattended.world));
  return game.world.actions;
}

/** One hash for each kind of output, so that a failure says whether the rules or a stored format changed. */
export function trace(library, config) {
  const hashes = new Map(['actions', 'saves', 'chapters', 'replays'].map((kind) => [kind, createHash('sha256')]));
  const note = (kind, value) => hashes.get(kind).update(JSON.stringify(value));
  const lengths = SEEDS.map((seed) => playOne(library, { ...config, seed }, note));
  return { lengths, ...Object.fromEntries([...hashes].map(([kind, hash]) => [kind, hash.digest('hex').slice(0, 12)])) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const library = await import(pathToFileURL(process.argv[2]));
  const lines = Object.entries(GAMES).map(([name, config]) => `  "${name}": ${JSON.stringify(trace(library, config))}`);
  console.log(`{\n${lines.join(',\n')}\n}`);
}
