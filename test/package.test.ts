import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { inRepo } from './support/cli.js';

test('every Node that the package admits is admitted by all that it needs', () => {
  const { engines } = JSON.parse(readFileSync(inRepo('package.json'), 'utf8'));
  const { packages } = JSON.parse(readFileSync(inRepo('package-lock.json'), 'utf8'));
  const versions = [20, 21, 22, 23, 24, 25, 26]
    .flatMap((major) => Array.from({ length: 25 }, (_, minor) => `${major}.${minor}.0`))
    .filter((version) => satisfies(version, engines.node));
  const refusing = Object.entries(packages).filter(
    ([, { dev, engines: own }]) => !dev && !versions.every((version) => satisfies(version, own?.node ?? '*')),
  );
  expect([versions[0], refusing.map(([name]) => name)]).toEqual(['20.19.0', []]);
});
