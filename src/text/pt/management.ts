import type { management as english } from '../en/management.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const management: typeof english = {
  manage: {
    confirmStop: (game, players) => `Parar **${game}** (${players})? Não será possível retomá-lo.`,
    stopResigns: '⚠️ Parar agora é desistir, e você perde.',
    stopAborts: 'Não entrará em nenhum registro, pois ainda não fizeram três jogadas cada um.',
    notStopped: 'O jogo continua.',
    noGame: 'Não há jogo aberto aqui. `/zombies jogar` começa um.',
    stopped: (game) => `**${game}** foi interrompido. Ele continua em \`/zombies histórico\`.`,
    whichToStop: 'Qual jogo devo parar?',
  },
  history: {
    hostedBy: (name) => `Criado por ${name}`,
    heading: (page, player) => `Jogos${player ? ` de ${player}` : ''}${page > 1 ? `, página ${page}` : ''}`,
    empty: 'Ainda não há jogos. `/zombies jogar` começa um.',
    choose: 'Escolha um jogo',
    yourMove: 'Sua vez',
    noPlayers: 'Sem jogadores',
    inLobby: 'Na sala de espera',
    inPlay: 'Em jogo',
    damaged: (id) => `O jogo ${id} está danificado`,
    start: 'O início',
    otherActions: (count) => `${counted(count, 'outra ação', 'outras ações')} neste turno`,
    notBegun: 'Esse jogo não começou, então não tem turnos. `/zombies tabuleiro` mostra uma sala aberta.',
    noSuchTurn: (last) => `Indique um turno de 0 a ${last}.`,
    turnField: (last) => `Turno (0 a ${last})`,
    secret: (when) =>
      `Este tabuleiro está em um desafio aberto. As soluções, as dicas, o arquivo e os jogos dos outros abrem em ${when}.`,
    privateBoard: 'Esse tabuleiro é particular, e só quem o joga pode vê-lo.',
    seedHidden: 'A semente fica oculta até o jogo terminar.',
    iniNote: 'Este arquivo tem a semente do jogo, e por isso começa o mesmo tabuleiro de novo.',
    replayNote: 'O replay, e a evolução dos dois lados:',
    gifTooBig: 'Nenhum GIF deste jogo cabe no limite de tamanho de arquivo.',
    csvNote: (rows, cut) =>
      cut
        ? `Os ${number(rows)} resultados mais recentes daqui:`
        : `Todos os resultados daqui, em ${counted(rows, 'linha')}:`,
  },
  settings: {
    lapsed:
      'Os canais a que este jogo estava limitado foram apagados, então agora ele vale em todos. `/zombies configurar` define um novo limite.',
    heading: 'Configurações deste servidor',
    summary: (channels) =>
      `É possível jogar em ${channels || 'qualquer canal'}. Os novos tabuleiros usam o idioma abaixo.`,
    anyChannel: 'Qualquer canal',
    serverLanguage: 'O idioma do próprio servidor',
    moderatorsOnly:
      'As configurações são de um servidor, e exigem nele a permissão Gerenciar mensagens ou Gerenciar servidor.',
    notHere: (channels) => `Os moderadores limitaram este jogo a ${channels}.`,
  },
  forget: {
    warning:
      'Isto apaga o seu id, nomes, pontuações, progresso e jogos por DM, e tira você dos jogos abertos. Os jogos com outras pessoas ficam, com “um ex-jogador” no seu lugar. Não é possível desfazer. Se o administrador do bot mantém vários bancos de dados, repita em cada servidor, ou peça a ele.',
    done: (games) => `Pronto. Os seus dados foram apagados de ${counted(games, 'jogo')}.`,
  },
};
