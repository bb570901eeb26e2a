import type { discord as english } from '../en/discord.js';
import { formatsFor } from '../format.js';

const { number, counted, duration } = formatsFor('pt');

const forWhom = (per: 'person' | 'server'): string => (per === 'person' ? 'por pessoa' : 'neste servidor');

export const discord: typeof english = {
  buttons: {
    resign: 'Sair e perder',
    resume: 'Retomar',
    handOver: 'Deixar a IA jogar no lugar',
    thisSeason: 'Esta temporada',
    record: 'Meus resultados',
    post: 'Publicar no canal',
    goBack: 'Voltar',
    earlier: 'Anterior',
    later: 'Seguinte',
    wholeBoard: 'Tabuleiro inteiro',
    more: 'Mais',
    next: 'Próximo turno',
    play: 'Continuar',
    pause: 'Pausar',
    skip: 'Ir para o fim',
    back: 'Voltei',
    join: { humans: 'Ser humano', zombies: 'Ser zumbi' },
    start: 'Começar',
    leave: 'Sair',
    hint: 'Dica',
    hintUnranks: 'Dica (sai do ranking)',
    refresh: 'Atualizar',
    repost: 'Trazer tabuleiro',
    repostBrief: 'Trazer',
    stopBrief: 'Parar',
    text: 'Modo texto',
    pictures: 'Modo imagem',
    pingsOff: 'Desligar avisos',
    pingsOn: 'Ligar avisos',
    stop: 'Parar o jogo',
    keepPlaying: 'Seguir jogando',
    myMove: 'Jogar agora',
    rematch: 'Revanche',
    swap: 'Trocar de lado',
    replay: 'Replay em GIF',
    turns: 'Turno a turno',
    share: 'Compartilhar',
    nextLevel: 'Próximo nível',
    playLevel: (level) => `Jogar o nível ${level}`,
    newer: 'Mais novos',
    older: 'Mais antigos',
    goTo: 'Ir para o turno',
    ini: 'Arquivo INI',
    allGames: 'Todos os jogos',
    csv: 'Exportar CSV',
    nickname: 'Definir apelido',
    forget: 'Apagar os meus dados',
  },
  board: {
    goals: {
      humans: (turns) => `Continue humano ${turns < 100 ? `por ${counted(turns, 'turno')}` : 'até o fim'}.`,
      zombies: (turns) => `Infecte todos${turns < 100 ? ` em ${counted(turns, 'turno')}` : ''}.`,
      supplies: (left, more) => `Pegue ${more ? 'mais ' : ''}${counted(left, 'suprimento')} e chegue a uma saída.`,
      exit: 'Chegue a uma saída.',
      guard: 'Não deixe nenhum humano chegar a uma saída.',
      tooLate: 'Um humano escapou, então jogue pelos pontos: cada infecção conta.',
      turned: 'Como zumbi, você pontua a cada infecção.',
    },
    onGold: 'Você está no dourado.',
    marks: {
      human: '✕ fica ao lado de um zumbi, ! arrisca uma mordida, e seta azul é segura.',
      zombie: 'Seta vermelha infecta, e cinza está bloqueada.',
    },
    sharedPad: 'Estes botões não mostram o perigo, mas os seus, em Mais, mostram.',
    secretPicks: 'As escolhas são secretas.',
    somebody: { human: 'um humano', zombie: 'um zumbi' },
    escaped: (names) => `Quem escapou: ${names}`,
    escapedCount: (count) => counted(count, 'escapou', 'escaparam'),
    playedLater: 'Outros podem agir antes da sua jogada.',
    notAMember:
      'Não sou membro daqui, então não envio avisos, e os relógios param 14 minutos após o último toque. Para ter os dois, jogue em um servidor que me adicionou como bot. Em um tópico privado, mencione-me para me adicionar.',
    waitsForPress: 'Os relógios pararam, pois não sou membro daqui. O próximo toque retoma o jogo.',
    timedOut:
      'O Discord está recusando as minhas mensagens aqui, talvez porque estou de castigo. O relógio está parado, e vou tentar de novo sozinho.',
    noUploads: 'O Discord limitou os envios neste servidor, então por enquanto não posso mandar imagens nem arquivos.',
    formerPlayer: 'Um ex-jogador',
    andMore: (count) => `mais ${number(count)}`,
    yourMove: (person, agent) => `${person}, é a sua vez${agent ? ` (${agent})` : ''}`,
    everyonePicks: 'Todos, escolham a jogada',
    waitingFor: (people) => `É a vez de ${people}.`,
    deadline: (when) => `A IA joga no seu lugar ${when}.`,
    wordsInPanel: 'Aperte Mais para saber o que há à sua volta.',
    postedApart: 'O jogo está aberto. Se o tabuleiro não aparecer, `/zombies tabuleiro` o publica.',
    wholeBoard: 'O tabuleiro inteiro:',
    deserted: 'Em pausa, pois ninguém está jogando. Aperte “Voltei” para continuar.',
    drive: {
      paused: 'Jogo automático, em pausa.',
      playing: 'Jogo automático, em andamento.',
      skipping: 'Indo para o fim…',
    },
    notes: {
      timeout: (name) => `O tempo de ${name} acabou, e a IA jogou`,
      away: (name) => `${name} perdeu três jogadas, e a IA fica no lugar`,
      handedOver: (name) => `${name} deixou o jogo esperando, e a IA fica no lugar`,
      left: (name) => `${name} saiu, e a IA fica no lugar`,
      back: (name) => `${name} voltou`,
    },
    recap: (turn, infected, names, missed) =>
      `Desde ${turn === 0 ? 'o início' : `a sua jogada no turno ${turn}`}: ${infected === 0 ? 'ninguém foi infectado' : `${counted(infected, 'infectado')}${names.length > 0 ? ` (${names.join(', ')}${infected > names.length ? ', …' : ''})` : ''}`}${missed > 0 ? `, e a IA fez ${counted(missed, 'jogada')} por você` : ''}.`,
    permissions: {
      view: 'Ver canal',
      send: 'Enviar mensagens',
      sendInThreads: 'Enviar mensagens em tópicos',
      attach: 'Anexar arquivos',
      unlocked: 'um tópico destrancado',
    },
    blocked: (missing) => `O relógio está parado até um moderador me dar isto aqui: ${missing}.`,
    noPictures: (missing) => `Não posso enviar imagens nem arquivos aqui sem a permissão ${missing}.`,
    elsewhere: (channel) => `Esse jogo está em ${channel}. Só quem joga pode movê-lo, e só enquanto está aberto.`,
  },
  lobby: {
    noHost: 'Escolha um lado. O anfitrião saiu, então quem entrar primeiro assume.',
    unseen:
      'O Discord mostra as minhas respostas aqui só para você. Um moderador pode lhe dar a permissão Usar aplicativos externos, ou me adicionar ao servidor. Os jogos solo funcionam assim mesmo.',
    invitation: (host) => `Escolha um lado. ${host} começa o jogo quando todos entrarem.`,
    nobodyYet: 'ninguém ainda',
    settings: ({ xdim, ydim, nzombies, nhumans, maxturns, moves }) =>
      `${xdim}×${ydim} · ${counted(nzombies, 'zumbi')} · ${counted(nhumans, 'humano')} · ${counted(maxturns, 'turno')} · jogadas ${moves === 'atonce' ? 'simultâneas' : 'alternadas'}`,
    ground: ({ walls, supplies, needed, exits, closed, fixed }) =>
      [
        walls && 'paredes',
        closed && 'bordas fechadas',
        needed > 0 &&
          `${counted(supplies, 'suprimento')}${needed < supplies ? ` (${counted(needed, 'necessário')})` : ''}`,
        exits > 0 && counted(exits, 'saída'),
        fixed && 'humanos jogam primeiro',
      ].flatMap((fact) => fact || []),
    turnTime: (seconds) => (seconds === 0 ? 'Sem limite de tempo' : `${duration(seconds)} por jogada`),
    emptySide: { host: 'O anfitrião joga o lado vazio', ai: 'A IA joga o lado vazio' },
    closes: (when) => `Esta sala fecha ${when} se ninguém a usar.`,
  },
  panel: {
    resigned: 'Você saiu, e a IA fica no seu lugar. Se não voltar antes do fim, você perde.',
    escaped: 'Você escapou e venceu. Os outros seguem jogando.',
    yourMove: (agent) => `É a sua vez${agent ? `, com ${agent}` : ''}`,
    youAre: (agent) => `Você é ${agent}`,
    picked: (direction) => `Você escolheu ${direction}. Pode mudar até todos estarem prontos.`,
    left: 'Você saiu, e a IA fica no seu lugar até você voltar.',
    gameId: (id) => `Jogo ${id}`,
    reasons: {
      infect: 'há um humano ao alcance.',
      chase: 'mantenha o humano mais próximo em fuga.',
      cutOff: 'corte a rota de fuga.',
      escape: 'assim você sai do alcance.',
      cornered: 'todo passo arrisca uma mordida, e nenhum menos que este.',
      gamble: 'arrisca uma mordida, ao contrário de um passo seguro, mas pode render uma posição melhor.',
      supply: 'pegue o suprimento.',
      toSupply: 'é seguro, e leva a um suprimento.',
      exit: 'fuja pela saída.',
      toExit: 'é seguro, e leva a uma saída.',
      room: 'é seguro, e dá espaço.',
      wait: 'nenhum passo é melhor que esta casa.',
    },
  },
  ping: {
    overdue: (people, game) =>
      `${people}, ainda é a sua vez em **${game}**. Os outros já podem passar o seu lugar para a IA.`,
    call: (people, game) => `${people}, é a sua vez em **${game}**.`,
    lastCall: (people, game) => `${people}, o tempo está acabando em **${game}**.`,
  },
  ending: {
    stoppedBy: (name) => `Interrompido por ${name}`,
    results: {
      won: 'venceu',
      lost: 'perdeu',
      resigned: 'perdeu por ter saído',
      leftEarly: 'saiu antes',
      wonByResignation: 'venceu, pois o outro lado saiu',
    },
    result: (result, score, ranked) => `${result} · ${counted(score, 'ponto')}${ranked ? '' : ' (fora do ranking)'}`,
    notCounted:
      'Não conta para ninguém. Um jogo conta depois de três jogadas ou da fuga de cada pessoa, a menos que seja encerrado de fora.',
    reasons: {
      stopped: 'Interrompido',
      idle: 'Fechado após 30 dias parado',
      unused: 'Fechado, pois ninguém o começou',
      channelGone: 'Fechado, pois o canal não existe mais',
      unseenLobby: 'Fechado, pois ninguém mais pode vê-lo para entrar',
      challenged: 'Agora é um desafio, para jogar em particular',
      actionLimit: 'Encerrado no limite de ações guardadas',
    },
    out: {
      bitten: (turn) => `Mordida no turno ${number(turn)}`,
      escaped: (turn) => `Fuga no turno ${number(turn)}`,
    },
    bite: (victim, zombie, turn) => `${victim} caiu diante de ${zombie} no turno ${number(turn)}`,
    onTurn: (name, turn) => `${name} no turno ${number(turn)}`,
    carried: (name, count) => `Mais suprimentos: ${name}, com ${number(count)}`,
    lasted: (names, turns) => `Quem mais resistiu, ${counted(turns, 'turno')}: ${names}`,
    hungriest: (zombie, count) => `Mais infecções: ${zombie}, com ${number(count)}`,
    rematchOn: 'A revanche já começou.',
  },
  refusals: {
    lobbyFull: 'Todos os lugares estão ocupados. Você pode assistir, ou começar outro jogo com `/zombies jogar`.',
    emptySide: 'Esse lado não tem agentes neste arquivo. Escolha o outro `lado`, ou aumente `nzombies` ou `nhumans`.',
    tooSoon: 'Um lugar só pode passar para a IA depois de deixar os outros esperando por uma hora.',
    noSuchLevel: 'Esse nível não existe. `/zombies campanha` lista os níveis.',
    notFound: 'Esse jogo não foi encontrado aqui. `/zombies histórico` lista os jogos deste servidor.',
    damaged:
      'Os dados deste jogo estão danificados, e ele não pode continuar. Eles foram mantidos, e o administrador do bot pode restaurá-los de um backup.',
    ended: 'Esse jogo terminou. `/zombies jogar` começa outro.',
    stale: 'O jogo avançou desde que esse botão apareceu, então nada mudou.',
    late: 'Tarde demais: o tempo acabou, e a IA fez essa jogada.',
    already: 'Isso já foi feito, então nada mudou.',
    picked: 'Você já escolheu isso. Aperte outra seta para mudar.',
    notYourMove: 'Não é a sua vez.',
    notPlaying: 'Você não está neste jogo. `/zombies jogar` começa o seu.',
    absent: 'A IA está no seu lugar. Aperte “Voltei” para retomá-lo.',
    hostOnly: 'Só o anfitrião pode fazer isso.',
    hostOrModerator: 'Só o anfitrião ou um moderador pode parar um jogo.',
    started: 'Esse jogo já começou.',
    sideFull: 'Esse lado está cheio. Tente o outro.',
    bundledLevel:
      'Esse é um dos níveis do próprio jogo, que ficam abertos a todos. Mude o mapa para fazer dele um desafio.',
    notForCrowds:
      'Uma multidão sorteia os lados, e precisa de relógio. Tire `lado` e `dificuldade`, e dê um `ritmo` com tempo.',
    nobodyJoined: 'Ninguém entrou ainda.',
    noZombieFree: 'A IA não tem mais zumbis para passar. Tente de novo depois que o próximo figurante for mordido.',
    notJoined: 'Você não está neste jogo. Aperte Entrar no tabuleiro.',
    escaped: 'Você escapou, então não tem mais jogadas.',
    moderatorsOnly:
      'Há tanta gente jogando que só um moderador pode parar este jogo. Você pode sair pela sua vista de perto.',
    noUndo: 'Em um desafio não dá para desfazer.',
    noTriesLeft: 'Você já usou todas as tentativas neste enigma. `/zombies jogar` tem um novo.',
    atParAlready: 'Você já resolveu este enigma no par, e nenhuma tentativa supera isso. `/zombies jogar` tem um novo.',
    underChallenge:
      'Esse tabuleiro está em um desafio aberto aqui, então só pode ser jogado em particular, pela mensagem do desafio.',
    noRoomForLarge:
      'Os jogos daqui já usaram metade do espaço de armazenamento, e o resto fica para os jogos comuns. Por isso um jogo grande não pode começar, e um grande ou muito longo não pode avançar sozinho. Jogue um menor ou peça mais espaço a quem mantém o bot. Nada foi apagado.',
    noRoomForAutomatic:
      'Os jogos daqui quase encheram o espaço de armazenamento, então nenhum pode avançar sozinho. Você ainda pode jogar manualmente ou pedir mais espaço a quem mantém o bot. Nada foi apagado.',
    noRoom:
      'Os jogos daqui encheram o espaço de armazenamento, então nenhum jogo novo pode começar e nenhum pode avançar sozinho. Os jogos abertos podem ser terminados manualmente, e nada foi apagado. Peça mais espaço a quem mantém o bot.',
    tooManyChallenges: 'Há desafios abertos demais, seus ou deste servidor. Tente de novo quando um terminar.',
    notForPuzzles:
      'Fuga é um enigma para um humano, sem relógio. Tire `lado` e `ritmo`, ou escolha Sobreviver ou Caçada.',
    soloOnly: 'As dicas são para jogos solo.',
    locked: 'Esse nível está bloqueado. Vença primeiro o anterior.',
  },
  limits: {
    openGames: (most, per) =>
      `O limite é de ${counted(most, 'jogo aberto', 'jogos abertos')} ${forWhom(per)}. Termine um, ou encerre um com \`/zombies parar\`.`,
    starts: (most, per) =>
      `O limite é de ${counted(most, 'jogo novo', 'jogos novos')} por minuto ${forWhom(per)}. Tente de novo em breve.`,
    solves: (most, per) =>
      `O limite é de ${number(most)} dicas ou arquivos de enigma por minuto ${forWhom(per)}. Tente de novo daqui a pouco.`,
    exports: (most, per) =>
      `O limite é de ${number(most)} GIFs ou exportações por minuto ${forWhom(per)}. Tente de novo em breve.`,
  },
  errors: {
    notSaved:
      'Não consegui salvar agora, porque o meu banco de dados está cheio ou ocupado. Nada mudou. Tente de novo em instantes.',
    databaseAway:
      'Não consigo acessar o meu banco de dados agora, então isso não teve efeito. Nenhum relógio corre até ele voltar. Tente de novo em instantes.',
    maybeSaved:
      'Perdi o meu banco de dados enquanto cuidava disso, e não sei se isso valeu. Confira em instantes, e repita se não valeu.',
    busy: 'Tenho trabalho demais na fila. Tente de novo em instantes.',
    unexpected: 'Algo deu errado do meu lado. O seu jogo está a salvo: `/zombies tabuleiro` mostra como ele está.',
    unknownControl: 'Não conheço esse controle. `/zombies tabuleiro` publica um tabuleiro novo.',
  },
  start: {
    badSeed: 'Essa `semente` é grande demais. Use um número inteiro de até 15 algarismos.',
    threadFiltered: 'O filtro deste servidor bloqueou o nome do tópico, então o jogo fica aqui.',
    threadFailed: 'O Discord não respondeu quando pedi um tópico, então o jogo fica aqui.',
    fileOrPreset: 'Indique um arquivo em `config` ou um `modo`, não os dois.',
    badFile: (name) => `Não consigo começar ${name}:`,
    warnings: (name) => `O jogo começou, mas não pude usar tudo o que há em ${name}:`,
    download: {
      tooBig: (name, bytes) =>
        `${name} é grande demais: o limite é ${number(bytes / 1024)} KB. Um arquivo INI só precisa de algumas linhas.`,
      tooSlow: (name) => `O download de ${name} demorou demais. Tente de novo.`,
      gone: (name) => `O Discord não tem mais ${name}. Anexe-o de novo.`,
      unreachable: (name) => `Não consegui baixar ${name} do Discord. Tente de novo.`,
    },
    signpost: (host, game) => `${host} começou **${game}**.`,
    noThread:
      'Não consegui criar um tópico, então o jogo fica aqui. Tópicos precisam de um canal de texto de servidor e da permissão Criar tópicos públicos.',
  },
  manage: {
    confirmStop: (game, players) => `Parar **${game}** (${players})? Não será possível retomá-lo.`,
    stopResigns: '⚠️ Parar agora é sair do jogo, e você perde.',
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
    privateBoard: 'Esse tabuleiro é uma tentativa particular de alguém, e só essa pessoa pode vê-lo.',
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
