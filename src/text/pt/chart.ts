import type { chart as english } from '../en/chart.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const chart: typeof english = {
  escaped: 'Escaparam',
  altWithExit: (humans, escaped, infected, left, turns) =>
    `Gráfico de ${counted(humans, 'humano')} em ${counted(turns, 'turno')}: ${counted(escaped, 'escapou', 'escaparam')}, ${counted(infected, 'infectado')} e ${number(left)} ainda no tabuleiro.`,
};
