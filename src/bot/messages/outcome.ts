// How a match stands or ended, in words.

import { label } from '../../game/world.js';
import type { Match, Participation, Person, Seat } from '../../match/match.js';
import { resultOf, wasPlayedOut } from '../../match/outcomes.js';
import { peopleIn } from '../../match/phase.js';
import type { Rated } from '../../match/ports.js';
import { drawable } from '../../render/scene/fonts.js';
import type { Catalogue } from '../../text/index.js';
import type { Choice } from './components.js';
import { isolated, plain, upTo } from './message.js';
import { nameOf, SIDE_EMOJI, titleOf } from './narration.js';

/** How a game ended that was over for its players before a side had won. */
function outText({ ending, game, seats, crowd }: Match, t: Catalogue): string | undefined {
  if (ending?.reason !== 'out' || !game) return undefined;
  if (crowd) return t.crowd.allOut;
  if (seats.every(({ side }) => side === 'zombies')) return t.puzzle.gotAway;
  const agents = seats.flatMap((seat) => seat.agents.map((id) => game.world.agent(id)));
  const turn = Math.max(0, ...agents.map(({ escaped, infected }) => (escaped ?? infected)?.turn ?? 0));
  return t.ending.out[agents.some(({ escaped }) => escaped?.turn === turn) ? 'escaped' : 'bitten'](turn);
}

/** How a duel was given up. `shown` is how its player's name is to be written. */
function givenUpText(
  { ending, seats }: Match,
  t: Catalogue,
  shown: (name: string, seat: Seat) => string,
): string | undefined {
  const seat = seats[ending?.seat ?? -1];
  if (!seat || (ending?.reason !== 'resigned' && ending?.reason !== 'aborted')) return undefined;
  return t.ending[ending.reason](shown(seat.person.name || t.board.formerPlayer, seat));
}

/** What a picture says of a game that ended before a side had won. */
export function verdictOf(match: Match, t: Catalogue): string | undefined {
  const { ending, game } = match;
  if (!ending || !game || game.world.winner) return undefined;
  const drawn = (name: string, { agents: [id = 0] }: Seat): string => drawable(name) ?? label(game.world.agent(id));
  return givenUpText(match, t, drawn) ?? outText(match, t) ?? t.game.unfinished;
}

/** How a game ended, in a few words. `safe` is applied to the name of whoever ended it. */
export function endingText(match: Match, t: Catalogue, safe: (name: string) => string = plain): string | undefined {
  const { ending, game } = match;
  const world = game?.world;
  if (world?.winner) return `${SIDE_EMOJI[world.winner]} ${t.picture.wins[world.winner](world.turn)}`;
  if (ending?.by) return t.ending.stoppedBy(safe(ending.by.name || t.board.formerPlayer));
  if (!ending || ending.reason === 'won' || ending.reason === 'out') return outText(match, t);
  if (ending.reason === 'resigned' || ending.reason === 'aborted') return givenUpText(match, t, safe);
  return t.ending.reasons[ending.reason];
}

/** A result, such as "won · 300 points". `undefined` if it is neither a win nor a loss. */
function resultText(match: Match, row: Participation | undefined, t: Catalogue): string | undefined {
  if (row?.result !== 'won' && row?.result !== 'lost') return undefined;
  const { result, score, ranked, stars, moves } = row;
  if (!match.puzzle) return t.ending.result(t.ending.results[result], score, ranked);
  if (moves === null) return t.ending.results.lost;
  const unranked = !ranked && (match.ranked || match.attempt) ? ` (${t.challenge.unranked})` : '';
  return `${t.puzzle.wonIn(moves)} ${'⭐'.repeat(stars)}${'☆'.repeat(3 - stars)}${unranked}`;
}

/** A line for each person who won or lost, the best first. */
export function resultLines(
  match: Match,
  people: readonly Person[],
  t: Catalogue,
  ratings?: ReadonlyMap<string, Rated>,
): string[] {
  return people
    .flatMap((person) => {
      const row = resultOf(match, person);
      const text = resultText(match, row, t);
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
      return `${result === 'won' ? '🏆' : '💀'} **${nameOf(person, t)}** ${text}${rated ? ` · ${t.leaderboard.rated(rated)}` : ''}`;
    });
}

/** Whether somebody has no result in a game that was played out. */
export function wasAbsent(match: Match, person: Person): boolean {
  return wasPlayedOut(match) && resultOf(match, person)?.result === 'unfinished';
}

/** Somebody's own result in a match that has ended, or why they have none. */
export function ownResultLines(match: Match, person: Person, t: Catalogue): string[] {
  return wasAbsent(match, person) ? [t.ending.absentees(nameOf(person, t))] : resultLines(match, [person], t);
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
  const result = own && resultText(match, resultOf(match, own), t);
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
