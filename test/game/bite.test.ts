import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BITE_CAUSES, BiteWatch } from '../../src/game/bite.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Random } from '../../src/game/state/random.js';
import { anyGame, anyPieces, SEEDED } from '../support/games.js';

/** Holds a bite's cause to the whole record of the game. `choice` is the board on which the victim last chose. */
function check({ cause, victim, biter, path }, choice, actions, { world, config }) {
  const pointOf = ({ x, y }) => ({ x, y });
  expect([path.victim, path.biter]).toEqual([victim, biter].map((id) => pointOf(world.agent(id))));
  expect(cause === 'noMove').toBe(choice === undefined);
  if (!choice) return;
  const since = actions.slice(choice.at);
  const [own, its] = [victim, biter].map((id) => since.filter(({ agent }) => agent.id === id));
  const then = choice.agents[biter];
  const wasBeside = world.ground.neighbours(world.cellOf(victim)).includes(world.ground.cellAt(then.x, then.y));
  const truth = {
    turned: then.kind === 'human',
    first: then.kind === 'zombie' && own.length === 0 && config.moves === 'atonce',
    ran: then.runner === true && own.length === 1 && !wasBeside,
    twice:
      then.kind === 'zombie' &&
      !then.runner &&
      own.length === 1 &&
      !wasBeside &&
      its.map(({ type }) => type).join() === 'move,infect',
    blocked: then.kind === 'zombie' && wasBeside && own[0]?.type === 'bump',
    beside: then.kind === 'zombie' && wasBeside && ['move', 'stay', 'push'].includes(own[0]?.type),
  };
  expect(Object.keys(truth).filter((name) => truth[name])).toEqual([cause]);
  // A runner that acted twice may have come from too far to show.
  if (cause !== 'ran' || path.cameFrom)
    expect(path.cameFrom).toEqual(['twice', 'ran'].includes(cause) ? pointOf(then) : undefined);
}

test('every bite of a player gets the one cause that is true, though the game is saved at each choice', () => {
  const causes = new Set();
  const property = fc.property(fc.oneof(anyGame, anyGame, anyPieces), (config) => {
    const random = Random.fromSeed(config.seed);
    const [choices, actions] = [new Map(), []];
    let game = Game.start(config);
    let watch = new BiteWatch(game);
    while (!game.over) {
      if (game.due().length > 0) {
        game = Game.load(config, game.save());
        watch = new BiteWatch(game, JSON.parse(JSON.stringify(watch.stands)));
        const choice = { at: actions.length, agents: game.world.agents() };
        for (const id of game.due()) {
          choices.set(id, choice);
          game.choose(id, DIRECTIONS[random.below(9)]);
        }
      }
      const action = game.step();
      actions.push(action);
      const bite = watch.see(action);
      if ((bite !== undefined) !== (action.type === 'infect' && action.target.player))
        throw new Error('A bite was missed.');
      if (!bite) continue;
      check(bite, choices.get(bite.victim), actions, game);
      causes.add(bite.cause);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
  expect(causes).toEqual(new Set(BITE_CAUSES.filter((cause) => cause !== 'guessed')));
});
