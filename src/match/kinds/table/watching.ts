// A table that waits for nobody.

import { isOutOfReach } from '../../clocks.js';
import type { Alarm, Command, Effect } from '../../command.js';
import type { Person } from '../../core.js';
import { HOUR } from '../../durations.js';
import { takesPart } from '../../seats.js';
import { isHost } from '../../steps.js';
import { storageRefusal } from '../../storage.js';
import { atTable } from './lobby.js';
import { phaseOf, type TableMatch } from './table.js';

/** The floor keeps one game well inside Discord's rate limit for a channel. */
const DELAY = { least: 1500, usual: 2000 };
const ONE_TURN = { actions: 1, oneSlice: true };
/** A skip is played and saved in slices of time. This many actions also end one, so that no save is large. */
const SKIP_SLICE = { actions: 100_000, oneSlice: true };

export const CONTROLS = ['next', 'play', 'pause', 'skip'] as const;

/** While it plays itself its prompt changes every moment, so a press is judged stale only when it stands still. */
export function control(person: Person, button: (typeof CONTROLS)[number], prompt: number): Command {
  return atTable((match, now) => {
    const phase = phaseOf(match);
    if (!takesPart(match, person)) return 'notPlaying';
    if (phase === 'deserted' && !isHost(match, person)) return 'hostOnly';
    if (phase !== 'automatic' && !(phase === 'deserted' && button === 'skip')) return 'stale';
    if (match.drive === 'paused' && prompt !== match.prompt) return 'stale';
    const drive = ({ next: 'paused', play: 'playing', pause: 'paused', skip: 'skipping' } as const)[button];
    if (drive === match.drive && button !== 'next' && !isOutOfReach(match)) return 'already';
    const noRoom = drive !== 'paused' && storageRefusal(match, true);
    if (noRoom) return noRoom;
    match.drive = drive;
    match.since = match.activeAt = now;
    return button === 'skip' ? { play: SKIP_SLICE } : button === 'next' ? { play: { actions: 1 } } : {};
  });
}

/** The next turn or slice of a game that plays itself. With no room left to store it, the game pauses. */
export function nextStep(match: TableMatch): Alarm[] {
  const delay = Math.max(DELAY.least, match.config.delay ?? DELAY.usual);
  const ring = (now: number): Effect => {
    if (storageRefusal(match, true)) match.drive = 'paused';
    // A game that was asked to go this slowly is not idle.
    if (delay >= HOUR) match.activeAt = now;
    return match.drive === 'paused'
      ? {}
      : { play: match.drive === 'skipping' ? SKIP_SLICE : ONE_TURN, automatic: true };
  };
  if (match.drive === 'skipping') return [{ at: match.since, needs: 'nothing', ring }];
  return match.drive === 'playing' ? [{ at: match.since + delay, needs: 'board', ring }] : [];
}
