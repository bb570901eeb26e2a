import { defineConfig } from 'vitest/config';

const everything = { name: 'sqlite', include: ['test/**/*.test.ts'] };
const again = {
  name: 'postgres',
  include: ['test/{bot,store}/**/*.test.ts'],
  // It names its own databases, of both kinds.
  exclude: ['test/store/claims.test.ts'],
  globalSetup: 'test/support/postgres-template.ts',
};
const projects = process.env.ZOMBIES_TEST_POSTGRES
  ? [everything, again]
  : [{ ...everything, globalSetup: 'test/support/postgres-missing.ts' }];

export default defineConfig({
  // The limits only catch a hang: speed is the benchmark's business.
  test: { projects: projects.map((project) => ({ test: { ...project, testTimeout: 120_000, hookTimeout: 120_000 } })) },
});
