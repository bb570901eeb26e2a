// Scripted players of several kinds, and a way to measure a board with them.
import { Area } from '../dist/game/ai/area.js';
import { cheapest } from '../dist/game/ai/cheapest.js';
import { aimlessAi } from '../dist/game/ai/easy.js';
import { AIS } from '../dist/game/ai/levels.js';
import { playerAgents } from '../dist/game/config/config.js';
import { DIRECTIONS } from '../dist/game/direction.js';
import { Game } from '../dist/game/game.js';
import { hasSurvived } from '../dist/game/world.js';

const RISKS = ['none', 'some', 'high'];
const leadingTo = (outcome, world, id) => DIRECTIONS.find((direction) => world.preview(id, direction) === outcome);
const areaOf = (world, id) => Area.around(world.ground, world.cellOf(id));
const exitSpots = (ground, area) => ground.cellsOf('exit').flatMap((exit) => area.beside(exit));

/** Any of the moves that cost least. */
function anyBest(world, id, moves, costOf) {
  const least = Math.min(...moves.map(costOf));
  const best = moves.filter((move) => costOf(move) === least);
  return best[(aimlessAi(world, id).index + world.actions) % best.length].direction;
}

/** A human that weighs the marks and the way to the nearest goal, and sees nothing else. */
const walker = (markCost, stepCost) => (world, id) => {
  if (world.isZombie(id)) return AIS.smart(world, id);
  const { ground } = world;
  const area = areaOf(world, id);
  const ways = area.fromAny(ground.exitsOpen ? exitSpots(ground, area) : area.spotsOf(ground.cellsOf('supply')));
  const costOf = ({ direction, spot }) => markCost * RISKS.indexOf(world.risk(id, direction)) + stepCost * ways[spot];
  return leadingTo('escape', world, id) ?? anyBest(world, id, area.moves(world, id), costOf);
};

/** A zombie that waits on a goal, a different one for each zombie, and bites whoever comes by. */
const camper = (postsOf) => (world, id) => {
  if (!world.isZombie(id)) return AIS.smart(world, id);
  const area = areaOf(world, id);
  const posts = postsOf(world.ground, area);
  const ways = area.from(posts[id % posts.length]);
  return leadingTo('infect', world, id) ?? cheapest(area.moves(world, id), ({ spot }) => ways[spot]).direction;
};

/** For each exit, the cell from which a zombie covers the most of the ways to it. */
const doorsteps = (ground, area) =>
  ground.cellsOf('exit').map((exit) => {
    const spots = area.beside(exit);
    return cheapest(spots, (spot) => spots.reduce((sum, other) => sum + area.from(spot)[other], 0));
  });

export const STAND_INS = {
  careful: AIS.smart,
  avoidsMarks: walker(1, 0),
  avoidsMarksOnTheWay: walker(1000, 1),
  straight: walker(0, 1),
  random: aimlessAi,
  campsOnExits: camper(doorsteps),
  campsOnSupplies: camper((ground, area) =>
    ground.exitsOpen ? doorsteps(ground, area) : area.spotsOf(ground.cellsOf('supply')),
  ),
};

/** Plays seeded games with a kind of stand-in for the players who start on each side. Rates run from 0 to 1. */
export function measure({ config, games, humans = 'careful', zombies = 'careful', seed = 1 }) {
  const sides = { humans: playerAgents(config, 'humans'), zombies: playerAgents(config, 'zombies') };
  const players = [...sides.zombies, ...sides.humans];
  const total = { humanWins: 0, survived: 0, bit: 0, threeMoves: 0, presses: 0, repeats: 0 };
  const marks = Object.fromEntries(RISKS.map((risk) => [risk, { steps: 0, bites: 0 }]));
  const turns = [];
  for (let number = 0; number < games; number++) {
    const game = Game.start({ ...config, seed }, {}, number);
    const { world } = game;
    const presses = new Map(players.map((id) => [id, []]));
    const promised = new Map();
    const biters = new Set();
    while (!game.over) {
      for (const id of game.due()) {
        const direction = STAND_INS[id < config.nzombies ? zombies : humans](world, id);
        if (!world.isZombie(id)) promised.set(id, marks[game.risk(id, direction)]).get(id).steps++;
        total.repeats += Number(presses.get(id).at(-1) === direction);
        total.presses++;
        presses.get(id).push(direction);
        game.choose(id, direction);
      }
      const { type, agent, target } = game.step();
      if (type === 'infect') biters.add(agent.id);
      if (type === 'infect' && promised.has(target.id)) promised.get(target.id).bites++;
    }
    turns.push(world.turn);
    total.humanWins += Number(world.winner === 'humans');
    total.survived += sides.humans.filter((id) => hasSurvived(world, id)).length / sides.humans.length;
    total.bit += sides.zombies.filter((id) => biters.has(id)).length / sides.zombies.length;
    total.threeMoves += Number([...presses.values()].every(({ length }) => length >= 3));
  }
  const { presses, repeats, ...counts } = total;
  const rates = Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / games]));
  return { ...rates, marks, repeats: repeats / presses, medianTurns: turns.sort((a, b) => a - b)[games >> 1] };
}
