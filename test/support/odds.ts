import { spreadOf } from '../../src/analysis/statistics.js';
import { aimlessAi } from '../../src/game/ai/easy.js';
import { AIS } from '../../src/game/ai/levels.js';
import { playerAgents } from '../../src/game/config/config.js';
import { Game } from '../../src/game/game.js';
import { hasSurvived } from '../../src/game/world.js';

/** A person who thinks, and one who presses anything. */
const STAND_INS = { careful: AIS.smart, random: aimlessAi };

/** How games on a config go, with a stand-in for each player. Rates run from 0 to 1. */
export function estimateOdds({ config, games, standIn }) {
  const humans = playerAgents(config, 'humans');
  const players = [...playerAgents(config, 'zombies'), ...humans];
  const played = Array.from({ length: games }, (_, index) => {
    const game = Game.start({ ...config, seed: 1 }, {}, index);
    const { world } = game;
    const moves = new Map(players.map((id) => [id, 0]));
    while (!game.over) {
      for (const id of game.due()) {
        moves.set(id, (moves.get(id) ?? 0) + 1);
        game.choose(id, STAND_INS[standIn](world, id));
      }
      game.step();
    }
    return { world, moves: [...moves.values()] };
  });
  const spread = (measure) => spreadOf(played.map((game) => Number(measure(game))));
  return {
    humanWinRate: spread(({ world }) => world.winner !== 'zombies').mean,
    medianTurns: spread(({ world }) => world.turn).median,
    threeMovesRate: spread(({ moves }) => moves.every((count) => count >= 3)).mean,
    survivalRate: spread(({ world }) => humans.filter((id) => hasSurvived(world, id)).length / humans.length).mean,
  };
}
