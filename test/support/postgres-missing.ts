/** Runs after the summary. */
export function teardown() {
  console.warn(
    'Skipped: every test on PostgreSQL, because ZOMBIES_TEST_POSTGRES is not set. The store and the bot ran on SQLite only.\n' +
      'With PostgreSQL installed, `node .ci/with-postgres.js npm test` runs both.',
  );
}
