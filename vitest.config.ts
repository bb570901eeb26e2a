import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const FULL = 'test/full/**/*.test.ts';

const PROJECTS = [
  { name: 'quick', include: ['test/**/*.test.ts'], exclude: [FULL] },
  { name: 'full', include: [FULL] },
  { name: 'postgres', include: ['test/{bot,store}/**/*.test.ts'], globalSetup: 'test/support/postgres-template.ts' },
];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: PROJECTS.map((project) => ({
      // Tests run the built code, as threads and processes must anyway. Through Vite the engine is several times slower.
      resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL('dist/', import.meta.url)) }] },
      test: {
        ...project,
        server: { deps: { external: [/\/dist\//] } },
        // Loading discord.js anew for each file would take longer than most of them.
        isolate: false,
        chaiConfig: { truncateThreshold: 600 },
        // The limits only catch a hang: speed is the benchmark's business.
        testTimeout: 120_000,
        hookTimeout: 120_000,
      },
    })),
  },
});
