import { z } from 'zod';
import type { Puzzle } from '../../game/puzzle.js';
import { configSchema } from './match-json.js';

// A challenge's puzzle as JSON. This is a stored format.

const schema = z.object({ config: configSchema, par: z.number().int() });

export function encodePuzzle({ config, par }: Puzzle): string {
  return JSON.stringify({ config, par });
}

export function decodePuzzle(text: string): Puzzle {
  return schema.parse(JSON.parse(text));
}
