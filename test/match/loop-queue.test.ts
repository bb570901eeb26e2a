import { expect, test } from 'vitest';
import { loopTurn } from '../../src/match/runtime/loop-queue.js';

test('one step goes in each round of the event loop, and what is last still gets one in four', async () => {
  let [round, counting] = [0, true];
  const count = () => {
    round++;
    if (counting) setImmediate(count);
  };
  count();
  const steps = [];
  const places = [...Array(8).fill('last'), ...Array(8).fill('first')];
  await Promise.all(places.map((place) => loopTurn(place).then(() => steps.push({ place, round }))));
  counting = false;
  expect(new Set(steps.map((step) => step.round)).size).toBe(16);
  expect(steps.slice(0, 8).filter(({ place }) => place === 'last')).toHaveLength(2);
});
