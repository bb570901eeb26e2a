// Runs the queries of database.ts while the test's thread waits, so that nothing else moves in between.
import { workerData } from 'node:worker_threads';
import pg from 'pg';

const { port, done } = workerData;
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
let [connected, client] = [];

port.on('message', async ({ address, text, values }) => {
  try {
    if (connected !== address) {
      await client?.end();
      // The bot can't let go of a lock while its thread waits here.
      client = new pg.Client({ connectionString: address, lock_timeout: 5000 });
      client.on('error', () => {
        connected = undefined;
      });
      await client.connect();
      connected = address;
    }
    port.postMessage({ rows: (await client.query(text, values)).rows });
  } catch (error) {
    port.postMessage({ error: `${error.message} in ${text}` });
  }
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
