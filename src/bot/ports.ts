// What the bot needs from a database, beyond what matches do.

import type { Calendar } from '../match/calendar.js';

import type { MatchStores } from '../match/ports.js';

/** What a server's moderators have scheduled, and how far that has got. */
export interface Timetable {
  readonly calendar: Calendar;

  readonly dailyChannel?: string | undefined;
  readonly crowdChannel?: string | undefined;
  /** From Sunday. */
  readonly weekday: number;
  readonly hour: number;
  readonly role?: string | undefined;
  readonly lastCrowd?: number | undefined;
  readonly nextCrowd?: number | undefined;
  /** The season that was running at the last look. */
  readonly season?: number | undefined;
}

export interface TimetableStore {
  get(scope: string): Promise<Timetable | undefined>;
  set(scope: string, timetable: Timetable): Promise<void>;
}

export interface Preferences {
  readonly nickname: string | undefined;
  readonly pings: boolean;
  readonly textOnly: boolean;
}

export interface ServerSettings {
  readonly language: string | undefined;
  /** Where games may start. None means anywhere. */
  readonly channels: readonly string[];
  /** The bot was removed from the server, whose data goes unless it is used. */
  readonly removed: boolean;
}

/** What a scope has stored about itself and one person. Every interaction needs all of it. */
export interface Known {
  readonly server: ServerSettings;
  readonly preferences: Preferences;
  /** Their current name, if they have played. */
  readonly name: string | undefined;
}

export interface SettingsStore {
  lookUp(scope: string, user?: string): Promise<Known>;
  setPreferences(scope: string, user: string, preferences: Preferences): Promise<void>;

  setServer(scope: string, settings: ServerSettings): Promise<void>;
  /** Notes when Discord said that a bot was removed from a server, unless that is noted already. */
  markRemoved(scope: string, bot: string, at: number): Promise<void>;
  markPresent(scope: string): Promise<void>;
  /** The servers of this process that have games. */
  servers(): Promise<string[]>;
  /** The servers of this process from which a bot was removed, and when. */
  removed(): Promise<{ scope: string; bot: string | null; at: number }[]>;
  /** Erases some of a server's data, if it is still marked as removed. True once nothing is left. */
  purge(scope: string): Promise<boolean>;
}

/** Each person's one current name in a scope. */
export interface NameStore {
  /** Whether somebody else has a name that looks the same. */
  isTaken(scope: string, user: string, name: string): Promise<boolean>;
  rename(scope: string, user: string, name: string): Promise<void>;
}

export interface Stores extends MatchStores {
  readonly timetables: TimetableStore;
  readonly settings: SettingsStore;
  readonly names: NameStore;
}
