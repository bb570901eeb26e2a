import { readFileSync } from 'node:fs';
import { print } from '../output.js';

export const STARTERS = { c: 'starter.c', csharp: 'starter.cs', python: 'starter.py', javascript: 'starter.js' };

export function printStarter(language: keyof typeof STARTERS): Promise<void> {
  const file = new URL(`../../../examples/starters/${STARTERS[language]}`, import.meta.url);
  return print(readFileSync(file, 'utf8').trimEnd());
}
