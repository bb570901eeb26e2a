import type { community as english } from '../en/community.js';
import { formatsFor } from '../format.js';

const { number, counted, month, weekday } = formatsFor('pt');

const rating = (value: number, provisional: boolean): string => `${number(value)}${provisional ? ' (provisório)' : ''}`;

export const community: typeof english = {
  crowd: {
    buttons: {
      join: 'Entrar',
      joinLate: 'Entrar como zumbi',
      hurry: 'Começar já',
      closeUp: 'Minha vista',
      result: 'Meu resultado',
      again: 'Novo surto',
    },
    joined: (people, most) => `${number(people)} de ${number(most)} na sala`,
    starts: (when) => `Começa ${when}.`,
    youAreIn: (when) =>
      `Você entrou. Começa ${when}, e esta mensagem vai virar a sua vista de perto. Se não virar, o tabuleiro terá um botão para isso.`,
    tied: (people) => `Mais ${number(people)} no empate.`,
    place: (rank, people) => `Você ficou na posição ${number(rank)} de ${number(people)}.`,
    leftLobby: 'Você saiu da sala.',
    counts: (humans, zombies, escaped) => `🧍 ${number(humans)} · 🧟 ${number(zombies)} · 🚪 ${number(escaped)}`,
    bitten: (names) => `Mordidos: ${names}`,
    bitBy: (victim, zombie) => `${victim} por ${zombie}`,
    bystanders: (count) => counted(count, 'figurante'),
    howToPlay: 'Todos escolhem ao mesmo tempo, aqui ou na sua vista de perto, que mostra o perigo.',
    zombie: 'Você é um zumbi.',
    turned: (zombie, turn) => `Você caiu diante de ${zombie} no turno ${number(turn)}.`,
    way: (goal, steps) =>
      `${{ supply: 'Suprimento mais próximo', exit: 'Saída mais próxima', human: 'Humano mais próximo' }[goal]}, ${counted(steps, 'passo')}:`,
    picked: (direction) => `${direction}. Ainda dá para mudar.`,
    away: 'A IA está jogando por você. Aperte uma seta para voltar.',
    tooLate: 'Aquele turno já tinha terminado. Escolha de novo, para este.',
    gather: (left) => `Juntos, achem mais ${counted(left, 'suprimento')} para abrir as saídas.`,
    risky: 'há risco de mordida',
    over: 'O surto terminou',
    callBegun: (role: string): string => `${role}, o surto desta semana começou.`,
    callClosed: (role: string): string => `${role}, o surto desta semana foi cancelado.`,
    call: (role, when) => `${role}, o surto desta semana começa ${when}. Apertem Entrar no tabuleiro.`,
    film: 'O surto, do começo ao fim.',
  },
  schedule: {
    buttons: { zone: 'Fuso horário', daily: 'Enigma diário', crowd: 'Multidão semanal', off: 'Desligar' },
    menus: {
      channel: 'Escolha um canal',
      weekday: 'Dia da semana',
      hour: 'Hora',
      role: 'Um cargo para avisar (opcional)',
    },
    weekday,
    zone: (zone, clock, when) => `O fuso horário é ${zone}, onde são ${clock}. O dia de hoje termina ${when}.`,
    zoneField: 'Como São Paulo, Europe/Lisbon ou UTC-3',
    noSuchZone: (text) =>
      `Não conheço o fuso “${text}”. Dê o nome dele, como America/Sao_Paulo, America/Manaus ou Europe/Lisbon, ou uma diferença, como UTC-3 ou UTC+5:30.`,
    daily: (channel) => `O enigma de cada dia é publicado em ${channel}.`,
    postedElsewhere: (channel: string, when: string): string =>
      `O de hoje já está em ${channel}, então o próximo sai ${when}.`,
    refused: (when: string): string => `O Discord recusou a publicação de hoje. Vou tentar de novo ${when}.`,
    noDaily: 'O enigma diário não tem um canal próprio.',
    crowd: (channel, when, role) =>
      `A próxima multidão semanal abre em ${channel}: ${when}, no seu horário${role ? `, e chama ${role}` : ''}.`,
    noCrowd: 'Não há multidão semanal.',
    turnOn: 'Escolha um canal para ligar.',
    help: {
      daily: 'Ele vem com o pódio do dia anterior. O pódio de cada temporada também sai lá.',
      crowd: 'A sala abre nesta hora, e o jogo começa 10 minutos depois.',
    },
    problems: {
      gone: 'Esse canal não existe mais, ou não sou membro deste servidor, então nada é publicado. Escolha outro, ou me adicione como bot.',
      closed: 'Esse canal está fechado para mim, então nada é publicado. Me dê lá Ver canal e Enviar mensagens.',
      notAllowed: 'Os jogos não são permitidos nesse canal, então nada é publicado. Permita-o, ou escolha outro.',
    },
    roleRefused:
      'Você não pode mencionar esse cargo, então não pode escolhê-lo. É preciso um cargo que todos possam mencionar, ou a permissão Mencionar todos.',
    roleSilent:
      'Eu não posso mencionar esse cargo, então ele não será avisado. Deixe todos mencioná-lo, ou me dê a permissão Mencionar todos.',
  },
  leaderboard: {
    blankNickname: 'Esse apelido ficaria invisível. Use pelo menos uma letra, um algarismo ou um símbolo.',
    nicknameTaken: 'Alguém aqui já tem esse nome. Escolha outro.',
    nicknameField: 'Apelido (vazio usa o nome do Discord)',
    versus: (wins) => `${counted(wins, 'vitória')} contra pessoas`,
    ratings: 'Nível em Duelo',
    points: (points) => counted(points, 'ponto'),
    stars: (stars) => counted(stars, 'estrela'),
    rating,
    rated: ({ rating: value, provisional, change }) =>
      `nível ${rating(value, provisional)}${change === undefined ? '' : ` ${change < 0 ? '▼' : '▲'}${Math.abs(change)}`}`,
    unrated: 'Ainda sem nível. Um duelo dá um.',
    empty: 'Ninguém tem ainda um jogo neste ranking.',
    record: (name, { played, won, best }) =>
      `${name}, em todos os modos: ${counted(played, 'jogo')}, ${counted(won, 'vitória')}, melhor pontuação ${number(best)}`,
    unlisted: 'Um moderador tirou você dos rankings deste servidor.',
    moderation: {
      help: 'Quem é tirado não aparece em nenhum ranking ou pódio daqui. Os resultados ficam, e você pode pôr a pessoa de volta.',
      count: (people) => `Fora dos rankings: ${number(people)}`,
      takeOff: 'Tirar dos rankings',
      putBack: 'Pôr de volta',
    },
    bestGames: 'Melhores jogos',
    month,
    allTime: 'Desde sempre',
    andOthers: 'e outros',
    postedBy: (name) => `Publicado por ${name}`,
    seasonOver: (season) => `A temporada de ${season} terminou`,
    newSeason: 'Uma nova começou: `/zombies ranking`',
  },
};
