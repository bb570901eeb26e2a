// How a match stands or ended, in words.

import { isFreeForAll, playerAgents } from '../../game/config/config.js';
import { hasSurvived, label } from '../../game/world.js';
import type { Core, Participation, Person, Seat } from '../../match/core.js';
import { resultOf, wasPlayedOut } from '../../match/outcomes.js';
import type { Rated } from '../../match/ports.js';
import { peopleIn } from '../../match/seats.js';
import { drawable } from '../../render/scene/fonts.js';
import type { Catalogue } from '../../text/index.js';
import { isolated, plain, upTo } from './message.js';
import { nameOf, SIDE_EMOJI } from './narration.js';

export const MEDALS = ['🥇', '🥈', '🥉'];

/** A free-for-all has no winning side. */
function tallyText(match: Core, t: Catalogue): string | undefined {
  const { config, game } = match;
  if (!game || !isFreeForAll(config) || !wasPlayedOut(match)) return undefined;
  const { world } = game;
  const all = world.agents().flatMap(({ id }) => (id >= config.nzombies ? id : []));
  const humans = config.nhplayers > 0 ? playerAgents(config, 'humans') : all;
  return t.ending.tally({ escaped: humans.filter((id) => hasSurvived(world, id)).length, humans: humans.length });
}

/** How a game ended that was over for its players before a side had won. */
function outText({ ending, game, seats }: Core, t: Catalogue): string | undefined {
  if (ending?.reason !== 'out' || !game) return undefined;

  if (seats.every(({ side }) => side === 'zombies')) return t.puzzle.gotAway;
  const agents = seats.flatMap((seat) => seat.agents.map((id) => game.world.agent(id)));
  const turn = Math.max(0, ...agents.map(({ escaped, infected }) => (escaped ?? infected)?.turn ?? 0));
  return t.ending.out[agents.some(({ escaped }) => escaped?.turn === turn) ? 'escaped' : 'bitten']({ turn });
}

/** How a duel was given up. `shown` is how its player's name is to be written. */
function givenUpText(
  { ending, seats }: Core,
  t: Catalogue,
  shown: (name: string, seat: Seat) => string,
): string | undefined {
  const seat = seats[ending?.seat ?? -1];
  if (!seat || (ending?.reason !== 'resigned' && ending?.reason !== 'aborted')) return undefined;
  return t.ending[ending.reason]({ name: shown(seat.person.name || t.board.formerPlayer, seat) });
}

/** What a picture says of a game that ended before a side had won. */
export function verdictOf(match: Core, t: Catalogue): string | undefined {
  const { ending, game } = match;
  const tally = tallyText(match, t);
  if (tally || !ending || !game || game.world.winner) return tally;
  const drawn = (name: string, { agents: [id = 0] }: Seat): string => drawable(name) ?? label(game.world.agent(id));
  return givenUpText(match, t, drawn) ?? outText(match, t) ?? t.game.unfinished;
}

/** How a game ended, in a few words. `safe` is applied to the name of whoever ended it. */
export function endingText(match: Core, t: Catalogue, safe: (name: string) => string = plain): string | undefined {
  const { ending, game } = match;
  const world = game?.world;
  const tally = tallyText(match, t);
  if (tally) return tally;
  if (world?.winner === 'zombies' && world.count('human') > 0) return `⏱️ ${t.ending.timeUp({ turn: world.turn })}`;
  if (world?.winner) return `${SIDE_EMOJI[world.winner]} ${t.picture.wins[world.winner]({ turn: world.turn })}`;
  if (ending?.by) return t.ending.stoppedBy({ name: safe(ending.by.name || t.board.formerPlayer) });
  if (!ending || ending.reason === 'won' || ending.reason === 'out') return outText(match, t);
  if (ending.reason === 'resigned' || ending.reason === 'aborted') return givenUpText(match, t, safe);
  return t.ending.reasons[ending.reason];
}

/** A win or a loss in words, such as "won · 300 points". */
export type ResultWords = (row: Participation & { readonly result: 'won' | 'lost' }) => string;

export function inPoints(t: Catalogue): ResultWords {
  return ({ result, score, ranked }) => t.ending.result({ result: t.ending.results[result], score, ranked });
}

export function resultText(row: Participation | undefined, words: ResultWords): string | undefined {
  return row?.result === 'won' || row?.result === 'lost' ? words({ ...row, result: row.result }) : undefined;
}

export function ratedText({ rating: value, provisional, change }: Rated, t: Catalogue): string {
  const rated = t.leaderboard.rated({ rating: t.leaderboard.rating({ value, provisional }) });
  return change === undefined ? rated : `${rated} ${change < 0 ? '▼' : '▲'}${Math.abs(change)}`;
}

/** A line for each person who won or lost, the best first. */
export function resultLines(
  match: Core,
  people: readonly Person[],
  t: Catalogue,
  words: ResultWords,
  ratings?: ReadonlyMap<string, Rated>,
): string[] {
  return people
    .flatMap((person) => {
      const row = resultOf(match, person);
      const text = resultText(row, words);
      return row && text ? { ...row, person, text } : [];
    })
    .sort(
      (a, b) =>
        Number(b.result === 'won') - Number(a.result === 'won') ||
        Number(b.ranked) - Number(a.ranked) ||
        b.score - a.score,
    )
    .map(({ person, result, text }) => {
      const rated = ratings?.get(person.id);
      return `${result === 'won' ? '🏆' : '💀'} **${nameOf(person, t)}** ${text}${rated ? ` · ${ratedText(rated, t)}` : ''}`;
    });
}

/** Whether somebody has no result in a game that was played out. */
export function wasAbsent(match: Core, person: Person): boolean {
  return wasPlayedOut(match) && resultOf(match, person)?.result === 'unfinished';
}

/** Somebody's own result in a match that has ended, or why they have none. */
export function ownResultLines(match: Core, person: Person, t: Catalogue, words: ResultWords): string[] {
  return wasAbsent(match, person)
    ? [t.ending.absentees({ names: nameOf(person, t) })]
    : resultLines(match, [person], t, words);
}

/** The players' names, as text that is not Markdown. */
export function playersOf(match: Core, t: Catalogue): string {
  const names = peopleIn(match).map(({ name }) => isolated(name || t.board.formerPlayer));
  if (names.length === 0)
    return match.host.name ? t.history.hostedBy({ name: isolated(match.host.name) }) : t.history.noPlayers;
  return t.list(upTo(60, names, t.board.andMore));
}
