import type { Stores } from '../bot/ports.js';
import { SqlChallengeStore } from './challenge-store.js';
import { SqlDeliveryStore } from './delivery-store.js';
import { SqlErasureStore } from './erasure-store.js';
import { SqlHistoryStore } from './history-store.js';
import { SqlMatchStore } from './match-store.js';
import { SqlNameStore } from './name-store.js';
import { SqlPostStore } from './post-store.js';
import { SqlScheduleStore } from './schedule-store.js';
import { SqlScoreStore } from './score-store.js';
import { SqlSettingsStore } from './settings-store.js';
import type { Shards } from './shards.js';
import type { Database } from './tables.js';
import { calendarOf, SqlTimetableStore } from './timetable-store.js';

/** Every store, on one database, for a process that serves some shards. */
export function storesOn(database: Database, shards: Shards): Stores {
  return {
    matches: new SqlMatchStore(database, shards),
    history: new SqlHistoryStore(database),
    schedule: new SqlScheduleStore(database, shards),
    erasure: new SqlErasureStore(database),
    scores: new SqlScoreStore(database),
    challenges: new SqlChallengeStore(database),
    deliveries: new SqlDeliveryStore(database, shards),
    timetables: new SqlTimetableStore(database, shards),
    calendars: { get: (scope) => database.read((db) => calendarOf(db, scope)) },
    posts: new SqlPostStore(database, shards),
    names: new SqlNameStore(database),
    settings: new SqlSettingsStore(database, shards),
  };
}
