import { z } from 'zod';
import type { Preferences, ServerSettings, SettingsStore } from '../bot/ports.js';
import { type Database, flag } from './database.js';
import { eraseScope, scopes } from './scopes.js';
import { owns, type Shards } from './shards.js';

const optionalText = z
  .string()
  .nullable()
  .transform((text) => text ?? undefined);
const PREFERENCES_ROW = z.object({ nickname: optionalText, pings: flag, textOnly: flag });
const SERVER_ROW = z.object({
  language: optionalText,
  channels: z.string().transform((ids) => ids.split(' ').filter(Boolean)),
});

/** A purge runs on the event loop, so it takes a large server's games a few at a time. */
const GAMES_PER_PURGE = 200;

export class SqlSettingsStore implements SettingsStore {
  constructor(
    private readonly db: Database,
    private readonly shards: Shards,
  ) {}

  preferences(scope: string, user: string): Preferences {
    const sql = 'SELECT nickname, pings, text_only AS textOnly FROM people WHERE user = :user AND scope = :scope';
    return this.db.get(PREFERENCES_ROW, sql, { scope, user }) ?? { nickname: undefined, pings: true, textOnly: false };
  }

  setPreferences(scope: string, user: string, { nickname, pings, textOnly }: Preferences): void {
    this.db.run('REPLACE INTO people VALUES (:user, :scope, :nickname, :pings, :textOnly)', {
      scope,
      user,
      nickname: nickname ?? null,
      pings: Number(pings),
      textOnly: Number(textOnly),
    });
  }

  server(scope: string): ServerSettings {
    const sql = 'SELECT language, channels FROM servers WHERE scope = :scope';
    return this.db.get(SERVER_ROW, sql, { scope }) ?? { language: undefined, channels: [] };
  }

  setServer(scope: string, { language, channels }: ServerSettings): void {
    this.db.run('REPLACE INTO servers VALUES (:scope, :language, :channels, NULL)', {
      scope,
      language: language ?? null,
      channels: channels.join(' '),
    });
  }

  setRemoved(scope: string, at: number | undefined): void {
    this.db.run(
      at === undefined
        ? 'UPDATE servers SET removed_at = NULL WHERE scope = :scope AND removed_at IS NOT NULL'
        : `INSERT INTO servers (scope, removed_at) VALUES (:scope, :at)
           ON CONFLICT DO UPDATE SET removed_at = coalesce(removed_at, :at)`,
      { scope, at: at ?? null },
    );
  }

  removedServers(): string[] {
    return this.db.ids('SELECT scope AS id FROM servers WHERE removed_at IS NOT NULL');
  }

  presentServers(): string[] {
    const removed = new Set(this.removedServers());
    return scopes(this.db).filter(
      (scope) => !scope.startsWith('dm:') && !removed.has(scope) && owns(this.shards, scope),
    );
  }

  purgeRemoved(before: number): void {
    const scope = this.db
      .ids('SELECT scope AS id FROM servers WHERE removed_at < :before', { before })
      .find((found) => owns(this.shards, found));
    if (scope === undefined) return;
    const sql = 'DELETE FROM games WHERE id IN (SELECT id FROM games WHERE scope = :scope LIMIT :limit)';
    if (this.db.run(sql, { scope, limit: GAMES_PER_PURGE }) < GAMES_PER_PURGE) eraseScope(this.db, scope);
  }
}
