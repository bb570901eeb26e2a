import { say } from '../answers.js';
import type { Command } from '../feature.js';

export const help: Command = {
  name: 'help',
  audience: 'private',
  anywhere: true,
  run: (visit) => say(visit, ...visit.t.help),
};
