import type { discord as english } from '../en/discord.js';
import { formatsFor } from '../format.js';

const { number, counted, duration } = formatsFor('pt');

const forWhom = (per: 'person' | 'server'): string => (per === 'person' ? 'por pessoa' : 'neste servidor');

export const discord: typeof english = {
  buttons: {
    resign: 'Desistir',
    resume: 'Retomar',
    handOver: 'Deixar a IA jogar no lugar',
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
    tryAgain: 'Jogar de novo',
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
    advice: {
      human: (turns) =>
        `Você está no dourado. Evite as casas vermelhas${turns < 100 ? ` por ${counted(turns, 'turno')}` : ''}.`,
      zombie: (turns) => `Você está no dourado. Infecte todos${turns < 100 ? ` em ${counted(turns, 'turno')}` : ''}.`,
    },
    arrows: { human: 'Seta cinza está bloqueada.', zombie: 'Seta vermelha infecta, e cinza está bloqueada.' },
    playedLater: 'Outros podem agir antes da sua jogada.',
    notAMember:
      'Não sou membro daqui, então não envio avisos, e os relógios param 14 minutos após o último toque. Para ter os dois, jogue em um servidor que me adicionou como bot. Em um tópico privado, mencione-me para me adicionar.',
    waitsForPress: 'Os relógios pararam, pois não sou membro daqui. O próximo toque retoma o jogo.',
    timedOut:
      'O Discord está recusando as minhas mensagens aqui, talvez porque estou de castigo. O relógio está parado, e vou tentar de novo sozinho.',
    noUploads: 'O Discord limitou os envios neste servidor, então por enquanto não posso mandar imagens nem arquivos.',
    formerPlayer: 'Um ex-jogador',
    andMore: (count) => `mais ${number(count)}`,
    yourMove: (person, agent) => `${person}, é a sua vez (${agent})`,
    everyonePicks: 'Todos, escolham a jogada',
    waitingFor: (people) => `É a vez de ${people}.`,
    deadline: (when) => `A IA joga no seu lugar ${when}.`,
    adviceAtOnce: 'Um humano vence se resistir até o fim. As escolhas são secretas e saem em ordem aleatória.',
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
      `Desde ${turn === 0 ? 'o início' : `a sua jogada no turno ${turn}`}: ${infected === 0 ? 'ninguém foi infectado' : `${counted(infected, 'infectado')} (${names.join(', ')}${infected > names.length ? ', …' : ''})`}${missed > 0 ? `, e a IA fez ${counted(missed, 'jogada')} por você` : ''}.`,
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
    turnTime: (seconds) => (seconds === 0 ? 'Sem limite de tempo' : `${duration(seconds)} por jogada`),
    emptySide: { host: 'O anfitrião joga o lado vazio', ai: 'A IA joga o lado vazio' },
    closes: (when) => `Esta sala fecha ${when} se ninguém a usar.`,
  },
  panel: {
    resigned: 'Você desistiu, e a IA fica no seu lugar. Pode voltar até o jogo terminar.',
    yourMove: (agent) => `É a sua vez, com ${agent}`,
    youAre: (agent) => `Você é ${agent}`,
    picked: (direction) => `Você escolheu ${direction}. Pode mudar até todos estarem prontos.`,
    left: 'Você saiu, e a IA fica no seu lugar até você voltar.',
    gameId: (id) => `Jogo ${id}`,
    reasons: {
      infect: 'há um humano ao alcance.',
      chase: 'mantenha o humano mais próximo em fuga.',
      cutOff: 'corte a rota de fuga.',
      escape: 'assim você sai do alcance.',
      cornered: 'nenhum lugar é seguro, e este é o menos ruim.',
      room: 'há mais espaço desse lado.',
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
      resigned: 'perdeu por desistência',
      leftEarly: 'saiu antes',
      wonByResignation: 'venceu, pois o outro lado desistiu',
    },
    result: (result, score, ranked) => `${result} · ${counted(score, 'ponto')}${ranked ? '' : ' (fora do ranking)'}`,
    notCounted:
      'Não conta para ninguém. Um jogo conta depois de três jogadas de cada pessoa, a menos que seja encerrado de fora.',
    reasons: {
      stopped: 'Interrompido',
      idle: 'Fechado após 30 dias parado',
      unused: 'Fechado, pois ninguém o começou',
      channelGone: 'Fechado, pois o canal não existe mais',
      unseenLobby: 'Fechado, pois ninguém mais pode vê-lo para entrar',
      actionLimit: 'Encerrado no limite de ações guardadas',
    },
    bite: (zombie, victim, turn) => `${zombie} pegou ${victim} no turno ${number(turn)}`,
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
    soloOnly: 'As dicas são para jogos solo.',
    locked: 'Esse nível está bloqueado. Vença primeiro o anterior.',
  },
  limits: {
    openGames: (most, per) =>
      `O limite é de ${counted(most, 'jogo aberto', 'jogos abertos')} ${forWhom(per)}. Termine um, ou encerre um com \`/zombies parar\`.`,
    starts: (most, per) =>
      `O limite é de ${counted(most, 'jogo novo', 'jogos novos')} por minuto ${forWhom(per)}. Tente de novo em breve.`,
    exports: (most, per) =>
      `O limite é de ${number(most)} GIFs ou exportações por minuto ${forWhom(per)}. Tente de novo em breve.`,
  },
  errors: {
    notSaved:
      'Não consegui salvar agora, porque o meu banco de dados está cheio ou ocupado. Nada mudou. Tente de novo em instantes.',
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
    stopResigns: '⚠️ Parar agora é desistir, e você perde.',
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
    secret: 'Os jogos diários dos outros ficam ocultos até o dia terminar, à meia-noite UTC.',
    seedHidden: 'A semente fica oculta até o jogo terminar ou, no jogo diário, até o dia terminar.',
    iniNote: 'Este arquivo tem a semente do jogo, e por isso começa o mesmo tabuleiro de novo.',
    replayNote: 'O replay, e a evolução dos dois lados:',
    gifTooBig: 'Nenhum GIF deste jogo cabe no limite de tamanho de arquivo.',
    csvNote: (rows, cut) =>
      cut
        ? `Os ${number(rows)} resultados mais recentes daqui:`
        : `Todos os resultados daqui, em ${counted(rows, 'linha')}:`,
  },
  campaign: {
    leaderboard: 'Campanha',
    heading: (won, levels) => `Campanha: ${won} de ${levels} vencidos`,
    level: (level, title) => `Nível ${level}: ${title}`,
    complete: 'Você venceu todos os níveis.',
    replay: 'Jogar um nível de novo',
  },
  daily: {
    costOfStopping: '⚠️ Esta é a sua única tentativa de hoje que vale para o ranking.',
    leaderboard: 'Jogo diário de hoje',
    title: (day) => `Jogo diário ${day}`,
    streak: (days) => counted(days, 'dia seguido', 'dias seguidos'),
    shared: (name, alive, turns, score) =>
      `**${name}** resistiu ${alive} de ${turns} turnos · ${counted(score, 'ponto')}`,
    notShared:
      'O Discord mostra as minhas respostas aqui só para você, então ninguém mais viu. Você pode copiar o texto para a conversa.',
    invitation: 'Agora é você: `/zombies diário`',
    practice: 'Você já fez a sua tentativa de hoje, então esta é treino e não conta.',
  },
  leaderboard: {
    blankNickname: 'Esse apelido ficaria invisível. Use pelo menos uma letra, um algarismo ou um símbolo.',
    nicknameTaken: 'Alguém aqui já tem esse nome. Escolha outro.',
    versus: 'Vitórias contra pessoas',
    points: (points) => counted(points, 'ponto'),
    wins: (wins) => counted(wins, 'vitória'),
    empty: 'Ninguém tem ainda um jogo neste ranking.',
    record: (name, { played, won, best }) =>
      `${name}, em todos os modos: ${counted(played, 'jogo')}, ${counted(won, 'vitória')}, melhor pontuação ${number(best)}`,
    nicknameField: 'Apelido (vazio usa o nome do Discord)',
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
      'Isto apaga o seu id, nomes, pontuações, progresso e jogos por DM, e tira você dos jogos abertos. Os jogos com outras pessoas ficam, com “um ex-jogador” no seu lugar. Não é possível desfazer. Se o bot roda em várias máquinas, repita em cada servidor, ou peça ao administrador.',
    done: (games) => `Pronto. Os seus dados foram apagados de ${counted(games, 'jogo')}.`,
  },
};
