import type { solver as english } from '../en/solver.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const solver: typeof english = {
  about: {
    solve: 'encontra o par de um quebra-cabeça e a vitória mais curta',
    generate: 'imprime um novo quebra-cabeça como arquivo INI',
  },
  flags: {
    limit: 'o máximo de passos da busca',
    difficulty: 'a dificuldade do quebra-cabeça',
    piece: 'uma peça que deve fazer diferença',
    seed: 'a mesma semente dá o mesmo quebra-cabeça',
  },
  noPuzzle:
    'Isto não é um quebra-cabeça, então não pode ser resolvido. Um quebra-cabeça tem um jogador, ordem fixa e IAs clássicas.',
  flaws: {
    players: 'Desenhe exatamente um H ou Z, ou ajuste nhplayers e nzplayers para que somem 1.',
    order: 'Use order=fixed.',
    zombieai: 'Use zombieai=classic, ou tire essa chave.',
    humanai: 'Use humanai=classic, ou tire essa chave.',
  },
  seed: (seed) => `O início depende da semente. Esta resposta vale para seed=${seed}.`,
  par: (par) => `Dá para vencer. O par é de ${counted(par, 'jogada')}.`,
  hopeless: (maxturns) => `Não dá para vencer: nenhuma sequência de jogadas vence com maxturns=${maxturns}.`,
  unknown: (limit) =>
    `Não foi possível saber: a busca chegou ao limite de ${number(limit)} passos. Aumente --limit, ou use menos agentes, menos turnos ou um tabuleiro menor.`,
};
