import { onTestFinished } from 'vitest';

/** Counts the rounds of the event loop until the test ends. Gives a way to ask which one it is. */
export function countRounds() {
  let round = 0;
  let counter = setImmediate(function count() {
    round++;
    counter = setImmediate(count);
  });
  onTestFinished(() => clearImmediate(counter));
  return () => round;
}
