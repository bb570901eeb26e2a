import type { en } from '../en/index.js';
import { formatsFor } from '../format.js';
import { arena } from './arena.js';
import { board } from './board.js';
import { chart } from './chart.js';
import { commands } from './commands.js';
import { community } from './community.js';
import { doctor } from './doctor.js';
import { game } from './game.js';
import { lobby } from './lobby.js';
import { management } from './management.js';
import { picture } from './picture.js';
import { problems } from './problems.js';
import { puzzles } from './puzzles.js';
import { refusals } from './refusals.js';
import { solver } from './solver.js';
import { terminal } from './terminal.js';

export const pt: typeof en = {
  language: 'pt',
  languageName: 'Português',
  discordLocale: 'pt-BR',
  number: formatsFor('pt').number,
  ...game,
  picture,
  chart,
  problems,
  ...commands,
  ...board,
  ...lobby,
  ...refusals,
  ...management,
  ...community,
  ...puzzles,
  cli: terminal,
  doctor,
  solver,
  arena,
};
