import { formatsFor } from '../format.js';
import { chart } from './chart.js';
import { commands } from './commands.js';
import { community } from './community.js';
import { discord } from './discord.js';
import { doctor } from './doctor.js';
import { game } from './game.js';
import { picture } from './picture.js';
import { problems } from './problems.js';
import { puzzles } from './puzzles.js';
import { solver } from './solver.js';
import { terminal } from './terminal.js';

export const en = {
  language: 'en',
  languageName: 'English',
  discordLocale: 'en-US',
  number: formatsFor('en').number,
  ...game,
  picture,
  chart,
  problems,
  ...commands,
  ...discord,
  ...community,
  ...puzzles,
  cli: terminal,
  doctor,
  solver,
};
