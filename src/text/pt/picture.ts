import type { picture as english } from '../en/picture.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const picture: typeof english = {
  wins: {
    humans: (turn) => `Humanos vencem no turno ${number(turn)}`,
    zombies: (turn) => `Zumbis vencem no turno ${number(turn)}`,
  },
  alt: (xdim, ydim, headline, zombies, humans) =>
    `${headline}. Tabuleiro de ${xdim} por ${ydim}, com ${counted(zombies, 'zumbi')} e ${counted(humans, 'humano')}.`,
  result: (turns, humans) => `${counted(turns, 'turno')} · ${counted(humans, 'sobrevivente')}`,
  sampled: (shown, turns) => `Mostrando ${number(shown)} de ${counted(turns, 'turno')}`,
  gifAlt: (turns) => `Replay animado do jogo, com ${counted(turns, 'turno')}.`,
  chartAlt: (first, last, turns) =>
    `Gráfico: os humanos passam de ${first} para ${last} em ${counted(turns, 'turno')}.`,
  turnAxis: 'Turno',
  oneGame: 'Quantos havia depois de cada turno',
  manyGames: (games) => `Mediana de ${counted(games, 'jogo')}. Cada faixa contém 80% deles.`,
};
