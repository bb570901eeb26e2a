import { say } from '../answers.js';
import type { SlashCommand } from '../feature.js';

export const help: SlashCommand = {
  name: 'help',
  audience: 'private',
  anywhere: true,
  run: (context) => say(context, ...context.t.help),
};
