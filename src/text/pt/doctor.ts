import type { doctor as english } from '../en/doctor.js';
import { formatsFor } from '../format.js';

const { counted } = formatsFor('pt');

export const doctor: typeof english = {
  running: (invite, forUsers, database) =>
    [
      `O bot está rodando. Convide-o com:\n${invite}`,
      ...(forUsers ? [`Para jogar em qualquer DM, grupo ou servidor, adicione-o à sua conta com:\n${forUsers}`] : []),
      `Os jogos ficam em ${database}`,
    ].join('\n'),
  flags: {
    channel: 'testar também um tabuleiro, um GIF e um clique neste canal',
    wait: 'quanto tempo esperar pelo clique',
  },
  badChannelId:
    'o id de um canal tem de 17 a 20 algarismos: ative o Modo desenvolvedor no Discord e escolha Copiar ID do canal',
  checks: {
    node: 'Node',
    settings: 'Configurações',
    database: 'Banco de dados',
    font: 'Fonte',
    token: 'Token',
    commands: 'Comandos',
    installLink: 'Link de instalação',
    userInstalls: 'Instalação por usuários',
    privacyPolicy: 'Política de privacidade',
    interactions: 'Interações',
    channel: 'Canal',
    board: 'Envio de um tabuleiro',
    newPicture: 'Edição com imagem nova',
    samePicture: 'Edição com a mesma imagem',
    gif: 'Envio de um GIF',
    gateway: 'Gateway',
    press: 'Clique',
    update: 'Resposta com imagem nova',
    editByToken: 'Edição por token',
    followUp: 'Mensagem privada seguinte',
    answerPrivately: 'Resposta privada',
    answerLater: 'Resposta adiada',
    thread: 'Abertura de um tópico',
    permissions: 'Permissões',
    cleanUp: 'Limpeza',
  },
  skipped: 'sem verificação até o problema acima ser resolvido',
  willBeMade: (file) => `${file} será criado na primeira execução`,
  server: (version, pooled, milliseconds) =>
    `PostgreSQL ${version}${pooled ? ' atrás de um pooler' : ''}, ${milliseconds} ms por ida e volta`,
  far: 'Um clique leva sete, então rode o bot mais perto do banco de dados.',
  oldNode: (version) =>
    `O Node ${version} não recebe mais atualizações, nem dos fusos horários. Mude para o Node 22 ou mais novo, e rode “npm rebuild better-sqlite3”.`,
  took: (milliseconds) => `${Math.round(milliseconds)} ms`,
  limit: (routes, requests, seconds, refused) =>
    `Limite de ${routes}: ${requests || '?'} em ${seconds} s, recusados: ${refused}`,
  allowance: (logins, shards) =>
    `restam ${counted(logins, 'login')} hoje; o Discord sugere ${counted(shards, 'shard')}`,
  badFont: (reason) => `Não é possível desenhar texto (${reason}). Instale o pacote de novo.`,
  staleCommands: 'Faltam ou estão desatualizados. “zombies bot” os registra ao iniciar.',
  badNode: (version, first, last) =>
    `Este é o Node ${version}. Do Node ${first} ao ${last}, o SQLite aborta o processo se tiver sido compilado neles. Mude para o Node 22 ou para um Node 24 mais novo, e rode “npm rebuild better-sqlite3”.`,
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
    AttachFiles: 'Anexar arquivos',
    CreatePublicThreads: 'Criar tópicos públicos',
  },
  install: {
    noLink: 'o portal não oferece nenhum, então compartilhe o que o bot mostra ao iniciar',
    customLink: (link) => `${link} é um link próprio, e não foi verificado`,
    noServers:
      'Os servidores não podem adicionar o app. Marque Guild Install na página Installation do Developer Portal.',
    commandsOnly: (permissions) =>
      `O link do portal adiciona os comandos sem o bot, então os relógios esperam quando ninguém clica por 15 minutos. Na página Installation, em Guild Install, acrescente o escopo “bot” e estas permissões: ${permissions}.`,
    lacking: (permissions) =>
      `O link do portal pede permissões de menos. Na página Installation, em Guild Install, acrescente: ${permissions}.`,
    noUsers:
      'Está desativada, então ninguém pode jogar em um grupo ou em um servidor sem o app. Marque User Install na página Installation e reinicie o bot.',
    noPolicy:
      'Não há nenhuma, e os termos do Discord pedem uma. Preencha Privacy Policy URL na página General Information.',
    endpoint:
      'O Discord envia os comandos e os cliques para a Interactions Endpoint URL, então o bot não recebe nenhum. Apague esse campo na página General Information.',
  },
  posts: {
    board: 'Este é um teste do “zombies doctor”. Ele apaga suas mensagens ao terminar.',
    edited: 'Este é um teste do “zombies doctor”. Este texto mudou, e a imagem deve continuar aqui.',
    replay: 'Esta animação de teste deve se mover.',
    pressIt: 'Este é um teste do “zombies doctor”. Clique no botão cada vez que ele aparecer.',
    button: (press, of) => `Clique aqui (${press}/${of})`,
    answer: 'Seu clique chegou, e só você vê esta resposta. Os resultados estão no terminal.',
  },
  pressNow: (seconds, link) => `Clique no botão em até ${counted(seconds, 'segundo')}: ${link}`,
  interrupted: 'A verificação foi interrompida.',
  lackingHere: (permissions) => `Para jogos em tópicos, dê também isto ao bot aqui: ${permissions}.`,
  leftBehind: (links) => `Apague à mão o que sobrou: ${links}`,
  remedies: {
    unknownChannel: 'O Discord não conhece esse canal. Escolha Copiar ID do canal no próprio canal, e não no servidor.',
    noAccess:
      'O bot não vê esse canal. Convide-o com o link que ele mostra ao iniciar, dê a ele Ver canal e, se for um tópico privado, adicione-o ao tópico.',
    notText: 'Esse canal não recebe mensagens. Indique um canal de texto ou um tópico.',
    noPermission:
      'Dê ao bot Anexar arquivos e Enviar mensagens ali, ou Enviar mensagens em tópicos, se for um tópico. Se ele já as tem, confira se não está de castigo.',
    uploadsLimited:
      'O Discord limitou o envio de arquivos neste servidor, então os jogos ali usam o modo texto. O dono pode perguntar o motivo ao suporte do Discord.',
    tooLarge: 'O arquivo foi recusado por ser grande demais. Veja se há um proxy que limita os envios.',
    closedThread: 'O tópico está arquivado ou trancado. Abra-o, ou indique outro canal.',
    filtered: 'O AutoMod do servidor bloqueou a mensagem. Isente o cargo do bot dessa regra.',
    deleted: 'O tabuleiro de teste foi apagado. Confira se outro bot limpa este canal e tente de novo.',
    wrongFiles: 'A mensagem não ficou só com a imagem certa. Relate o problema e, enquanto isso, use o modo texto.',
    fewLogins:
      'Restam poucos logins hoje, e isto gastaria um. Descubra o que fica reiniciando o bot e tente de novo amanhã.',
    noGateway: 'Não foi possível conectar ao gateway. Confira se a rede permite conexões WebSocket com o Discord.',
    noPress:
      'Nenhum clique chegou a tempo. Tente de novo, com --wait para ter mais tempo. Se você clicou, confira se o app está sem Interactions Endpoint URL.',
    tooLate:
      'A resposta levou mais que os três segundos que o Discord permite. Confira a carga e a rede desta máquina.',
    network: 'O Discord não respondeu direito. Confira a rede e discordstatus.com, e tente de novo.',
    unexpected: 'O Discord respondeu de um jeito que o bot não espera. Relate o problema.',
  },
};
