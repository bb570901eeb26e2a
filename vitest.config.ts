import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang: speed is the benchmark's business.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
