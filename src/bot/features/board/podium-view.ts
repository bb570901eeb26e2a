// The ending of a game in which each person scores for themselves.

import type { Point, World } from '../../../game/world.js';
import type { Core } from '../../../match/core.js';
import type { Placing } from '../../../match/free-for-all.js';
import { featsOf, placings } from '../../../match/free-for-all.js';
import type { Catalogue } from '../../../text/index.js';
import type { Button } from '../../messages/components.js';
import { row } from '../../messages/components.js';
import { biteText } from '../../messages/fates.js';
import type { Line } from '../../messages/message.js';
import { upTo } from '../../messages/message.js';
import { nameOf } from '../../messages/narration.js';
import { endingText, MEDALS } from '../../messages/outcome.js';
import { lookingBack } from './ending-view.js';
import type { Section } from './section.js';

export function placingLine(match: Core, { seat, rank, score }: Placing, t: Catalogue): string {
  const { supplies, bites, escapes } = featsOf(match, seat);
  const feats = [supplies > 0 && `📦${supplies}`, bites > 0 && `🧟${bites}`, escapes > 0 && '🚪'].filter(Boolean);
  const place = (seat.outcome === 'won' && MEDALS[rank - 1]) || '▫️';
  return `${place} **${nameOf(seat.person, t)}** ${t.number(score)} ${feats.join(' ')}`.trim();
}

/** The likeliest thing to be talked about afterwards. */
export function bestMoment(match: Core, world: World, t: Catalogue): Line {
  const { moments } = t.ending;
  const { ground } = world;
  const people = placings(match).map(({ seat }) => ({
    ...world.agent(seat.agents[0] ?? 0),
    ...featsOf(match, seat),
    name: nameOf(seat.person, t),
  }));
  const named = (id: number): string | undefined => people.find((one) => one.id === id)?.name;
  const most = (feat: 'bites' | 'supplies', among = people): (typeof people)[number] | undefined =>
    among.filter((one) => one[feat] > 0).sort((a, b) => b[feat] - a[feat])[0];
  const isAtExit = ({ x, y }: Point): boolean =>
    ground.cellsOf('exit').some((exit) => ground.gap(exit, ground.cellAt(x, y)) === 1);
  const atDoor = match.journal.bites.findLast(
    ({ victim, biter, path }) => named(victim) && named(biter) && isAtExit(path.victim),
  );
  const turned = most(
    'bites',
    people.filter(({ infected }) => infected),
  );
  const [biter, carrier] = [most('bites'), most('supplies')];
  const last = people.find(({ escaped }) => escaped?.turn === world.turn);
  const moment =
    (turned?.infected && moments.comeback({ name: turned.name, turn: turned.infected.turn, bites: turned.bites })) ||
    (atDoor && moments.atDoor({ biter: named(atDoor.biter) ?? '', victim: named(atDoor.victim) ?? '' })) ||
    (biter && biter.bites > 1 && moments.bites({ name: biter.name, bites: biter.bites })) ||
    (last && moments.lastOut({ name: last.name, turn: world.turn })) ||
    (carrier && moments.supplies({ name: carrier.name, supplies: carrier.supplies })) ||
    (biter && moments.bites({ name: biter.name, bites: biter.bites }));
  return moment && `✨ ${moment}`;
}

/** What ended it, unless that was an escape. */
export function lastEvent(match: Core, world: World, t: Catalogue): Line {
  const bite = match.journal.bites.at(-1);
  if (world.turn === world.maxturns && world.playerCount('human') > 0)
    return `-# ⏱️ ${t.ending.timeUp({ turn: world.turn })}`;
  return bite?.turn === world.turn && `-# ☣️ ${biteText(match, world, bite.victim, false, t)}`;
}

export function podiumSection(match: Core, world: World, offers: readonly Button[], t: Catalogue): Section {
  const placed = placings(match);
  const winners = placed.filter(({ seat }) => seat.outcome === 'won');
  const absent = match.seats.filter((seat) => !placed.some((one) => one.seat === seat));
  const names = absent.map(({ person }) => nameOf(person, t));
  return {
    lines: [
      lastEvent(match, world, t),
      `**${endingText(match, t)}**`,
      ...upTo(
        900,
        placed.map((one) => placingLine(match, one, t)),
        t.board.andMore,
      ),
      names.length > 0 && `-# 💤 ${t.ending.unplaced({ names: t.list(upTo(200, names, t.board.andMore)) })}`,
      bestMoment(match, world, t),
    ],
    rows: [row(...offers), lookingBack(match, t)],
    picture: {
      kind: winners.length > 0 ? 'podium' : 'board',
      headline: endingText(match, t),
      places: winners
        .slice(0, MEDALS.length)
        .map(({ seat, rank, score }) => ({ agent: seat.agents[0] ?? 0, rank, score })),
    },
  };
}
