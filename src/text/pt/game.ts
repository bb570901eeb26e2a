import type { game as english } from '../en/game.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

const directions = {
  nw: 'noroeste',
  n: 'norte',
  ne: 'nordeste',
  w: 'oeste',
  stay: 'ficar',
  e: 'leste',
  sw: 'sudoeste',
  s: 'sul',
  se: 'sudeste',
};

export const game: typeof english = {
  game: {
    name: 'Zumbis vs Humanos',
    sides: { humans: 'Humanos', zombies: 'Zumbis' },
    wins: { humans: 'Humanos vencem', zombies: 'Zumbis vencem' },
    unfinished: 'Inacabado',
    directions,
    compass: { nw: 'NO', n: 'N', ne: 'NE', w: 'O', stay: 'Ficar', e: 'L', sw: 'SO', s: 'S', se: 'SE' },
    turnOf: (turn, last) => (last > 999_999 ? `Turno ${number(turn)}` : `Turno ${number(turn)} de ${number(last)}`),
    count: (kind, total, players) =>
      counted(total, kind === 'zombie' ? 'zumbi' : 'humano') +
      (players > 0 ? ` (${counted(players, 'jogador', 'jogadores')})` : ''),
    action: ({ type, supply }, direction, agent, target) =>
      ({
        move: `${agent} foi para ${directions[direction]}${supply ? ' e pegou um suprimento' : ''}`,
        stay: `${agent} ficou no lugar`,
        bump: target ? `${agent} esbarrou em ${target}` : `${agent} não achou passagem para ${directions[direction]}`,
        infect: `${agent} infectou ${target}`,
        escape: `${agent} escapou`,
      })[type],
    bitten({ cause, turn }, victim = 'Você', biter) {
      const zombie = biter ?? 'um zumbi';
      const how = {
        beside: `parou bem ao lado de ${zombie}`,
        twice: `${zombie} agiu duas vezes, para chegar perto e para morder`,
        turned: `${biter ?? 'um vizinho'} virou zumbi e mordeu`,
        blocked: `o passo foi bloqueado, bem ao lado de ${zombie}`,
        first: `${zombie} atacou antes de a sua jogada sair`,
        noMove: `${zombie} atacou antes da sua primeira jogada`,
      };
      return `${victim} levou uma mordida no turno ${number(turn)}${cause ? `: ${how[cause]}` : `, de ${zombie}`}.`;
    },
    youPlayOn: 'Agora você joga como zumbi.',
    aiTakesOver: 'A IA assumiu o controle.',
    playsOn: 'Agora joga como zumbi.',
    unsafeStart: (wanted, gap) =>
      `Não há espaço para safestart=${wanted}, então o zumbi mais próximo começa a ${counted(gap, 'passo')}.`,
  },
  surroundings: {
    nearest: { human: 'Zumbis mais próximos', zombie: 'Humanos mais próximos' },
    bearing: (name, distance, dx, dy) =>
      `${name ? `${name}, ` : ''}${distance ? `a ${counted(distance, 'passo')}: ` : ''}${[dy && `${Math.abs(dy)} ao ${dy < 0 ? 'norte' : 'sul'}`, dx && `${Math.abs(dx)} a ${dx < 0 ? 'oeste' : 'leste'}`].filter(Boolean).join(' e ')}`,
    noEnemies: 'Não há inimigos no tabuleiro.',
    infect: 'Infecta',
    free: 'Livre',
    risks: { none: 'Seguro', some: 'Âmbar, pode haver mordida', high: 'Vermelho, ao lado de um zumbi' },
    walls: 'Paredes',
    way: (goal, steps) =>
      `Caminho até ${{ supply: 'o suprimento mais próximo', exit: 'a saída mais próxima', human: 'o humano mais próximo' }[goal]}, ${counted(steps, 'passo')}. Começa por`,
    or: ' ou ',
    progress: (taken, needed, escaped) =>
      `${taken < needed ? `Suprimentos: ${number(taken)} de ${number(needed)}. Saídas fechadas.` : 'Saídas abertas.'}${escaped > 0 ? ` ${counted(escaped, 'humano escapou', 'humanos escaparam')}.` : ''}`,
    blocked: 'Bloqueado',
  },
};
