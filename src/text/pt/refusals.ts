import type { refusals as english } from '../en/refusals.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

const forWhom = (per: 'person' | 'server'): string => (per === 'person' ? 'por pessoa' : 'neste servidor');

export const refusals: typeof english = {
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
    scheduled: 'Esta multidão está agendada, então só um moderador pode começá-la antes.',
    hostOnly: 'Só o anfitrião pode fazer isso.',
    hostOrModerator: 'Só o anfitrião ou um moderador pode parar um jogo.',
    started: 'Esse jogo já começou.',
    sideFull: 'Esse lado está cheio. Tente o outro.',
    authorOrModerator: 'Só quem criou o desafio, ou um moderador, pode encerrá-lo.',
    openElsewhere: 'Você já começou este enigma de novo. `/zombies tabuleiro` traz esse jogo para baixo.',
    notForCrowds:
      'Uma multidão sorteia os lados, e precisa de relógio. Tire `lado` e `dificuldade`, e dê um `ritmo` com tempo.',
    nobodyJoined: 'Ninguém entrou ainda.',
    noZombieFree:
      'A IA não tem nenhum zumbi novo para passar. Tente de novo depois que o próximo figurante for mordido.',
    notJoined: 'Você não está neste jogo. Aperte Entrar no tabuleiro.',
    escaped: 'Você escapou, então não tem mais jogadas.',
    moderatorsOnly:
      'Há tanta gente jogando que só um moderador pode parar este jogo. Você pode sair pela sua vista de perto.',
    noUndo: 'Em um desafio não dá para desfazer.',
    noTriesLeft: 'Você já usou todas as tentativas neste enigma. `/zombies jogar` tem um novo.',
    atParAlready: 'Você já resolveu este enigma no par, e nenhuma tentativa supera isso. `/zombies jogar` tem um novo.',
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
      `O limite é de ${number(most)} dicas ou níveis por minuto ${forWhom(per)}. Tente de novo daqui a pouco.`,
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
};
