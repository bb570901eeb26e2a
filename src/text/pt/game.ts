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
        fall: `${agent} caiu em um buraco`,
        push: `${agent} empurrou um caixote para ${directions[direction]}`,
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
        guessed: `${biter ?? 'um zumbi'} adivinhou a casa`,
        ran: `${biter ?? 'um corredor'} veio correndo e mordeu`,
      };
      return `${victim} levou uma mordida no turno ${number(turn)}${cause ? `: ${how[cause]}` : `, de ${zombie}`}.`;
    },
    pieces: { pit: 'Buracos', crate: 'Caixotes', runner: 'Corredores' },
    pieceRules: {
      pit: 'Um zumbi que vai para um buraco cai nele e o tapa.',
      crate: 'Você pode empurrar um caixote para norte, leste, sul ou oeste. Os zumbis não.',
      runner: 'Um corredor dá dois passos para cada um dos seus.',
    },
    youPlayOn: 'Agora você joga como zumbi.',
    aiTakesOver: 'A IA assumiu o controle.',
    playsOn: 'Agora joga como zumbi.',
    unsafeStart: (wanted, gap) =>
      `Não há espaço para safestart=${wanted}, então o zumbi mais próximo começa a ${counted(gap, 'passo')}.`,
  },
  surroundings: {
    enemies: { human: 'Humano', zombie: 'Zumbi', runner: 'Corredor' },
    bearing: (name, distance, dx, dy) =>
      `${name ? `${name}: ` : ''}${[dy && `${counted(Math.abs(dy), 'casa')} ao ${dy < 0 ? 'norte' : 'sul'}`, dx && `${counted(Math.abs(dx), 'casa')} a ${dx < 0 ? 'oeste' : 'leste'}`].filter(Boolean).join(' e ')}${distance ? `, a ${counted(distance, 'passo')}` : ''}`,
    noEnemies: 'Não há inimigos no tabuleiro.',
    infect: 'Infecta',
    free: 'Livre',
    risks: { none: 'Seguro', some: 'Âmbar, pode haver mordida', high: 'Vermelho, ao alcance de um zumbi' },
    obstacles: { edge: 'Borda', wall: 'Paredes', exit: 'Saída', pit: 'Buracos', crate: 'Caixotes presos' },
    pushes: 'Empurra um caixote',
    way: (goal, steps) =>
      `Caminho até ${{ supply: 'o suprimento mais próximo', exit: 'a saída mais próxima', human: 'o humano mais próximo' }[goal]}, ${counted(steps, 'passo')}. Começa por`,
    or: ' ou ',
    progress: (taken, needed, escaped) =>
      `${taken < needed ? `Suprimentos: ${number(taken)} de ${number(needed)}. Saídas fechadas.` : 'Saídas abertas.'}${escaped > 0 ? ` ${counted(escaped, 'humano escapou', 'humanos escaparam')}.` : ''}`,
    blocked: 'Bloqueado',
  },
};
