import { expect, test } from 'vitest';
import { inRepo, script } from '../support/cli.js';

test('a short soak passes', async () => {
  const { code, stdout, stderr } = await script(inRepo('bench/soak.js'), '--games 6 --kills 6 --seed 1'.split(' '));
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).promptsShown).toBeGreaterThan(0);
});
