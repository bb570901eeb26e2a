import type { picture as english } from '../en/picture.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

const escapes = (humans: number): string =>
  humans === 0 ? 'Ninguém escapou' : counted(humans, 'humano escapou', 'humanos escaparam');

export const picture: typeof english = {
  wins: {
    humans: (turn) => `Humanos vencem no turno ${number(turn)}`,
    zombies: (turn) => `Zumbis vencem no turno ${number(turn)}`,
  },
  alt: (xdim, ydim, headline, zombies, humans) =>
    `${headline}. Tabuleiro de ${xdim} por ${ydim}, com ${counted(zombies, 'zumbi')} e ${counted(humans, 'humano')}.`,
  result: (turns, humans) => `${counted(turns, 'turno')} · ${counted(humans, 'sobrevivente')}`,
  escapeResult: (turns, escaped) => `${counted(turns, 'turno')} · ${escapes(escaped)}`,
  escapes,
  tasks: {
    survive: 'Fuja das mordidas',
    gather: (left) => `Pegue ${counted(left, 'suprimento')}`,
    leave: 'Corra para a saída!',
    bite: 'Morda os humanos',
    guard: 'Não deixe ninguém sair',
  },
  exit: { shut: 'Saída fechada', open: 'Saída aberta' },
  escaped: (humans) => counted(humans, 'escapou', 'escaparam'),
  puzzle: {
    moves: (moves, par) => `Jogadas ${number(moves)} · par ${number(par)}`,
    left: (turns) => `${turns === 1 ? 'Resta' : 'Restam'} ${counted(turns, 'turno')}`,
    start: 'Início',
    endings: {
      solved: 'Resolvido',
      bitten: 'Você levou uma mordida',
      late: 'Os turnos acabaram',
      gotAway: 'Um humano escapou',
    },
  },
  lesson: {
    you: 'Zumbis vão direto até você. Paredes os barram.',
    nearest: 'Zumbis seguem o humano mais perto. Paredes os barram.',
  },
  described: {
    closed: 'As bordas são fechadas.',
    walls: 'Há paredes.',
    supplies: (taken, needed) => `Suprimentos: ${number(taken)} de ${number(needed)}.`,
    human: (x, y) => `Vez do humano na coluna ${x}, linha ${y}.`,
    zombie: (x, y) => `Vez do zumbi na coluna ${x}, linha ${y}.`,
    high: 'Vermelho',
    some: 'Âmbar',
    none: 'Seguro',
    bite: 'Morde',
    step: 'Livre',
    blocked: 'Bloqueado',
    good: (direction) => `Boa jogada: ${direction}.`,
    bad: (direction) => `Jogada ruim: ${direction}.`,
    cell: (x, y) => `coluna ${x}, linha ${y}`,
    chase: (x, y, end) =>
      `Se nenhum humano se mover, o zumbi na coluna ${x}, linha ${y} ${{ stuck: 'fica preso', falls: 'cai em um buraco', arrives: 'não tem parede no caminho' }[end]}.`,
    order: (places) => `Os zumbis se movem nesta ordem: ${places}.`,
    place: (place, x, y) => `${place} na coluna ${x}, linha ${y}`,
    more: (agents) => `Mais ${number(agents)} para jogar.`,
  },
  crowd: {
    humans: 'humanos',
    zombies: 'zumbis',
    escaped: 'escaparam',
    supplies: 'suprimentos',
    open: 'Saídas abertas!',
    bitten: (humans) => `${counted(humans, 'mordida')} no último turno.`,
    around: (x, y) => `A cidade em volta da coluna ${x}, linha ${y}.`,
    goals: { supply: 'Suprimento mais próximo', exit: 'Saída mais próxima', human: 'Humano mais próximo' },
  },
  infections: {
    title: 'Quem infectou quem',
    summary: (first, bites, turns) =>
      `${counted(first, 'zumbi inicial', 'zumbis iniciais')}, ${counted(bites, 'mordida')}, ${counted(turns, 'turno')}`,
    ai: 'IA',
    player: (place) => `Jogador ${place}`,
  },
  sampled: (shown, turns) => `Mostrando ${number(shown)} de ${counted(turns, 'turno')}`,
  gifAlt: (turns) => `Replay animado do jogo, com ${counted(turns, 'turno')}.`,
  chartAlt: (first, last, turns) =>
    `Gráfico: os humanos passam de ${first} para ${last} em ${counted(turns, 'turno')}.`,
  turnAxis: 'Turno',
  oneGame: 'Quantos havia depois de cada turno',
  manyGames: (games) => `Mediana de ${counted(games, 'jogo')}. Cada faixa contém 80% deles.`,
};
