import type { lobby as english } from '../en/lobby.js';
import { formatsFor } from '../format.js';

const { counted, duration } = formatsFor('pt');

export const lobby: typeof english = {
  start: {
    badSeed: 'Essa `semente` é grande demais. Use um número inteiro de até 15 algarismos.',
    threadFiltered: 'O filtro deste servidor bloqueou o nome do tópico, então o jogo fica aqui.',
    threadFailed: 'O Discord não respondeu quando pedi um tópico, então o jogo fica aqui.',
    fileOrPreset: 'Indique um arquivo em `config` ou um `modo`, não os dois.',
    badFile: (name) => `Não consigo começar ${name}:`,
    warnings: (name) => `O jogo começou, mas não pude usar tudo o que há em ${name}:`,
    download: {
      tooSlow: (name) => `O download de ${name} demorou demais. Tente de novo.`,
      gone: (name) => `O Discord não tem mais ${name}. Anexe-o de novo.`,
      unreachable: (name) => `Não consegui baixar ${name} do Discord. Tente de novo.`,
    },
    signpost: (host, game) => `${host} começou **${game}**.`,
    noThread:
      'Não consegui criar um tópico, então o jogo fica aqui. Tópicos precisam de um canal de texto de servidor e da permissão Criar tópicos públicos.',
  },
  lobby: {
    noHost: 'Escolha um lado. O anfitrião saiu, então quem entrar primeiro assume.',
    unseen:
      'O Discord mostra as minhas respostas aqui só para você. Um moderador pode lhe dar a permissão Usar aplicativos externos, ou me adicionar ao servidor. Os jogos solo funcionam assim mesmo.',
    invitation: (host) => `Escolha um lado. ${host} começa o jogo quando todos entrarem.`,
    alone: 'Ninguém mais pode entrar aqui, então escolha um lado e comece.',
    aims: {
      freeForAll: ({ supplies, bites, escapes }) =>
        `Escape (${escapes} pontos) ou morda uma pessoa (${bites}) para vencer, e pegue suprimentos (${supplies}) para subir no pódio.`,
      escape: 'Os humanos vencem chegando a uma saída aberta, e os zumbis, impedindo isso.',
      last: (turns) => `Os humanos vencem resistindo por ${counted(turns, 'turno')}, e os zumbis, mordendo todos.`,
    },
    nobodyYet: 'ninguém ainda',
    turnTime: (seconds) => (seconds === 0 ? 'Sem limite de tempo' : `${duration(seconds)} por jogada`),
    emptySide: { host: 'O anfitrião joga o lado vazio', ai: 'A IA joga o lado vazio' },
    closes: (when) => `Esta sala fecha ${when} se ninguém a usar.`,
  },
  panel: {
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
      push: 'empurra um caixote.',
      room: 'é seguro, e dá espaço.',
      wait: 'nenhum passo é melhor que esta casa.',
    },
  },
};
