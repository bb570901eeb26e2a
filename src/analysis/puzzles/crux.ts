import type { Config } from '../../game/config/config.js';
import type { DirectionName } from '../../game/direction.js';
import { directionNamed, playMoves, puzzlePlayer, puzzleResult } from '../../game/puzzle.js';
import { CRUXES, type Crux } from '../../game/puzzle-help.js';

/** What a winning line turns on: the most telling thing that happens in it, where that first happens. */
export function cruxOf(
  config: Config,
  played: readonly DirectionName[],
  rest: readonly DirectionName[],
): Crux | undefined {
  const { game } = playMoves(config, played);
  const { world } = game;
  const { ground } = world;
  const now = world.agents().map(({ id }) => world.cellOf(id));
  const player = puzzlePlayer(config);
  const found = new Map<Crux['name'], number>();
  const bumps = new Map<number, number>();
  for (const move of rest) {
    game.choose(player, directionNamed(move));
    do {
      const { type, agent, target, supply, ...step } = game.step();
      const here = world.cellOf(agent.id);
      const ahead = ground.next(here, step);
      const note = (name: Crux['name'], cell = here): void => void found.set(name, found.get(name) ?? cell);
      if (type === 'fall' && config.nzplayers === 0) note('pit');
      else if (type === 'push' && agent.player) note('crate');
      else if (type === 'infect' && target) note(config.nzplayers > 0 ? 'prey' : 'decoy', now[target.id]);
      else if (config.nzplayers > 0) continue;
      else if (type === 'bump' && agent.kind === 'zombie' && !target && ahead >= 0)
        bumps.set(ahead, (bumps.get(ahead) ?? 0) + 1);
      else if (agent.player && (supply || type === 'escape')) note(supply ? 'supply' : 'exit');
    } while (game.due().length === 0 && !puzzleResult(world, config));
  }
  // A zombie that is held up for one turn only is no idea.
  const [longest] = [...bumps].filter(([, turns]) => turns > 1).sort(([, one], [, other]) => other - one);
  if (longest) found.set('wall', longest[0]);
  const name = CRUXES.find((one) => found.has(one));
  return name && { name, cell: found.get(name) ?? 0 };
}
