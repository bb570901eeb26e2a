// How a match stands or ended, in words.

import type { Match, Person } from '../../match/match.js';
import { peopleIn, seatsOf } from '../../match/phase.js';
import type { Rated } from '../../match/ports.js';
import { counts, hasResigned, hasWon } from '../../match/result.js';
import { participationOf } from '../../match/score.js';
import type { Catalogue } from '../../text/index.js';
import type { Choice } from './components.js';
import { isolated, plain, upTo } from './message.js';
import { nameOf, SIDE_EMOJI, titleOf } from './narration.js';

/** How a game ended that was over for its players before a side had won. */
export function outText({ ending, game, seats, crowd }: Match, t: Catalogue): string | undefined {
  if (ending?.reason !== 'out' || !game) return undefined;
  if (crowd) return t.crowd.allOut;
  if (seats.every(({ side }) => side === 'zombies')) return t.puzzle.gotAway;
  const agents = seats.flatMap((seat) => seat.agents.map((id) => game.world.agent(id)));
  const turn = Math.max(0, ...agents.map(({ escaped, infected }) => (escaped ?? infected)?.turn ?? 0));
  return t.ending.out[agents.some(({ escaped }) => escaped?.turn === turn) ? 'escaped' : 'bitten'](turn);
}

/** How a game ended, in a few words. `safe` is applied to the name of whoever stopped it. */
export function endingText(match: Match, t: Catalogue, safe: (name: string) => string = plain): string | undefined {
  const { ending, game } = match;
  const world = game?.world;
  if (world?.winner) return `${SIDE_EMOJI[world.winner]} ${t.picture.wins[world.winner](world.turn)}`;
  if (ending?.by) return t.ending.stoppedBy(safe(ending.by.name || t.board.formerPlayer));
  if (!ending || ending.reason === 'won' || ending.reason === 'out') return outText(match, t);
  return t.ending.reasons[ending.reason];
}

/** How a person did, such as "won · 300 points". `undefined` if they neither won nor lost. */
function resultText(match: Match, person: Person, t: Catalogue): string | undefined {
  const { result, score, ranked, stars, moves } = participationOf(match, person);
  if (result !== 'won' && result !== 'lost') return undefined;
  if (match.crowd) return t.ending.result(t.ending.results[result], score, ranked);
  if (match.puzzle)
    return moves === null
      ? t.ending.results.lost
      : `${t.puzzle.wonIn(moves)} ${'⭐'.repeat(stars)}${'☆'.repeat(3 - stars)}${match.attempt && !ranked ? ` (${t.challenge.unranked})` : ''}`;
  const seats = seatsOf(match, person);
  const resigned = seats.some((seat) => hasResigned(match, seat));
  const onTheBoard = seats.some((seat) => hasWon(match, seat));
  const how =
    result === 'won'
      ? onTheBoard
        ? 'won'
        : 'wonByResignation'
      : !resigned
        ? 'lost'
        : counts(match)
          ? 'resigned'
          : 'leftEarly';
  return t.ending.result(t.ending.results[how], score, ranked);
}

/** A line for each person who won or lost, the best first. */
export function resultLines(
  match: Match,
  people: readonly Person[],
  t: Catalogue,
  ratings?: ReadonlyMap<string, Rated>,
): string[] {
  return people
    .map((person) => ({ person, text: resultText(match, person, t), ...participationOf(match, person) }))
    .filter(({ person, text }) => person.id && text)
    .sort(
      (a, b) =>
        Number(b.result === 'won') - Number(a.result === 'won') ||
        Number(b.ranked) - Number(a.ranked) ||
        b.score - a.score,
    )
    .map(({ person, result, text }) => {
      const rated = ratings?.get(person.id);
      return `${result === 'won' ? '🏆' : '💀'} **${nameOf(person, t)}** ${text}${rated ? ` · ${t.leaderboard.rated(rated)}` : ''}`;
    });
}

/** The players' names, as text that is not Markdown. */
export function playersOf(match: Match, t: Catalogue): string {
  const names = peopleIn(match).map(({ name }) => isolated(name || t.board.formerPlayer));
  if (names.length === 0) return match.host.name ? t.history.hostedBy(isolated(match.host.name)) : t.history.noPlayers;
  return upTo(60, names, t.board.andMore).join(', ');
}

/** How a match stands, as text that is not Markdown. For one that a person won or lost, it gives their own result. */
export function stateOf(match: Match, person: Person | undefined, t: Catalogue): string {
  const world = match.game?.world;
  const people = peopleIn(match);
  const own = people.length === 1 ? people[0] : people.find(({ id }) => id === person?.id);
  const result = own && resultText(match, own, t);
  if (result) return people.length === 1 ? result : `${isolated(own.name)} ${result}`;
  const ending = endingText(match, t, isolated);
  if (!world) return ending ?? t.history.inLobby;
  return ending ?? `${t.history.inPlay} · ${t.game.turnOf(world.turn, world.maxturns)}`;
}

/** A game in a menu. */
export function gameChoice(match: Match, person: Person | undefined, t: Catalogue, prefix = ''): Choice {
  return {
    label: prefix + isolated(titleOf(match, t)),
    value: match.id,
    description: `${playersOf(match, t)} · ${stateOf(match, person, t)}`,
  };
}
