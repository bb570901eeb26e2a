import type { puzzles as english } from '../en/puzzles.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const puzzles: typeof english = {
  puzzle: {
    buttons: {
      undo: 'Voltar',
      restart: 'De novo',
      review: 'Analisar',
      next: 'Novo enigma',
      solution: 'Ver a solução',
      remix: 'Remixar',
    },
    untitled: 'Enigma',
    moves: (moves) => counted(moves, 'jogada'),
    par: (par) => `par ${number(par)}`,
    left: (turns) => `${turns === 1 ? 'resta' : 'restam'} ${number(turns)}`,
    hopeless: 'este enigma não tem solução',
    parUnknown: 'grande demais para eu saber se tem solução',
    rule: 'Um zumbi anda reto até você, mesmo contra uma parede.',
    lesson: 'Deixe o zumbi preso atrás de uma parede, e então corra.',
    marks: '✕ fica ao alcance de um zumbi, e ⏺️ espera.',
    bystanders:
      'Os outros humanos só fogem, e não precisam sair. O zumbi persegue o mais próximo, e os mordidos perseguem você.',
    beforeMove: (move) => `Antes da jogada ${number(move)}`,
    noClock: 'Um enigma não tem relógio, então deixei o limite de tempo de fora.',
    changedByOptions: 'Com essa `dificuldade` a IA não é a clássica, então este jogo não é um enigma e não tem par.',
    winsIn: (moves) =>
      moves === 1 ? 'vence agora.' : `vence mais cedo, em ${counted(moves, 'jogada')} a partir daqui.`,
    goBack: (moves) => `Daqui não há como vencer. Volte ${counted(moves, 'jogada')}, e há um caminho.`,
    ideas: {
      pit: 'Leve um zumbi até o buraco marcado.',
      crate: 'Empurre o caixote marcado.',
      decoy: 'Deixe os zumbis pegarem o humano marcado.',
      wall: 'Deixe um zumbi preso no ponto marcado.',
      supply: 'Pegue primeiro o suprimento marcado.',
      prey: 'O humano marcado é o próximo a ser mordido.',
      exit: 'Vá para a saída marcada.',
    },
    markedAt: (x, y) => `Fica na coluna ${x}, linha ${y}.`,
    helped: 'Depois de uma dica ou de voltar, o máximo são duas estrelas. Voltar ao início zera isso.',
    needsOrder:
      'Aqui a ordem é sorteada, então é um jogo de sorte. Acrescente `order=fixed` para ter um enigma com par.',
    noMistake: {
      hopeless: 'Este enigma não tem solução, nem desde o início.',
      stillWinnable: 'Nada está perdido: ainda dá para vencer desta posição.',
      unknown: 'Este enigma tem posições demais para eu examinar, então não sei dizer.',
    },
    lostAt: (move) => `O jogo foi perdido na jogada ${number(move)}`,
    played: (direction) => `Depois de ${direction}, não havia mais como vencer.`,
    better: (direction, moves) => `${direction} teria vencido, em ${counted(moves, 'jogada')} no total.`,
    solution: (moves) => `Uma vitória mais curta, em ${counted(moves, 'jogada')}:`,
    solved: 'Resolvido',
    gotAway: 'Um humano escapou',
    wonIn: (moves) => `venceu em ${counted(moves, 'jogada')}`,
    forThreeStars: (par, helped) =>
      `Três estrelas pedem ${counted(par, 'jogada')}${helped ? ', sem dica e sem voltar' : ''}.`,
    replayNote: 'O jogo, jogada a jogada:',
  },
  challenge: {
    buttons: {
      play: 'Jogar em particular',
      practise: 'Treinar',
      close: 'Encerrar',
      closeNow: 'Encerrar para todos',
      nextTry: (attempt, tries) => `Tentar de novo (${attempt} de ${tries})`,
    },
    title: (title) => (title ? `Desafio: ${title}` : 'Desafio'),
    setBy: (name) => `Proposto por ${name}`,
    rules: (tries) => `${counted(tries, 'tentativa')}, sem desfazer`,
    attempt: (attempt, tries) => `tentativa ${attempt} de ${tries}`,
    unranked: 'fora do ranking',
    best: (moves, attempt) => `${counted(moves, 'jogada')}, na tentativa ${attempt}`,
    place: (rank, entrants) => `A sua melhor tentativa está em ${number(rank)}º lugar, de ${number(entrants)}`,
    nobody: { yet: 'Ninguém terminou uma tentativa ainda.', atAll: 'Ninguém terminou uma tentativa.' },
    solvedBy: (solvers, entrants, atPar) =>
      `Resolvido por ${number(solvers)} de ${number(entrants)}, e ${atPar}% fizeram o par.`,
    askClose: 'Ao encerrar, a classificação fica final e a solução é aberta. Não dá para desfazer.',
    closes: (when) => `Vence quem usar menos jogadas, e depois menos tentativas. Encerra em ${when}.`,
    closed: 'O desafio terminou, e esta classificação é a final.',
    opens: (when) => `As soluções e os jogos dos outros abrem em ${when}.`,
    practice: 'Esse desafio terminou, então isto é um treino, em público e podendo desfazer.',
    updatesOnPress: 'Não sou membro aqui, então esta tabela só se atualiza por 14 minutos depois de um toque nela.',
    notPosted:
      'O desafio está criado, mas o Discord não me deixou publicá-lo para todos aqui. Aperte Publicar de novo quando eu puder publicar.',
    costOfStopping: (left) =>
      `⚠️ Isto conta como uma tentativa, e você ficará ${left > 0 ? `com ${number(left)}` : 'sem nenhuma'}.`,
  },
  daily: {
    leaderboard: 'Enigma diário de hoje',
    season: 'Enigmas diários',
    dayBefore: 'No dia anterior:',
    title: (day) => `Enigma diário ${day}`,
    noPiece: 'Paredes',
    streak: (days) => counted(days, 'dia seguido', 'dias seguidos'),
    sharedWin: (name, moves, par) => `**${name}** venceu em ${counted(moves, 'jogada')} (par ${number(par)})`,
    sharedLoss: (name) => `**${name}** não conseguiu sair`,
    notShared:
      'O Discord mostra as minhas respostas aqui só para você, então ninguém mais viu. Você pode copiar o texto para a conversa.',
    invitation: 'Agora é você: `/zombies diário`',
  },
  create: {
    buttons: { edit: 'Editar', play: 'Jogar', publish: 'Publicar' },
    title: 'Desenhe um nível',
    label: 'Seu nível, uma fileira por linha',
    legend: 'H você, E saída, # parede, . chão, z zumbi, r corredor, O buraco, C caixote, * suprimento',
    example: 'Meu nível',
    winnable: (par) => `Tem solução, e o par é ${number(par)}. Só você o vê até publicar.`,
    published: 'Está publicado aqui como desafio, por uma semana.',
    unused: (keys) => `Não conheço estas chaves: ${keys}`,
    notDrawn: 'Esse enigma é grande demais para o formulário, ou não tem mapa desenhado.',
    faults: {
      players: 'Desenhe um mapa com exatamente um H, que é você. Para jogar de zumbi, desenhe um Z no lugar dele.',
      size: (side) => `Um nível tem no máximo ${side} por ${side} casas.`,
      noExit:
        'Desenhe uma saída, E. Ou acrescente uma linha como maxturns=10, para que o objetivo seja durar esse tempo.',
      wonAlready: 'Está vencido antes da primeira jogada. Desenhe alguém para morder, ou dê mais turnos.',
      tooLarge: 'Há posições demais para eu examinar. Use menos agentes e caixotes, ou menos chão livre.',
      tooFewTurns: (turns) => `Vencer leva ${counted(turns, 'jogada')}, então falta uma linha como maxturns=${turns}.`,
      outrun:
        'Não tem solução: algum humano sempre fica fora do seu alcance. Abra um caminho, ou dê a eles menos espaço.',
      bittenAtOnce: 'Não tem solução: toda primeira jogada acaba em mordida. Comece mais longe dos zumbis.',
      blocked: 'Não tem solução: o caminho está fechado, mesmo sem zumbis.',
      caught: 'Não tem solução: os zumbis sempre pegam você. Dê a eles uma parede para ficarem presos, ou um buraco.',
    },
  },
  campaign: {
    leaderboard: 'Campanha',
    heading: (chapter, won, levels) => `${chapter}: ${won} de ${levels} vencidos`,
    firstChapter: 'A última balsa',
    level: (level, title) => `Nível ${level}: ${title}`,
    complete: 'Você venceu todos os níveis deste capítulo.',
    replay: 'Jogar um nível de novo',
  },
};
