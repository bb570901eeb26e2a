import type { arena as english } from '../en/arena.js';
import { formatsFor } from '../format.js';

const { counted } = formatsFor('pt');

export const arena: typeof english = {
  about: { tournament: 'classifica uma pasta de programas', starter: 'imprime um programa curto que joga' },
  flags: {
    humanProgram: 'deixa um programa mover os humanos',
    zombieProgram: 'deixa um programa mover os zumbis',
    timeLimit: 'milissegundos para a resposta de um programa; a primeira tem mais 10 segundos',
    config: 'joga este arquivo INI em vez dos tabuleiros usuais',
    games: 'quantos jogos cada participante faz de cada lado',
    threads: 'quantos participantes jogam ao mesmo tempo',
    wrap: 'executa os participantes por este comando, em vez do bubblewrap',
    trust: 'executa os participantes sem proteção',
    csv: 'escreve uma linha por participante',
    chart: 'desenha as pontuações e seus intervalos em PNG',
    gif: 'anima um jogo entre os dois melhores',
    logs: 'escreve o relatório de cada participante em uma pasta',
    language: 'a linguagem de programação',
  },
  title: 'Torneio',
  columns: { entry: 'Participante', rank: 'Posição', score: 'Pontuação', faults: 'Falhas' },
  caption: (games, seed) =>
    `${counted(games, 'jogo')} de cada lado, semente ${seed}. Quem não se distingue divide a posição.`,
  versus: (humans, zombies) => `${humans} foge de ${zombies}`,
  skipped:
    'Estes foram ignorados. Um participante é um arquivo .py, .js ou .c, ou uma pasta com “run” ou um arquivo principal, e o seu nome está em UTF-8.',
  noEntries: (folder) =>
    `${folder} não tem participantes. Um participante é um arquivo .py, .js ou .c, ou uma pasta com um “run” executável.`,
  noBubblewrap: (reason) =>
    `Os participantes são código alheio, e o bubblewrap não funciona aqui (${reason}). Instale o bubblewrap 0.7 ou mais novo, use --wrap com o comando de um contêiner, ou use --trust.`,
  badWrap: (reason) => `O comando de --wrap não funciona (${reason}).`,
  noTool: (tool, reason) => `Alguns participantes precisam de ${tool}, que não funciona onde eles rodam (${reason}).`,
  noFaults: 'Nenhuma falha.',
  lost: (moves) => `As falhas custaram ${counted(moves, 'jogada')}. A primeira:`,
  question: 'A pergunta foi:',
  causes: {
    malformed: (detail) => `Respondeu ${detail}. Uma resposta são dois números, cada um -1, 0 ou 1.`,
    extra: (detail) => `Escreveu mais do que a resposta: ${detail}. Escreva o resto em stderr.`,
    late: () => 'Não respondeu a tempo.',
    unflushed: () =>
      'A resposta só saiu quando o programa terminou. Termine cada resposta com uma quebra de linha e faça flush de stdout.',
    ended: (detail) => `Terminou (${detail}) sem responder. Deve continuar respondendo até a entrada acabar.`,
    slow: () => 'Gastou o seu tempo para toda a execução.',
    build: () => 'Não compilou.',
  },
};
