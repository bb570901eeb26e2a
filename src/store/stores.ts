import type { Stores } from '../bot/ports.js';
import { SqlChallengeStore } from './queries/challenge-store.js';
import { SqlDueStore } from './queries/due-store.js';
import { SqlErasureStore } from './queries/erasure-store.js';
import { SqlHistoryStore } from './queries/history-store.js';
import { SqlMatchStore } from './queries/match-store.js';
import { SqlNameStore } from './queries/name-store.js';
import { SqlOutageStore } from './queries/outage-store.js';
import { SqlScoreStore } from './queries/score-store.js';
import { SqlSettingsStore } from './queries/settings-store.js';
import { calendarOf, SqlTimetableStore } from './queries/timetable-store.js';
import type { Shards } from './shards.js';
import type { Database } from './tables.js';

/** Every store, on one database, for a process that serves some shards. */
export function storesOn(database: Database, shards: Shards): Stores {
  return {
    matches: new SqlMatchStore(database, shards),
    history: new SqlHistoryStore(database),
    due: new SqlDueStore(database, shards),
    outages: new SqlOutageStore(database, shards),
    erasure: new SqlErasureStore(database),
    scores: new SqlScoreStore(database),
    challenges: new SqlChallengeStore(database),

    timetables: new SqlTimetableStore(database),
    calendars: { get: (scope) => database.read((db) => calendarOf(db, scope)) },

    names: new SqlNameStore(database),
    settings: new SqlSettingsStore(database, shards),
  };
}
