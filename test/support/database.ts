// A look at the rows themselves, at once and past the stores, so that a test can check them between two presses.
import { decodeDelivery } from '../../src/store/formats/delivery-json.js';
import { matchFromRow } from '../../src/store/match-store.js';

export const column = ({ sqlite }, query) => sqlite.prepare(query).pluck().all();

export const runSql = ({ sqlite }, statement, parameters = {}) => sqlite.prepare(statement).run(parameters);

export function storedMatch({ sqlite }, id) {
  const row = sqlite.prepare('SELECT data, state FROM games WHERE id = ?').get(id);
  return row && matchFromRow(id, row);
}

export function storedDelivery({ sqlite }, id) {
  return decodeDelivery(sqlite.prepare('SELECT data FROM deliveries WHERE game = ?').pluck().get(id));
}
