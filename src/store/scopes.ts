import type { Database } from './database.js';
import { owns, type Shards } from './shards.js';

/** Tables with a `scope` column, and tables that hang on `games`. A new table belongs in one of the two. */
export const SCOPE_TABLES = ['games', 'people', 'servers', 'daily_seeds', 'erased_tries'] as const;
export const GAME_TABLES = ['chapters', 'notes', 'players', 'deliveries'] as const;

/** Every scope that has data. */
export function scopes(db: Database): string[] {
  return db.ids(SCOPE_TABLES.map((table) => `SELECT scope AS id FROM ${table}`).join(' UNION '));
}

export function eraseScope(db: Database, scope: string): void {
  db.transaction(() => {
    for (const table of SCOPE_TABLES) db.run(`DELETE FROM ${table} WHERE scope = :scope`, { scope });
  });
}

/**
 * Moves the scopes of some shards from one database to another, and returns how many. Each is copied and
 * committed before it is erased, so an interrupted move loses nothing and can be run again.
 */
export function moveScopes(from: Database, to: Database, shards: Shards): number {
  const moving = scopes(from).filter((scope) => owns(shards, scope));
  to.run('ATTACH :file AS source', { file: from.sqlite.name });
  try {
    for (const scope of moving) {
      to.transaction(() => copyScope(to, scope));
      eraseScope(from, scope);
    }
  } finally {
    to.run('DETACH source');
  }
  return moving.length;
}

/** Where both databases have a row, the one at the destination stays, unless it is an older save of a game. */
function copyScope(to: Database, scope: string): void {
  const games = 'SELECT id FROM source.games WHERE scope = :scope';
  to.run(
    `DELETE FROM main.games WHERE scope = :scope
       AND revision <= (SELECT revision FROM source.games AS theirs WHERE theirs.id = main.games.id)`,
    { scope },
  );
  const fresh = JSON.stringify(
    to.ids(`${games} AND id NOT IN (SELECT id FROM main.games WHERE scope = :scope)`, { scope }),
  );
  for (const table of SCOPE_TABLES) {
    to.run(`INSERT INTO main.${table} SELECT * FROM source.${table} WHERE scope = :scope ON CONFLICT DO NOTHING`, {
      scope,
    });
  }
  for (const table of GAME_TABLES) {
    to.run(
      `INSERT INTO main.${table} SELECT * FROM source.${table} WHERE game IN (SELECT value FROM json_each(:fresh))`,
      { fresh },
    );
  }
  to.run(
    `DELETE FROM main.undelivered
     WHERE game IN (SELECT value FROM json_each(:fresh)) AND game NOT IN (SELECT game FROM source.undelivered)`,
    { fresh },
  );
}
