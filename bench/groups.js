// Scripted people for Party and Crowd, and a way to measure a town with them.
import { aimlessAi } from '../dist/game/ai/easy.js';
import { AIS } from '../dist/game/ai/levels.js';
import { playerAgents } from '../dist/game/config/config.js';
import { DIRECTIONS, STAY } from '../dist/game/direction.js';
import { Game } from '../dist/game/game.js';
import { Streets } from '../dist/game/state/streets.js';
import { wayToGoal } from '../dist/game/way.js';
import { NOBODY } from '../dist/game/world.js';
import { quantile } from './report.js';

const RISKS = ['none', 'some', 'high'];
const anyOf = (world, id, items) => items[(aimlessAi(world, id).index + world.actions) % items.length];

/** A human's best steps towards the nearest goal, if each mark counts as so many steps out of the way. */
function bestSteps(world, id, markCost) {
  const out = DIRECTIONS.filter((step) => world.preview(id, step) === 'escape');
  if (out.length > 0) return out;
  const way = wayToGoal(world, id)?.directions ?? [];
  const moves = DIRECTIONS.filter((step) => world.preview(id, step) !== 'bump');
  const offWay = ({ dx, dy }) => Math.min(9, ...way.map((step) => Math.abs(step.dx - dx) + Math.abs(step.dy - dy)));
  const costs = moves.map((step) => offWay(step) + (markCost && markCost * RISKS.indexOf(world.risk(id, step))));
  return moves.filter((_, index) => costs[index] === Math.min(...costs));
}

/** With no answer, the AI moves. */
const HUMANS = {
  careful: AIS.smart,
  avoidsMarks: (world, id) => anyOf(world, id, bestSteps(world, id, 100)),
  straight: (world, id) => anyOf(world, id, bestSteps(world, id, 0)),
  absent: () => undefined,
};

const isSafePush = (world, id, step) => world.preview(id, step) === 'push' && world.risk(id, step) === 'none';
const isPerson = (world, id) => id !== NOBODY && !world.isZombie(id) && world.isPlayer(id);

/** A zombie's step onto a cell that a person near by is likely to step to, whether that person is careful or not. */
function guess(world, id) {
  const { ground } = world;
  const near = [-2, -1, 0, 1, 2].flatMap((dy, _, row) =>
    row.map((dx) => world.idAt(world.xOf(id) + dx, world.yOf(id) + dy)),
  );
  const likely = near
    .filter((other) => isPerson(world, other))
    .flatMap((prey) =>
      [0, 100].flatMap((cost) => bestSteps(world, prey, cost).map((step) => ground.next(world.cellOf(prey), step))),
    );
  const hits = likely.flatMap((cell) =>
    DIRECTIONS.filter(
      (step) => step !== STAY && ground.isWalkable(cell) && ground.next(world.cellOf(id), step) === cell,
    ),
  );
  return anyOf(world, id, hits);
}

function stepTowards(world, id, isGoal) {
  const way = Streets.of(world).search(id, isGoal, Infinity);
  return (
    anyOf(
      world,
      id,
      DIRECTIONS.filter(({ index }) => way?.firsts & (1 << index)),
    ) ?? STAY
  );
}

const ZOMBIES = {
  hunts: (world, id) =>
    guess(world, id) ??
    (world.playerCount('human') > 0
      ? stepTowards(world, id, (cell) => isPerson(world, world.idOn(cell)))
      : (wayToGoal(world, id)?.directions[0] ?? STAY)),
  /** It waits beside the nearest exit that has room. */
  camps(world, id) {
    const posts = new Set(world.ground.cellsOf('exit').flatMap((cell) => world.ground.neighbours(cell)));
    const isFree = (cell) => posts.has(cell) && world.idOn(cell) === NOBODY;
    return guess(world, id) ?? (posts.has(world.cellOf(id)) ? STAY : stepTowards(world, id, isFree));
  },
};

/**
 * Plays seeded games. The people who start as humans take turns at the kinds in `humans`, and every person's zombie
 * plays as `zombies`. `escaped` is by kind, `bitesEach` counts the people that a first zombie bites, `pushes` counts
 * the moves at which a crate could safely be pushed, and the rest are for a game.
 */
export function measureGroup({ config, games, humans, zombies = 'hunts', seed = 1 }) {
  const people = playerAgents(config, 'humans');
  const fates = Object.fromEntries(humans.map((kind) => [kind, []]));
  const total = { bitten: 0, firstBites: 0, falls: 0, pushes: 0, unmarkedBites: 0 };
  const [turns, firstBite, toGoal] = [[], [], []];
  for (let number = 0; number < games; number++) {
    const game = Game.start({ ...config, seed }, {}, number);
    const { world } = game;
    const kindOf = (id) => humans[(id + number) % humans.length];
    const risks = new Map();
    toGoal.push(...people.map((id) => wayToGoal(world, id)?.steps ?? 0));
    const present = people.filter((id) => kindOf(id) !== 'absent');
    const isHuman = (id) => world.isOnBoard(id) && !world.isZombie(id);
    while (!game.over && (people.length === 0 || present.some(isHuman))) {
      for (const id of game.betweenTurns ? game.due() : []) {
        const step =
          (world.isZombie(id) && kindOf(id) !== 'absent') || id < config.nzombies
            ? ZOMBIES[zombies]
            : HUMANS[kindOf(id)];
        const chosen = step(world, id);
        total.pushes += Number(DIRECTIONS.some((one) => isSafePush(world, id, one)));
        risks.set(id, chosen && world.risk(id, chosen));
        game.choose(id, chosen);
      }
      const { type, turn, agent, target } = game.step();
      total.falls += Number(type === 'fall');
      if (type !== 'infect' || !target.player) continue;
      firstBite[number] ??= turn;
      total.firstBites += Number(agent.id < config.nzplayers);
      total.unmarkedBites += Number(risks.get(target.id) === 'none');
    }
    turns.push(world.turn);
    total.bitten += Number(number in firstBite);
    for (const id of people) fates[kindOf(id)].push(Number(!world.isOnBoard(id) && !world.isZombie(id)));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return {
    escaped: Object.fromEntries(Object.entries(fates).map(([kind, all]) => [kind, mean(all)])),
    somebodyBitten: total.bitten / games,
    bitesEach: total.firstBites / games / config.nzplayers,
    falls: total.falls / games,
    pushes: total.pushes / games,
    unmarkedBites: total.unmarkedBites,
    turns: quantile(turns, 0.5),
    firstBite: quantile(firstBite.filter(Boolean), 0.5),
    toGoal: quantile(toGoal, 0.9),
  };
}
