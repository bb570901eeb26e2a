import type { terminal as english } from '../en/terminal.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

export const terminal: typeof english = {
  usage: 'ARQUIVO.ini [opções] | COMANDO [opções]',
  helpTitles: { 'Usage:': 'Uso:', 'Arguments:': 'Argumentos:', 'Options:': 'Opções:', 'Commands:': 'Comandos:' },
  helpWords: {
    options: 'opções',
    command: 'comando',
    file: 'arquivo',
    dir: 'pasta',
    when: 'quando',
    key: 'chave',
    percent: 'porcentagem',
    'user-id': 'id-da-pessoa',
    from: 'origem',
    to: 'destino',
    choices: 'valores',
    default: 'padrão',
  },
  wrongUsage: {
    unknownOption: (flag) => `erro: opção desconhecida “${flag}”.`,
    missingArgument: (name) => `erro: falta o argumento <${name}>.`,
    missingValue: (flag) => `erro: ${flag} precisa de um valor.`,
    missingOption: (flag) => `erro: a opção ${flag} é obrigatória.`,
    tooManyArguments: (most, given) => `erro: argumentos demais (${given}, e o máximo é ${most}).`,
    badValue: (flag, value, expected) => `erro: ${flag} não pode ser “${value}”. Aceita: ${expected}.`,
    didYouMean: (similar) => `Você quis dizer ${similar}?`,
  },
  seeHelp: 'Veja zombies --help.',
  examples: `
Exemplos:
  zombies jogo.ini                               jogar um arquivo
  zombies -x 12 -y 12 -z 2 -h 6 -Z 0 -H 1 -t 15  jogar sem arquivo
  zombies simulate jogo.ini --vary nzombies=2,4  comparar configurações
  zombies help play                              as opções de um comando`,
  about: {
    zombies: 'Zumbis perseguem humanos em uma grade que dá a volta.',
    play: 'jogar no terminal (o padrão)',
    resume: 'continuar um jogo salvo',
    check: 'mostrar o que foi entendido de um arquivo',
    simulate: 'jogar muitos jogos e resumi-los',
    sandbox: 'rodar o bot em um Discord local, no navegador',
    bot: 'rodar o bot no Discord',
    doctor: 'verificar o que o bot precisa',
    backup: 'copiar o banco de dados, mesmo com jogos em curso',
    forget: 'apagar uma pessoa do banco de dados',
    move: 'mover os dados de alguns shards para outro banco',
  },
  flags: {
    help: 'mostrar a ajuda',
    version: 'mostrar a versão',
    file: 'um arquivo INI; as opções o alteram ou o substituem',
    keys: {
      xdim: 'largura da grade',
      ydim: 'altura da grade',
      nzombies: 'zumbis no início',
      nhumans: 'humanos no início',
      nzplayers: 'zumbis controlados por jogadores',
      nhplayers: 'humanos controlados por jogadores',
      maxturns: 'o último turno',
    },
    seed: 'repetir exatamente um jogo ou uma simulação',
    redraw: 'redesenhar a cada turno ou a cada ação',
    step: 'esperar uma tecla entre os passos automáticos',
    save: 'onde salvar ao sair',
    png: 'gravar a imagem de cada turno em uma pasta',
    gif: 'gravar um replay animado',
    force: 'substituir um arquivo que não é uma saída anterior',
    trace: 'imprimir cada ação em JSON Lines',
    json: 'imprimir JSON',
    games: 'quantos jogos',
    threads: 'quantas threads (padrão: todos os núcleos)',
    vary: 'comparar valores de uma chave; repita para ter todas as combinações',
    csv: 'gravar uma linha por jogo',
    chart: 'desenhar em PNG os dois lados ao longo do tempo',
    port: 'a porta da página; 0 usa qualquer uma livre',
    faults: 'fazer falhar esta parte dos pedidos ao Discord',
    shards: 'quantos shards há no total',
    shardIds: 'quais deles (padrão: todos)',
  },
  warning: 'aviso',
  wholeNumber: (least, most) => `um número inteiro de ${number(least)} a ${number(most)}`,
  mustBe: (key, value, expected) => `${key} é “${value}”, mas deve ser ${expected}.`,
  aToken: 'um token sem espaços',
  aUrl: 'um endereço como http://127.0.0.1:8080/api',
  badSetting: (name, expected) => `${name} deve ser ${expected}. Altere-o no ambiente ou no .env.`,
  fileErrors: {
    ENOENT: 'arquivo ou pasta inexistente. Confira o caminho.',
    EISDIR: 'isto é uma pasta. Indique um arquivo.',
    EEXIST: 'isto é um arquivo. Indique uma pasta.',
    ENOTDIR: 'uma parte do caminho não é uma pasta. Confira o caminho.',
    EACCES: 'permissão negada. Escolha outro lugar, ou altere as permissões.',
    EROFS: 'este disco é somente para leitura. Escolha outro lugar.',
    ENAMETOOLONG: 'o nome é longo demais. Escolha um mais curto.',
    ENOSPC: 'o disco está cheio. Libere espaço e tente de novo.',
  },
  outputs: {
    notEarlier: {
      csv: 'isto não é um CSV de uma simulação anterior.',
      chart: 'isto não é um gráfico de uma simulação anterior.',
      picture: 'isto não é uma imagem de um jogo anterior.',
      gif: 'isto não é um replay de um jogo anterior.',
      save: 'isto não é um salvamento anterior deste jogo.',
      backup: 'isto não é um backup anterior.',
      emptyBackup: 'o banco de dados não tem jogos, e este arquivo não é um backup vazio.',
    },
    useForce: 'Indique outro arquivo, ou acrescente --force para substituí-lo.',
    isInput: (path) => `${path}: este comando lê esse arquivo, então não pode gravá-lo. Indique outro.`,
    twice: (path) => `${path}: duas saídas têm este nome. Dê um nome a cada uma.`,
    notCopied: (file, copy, reason) =>
      `Não foi possível copiar ${file} para ${copy} (${reason}). Confira o espaço livre e rode “zombies doctor”.`,
    blankDatabase: (file) =>
      `O banco de dados ${file} está vazio, então nada foi copiado. Confira ZOMBIES_DB, ou restaure um backup.`,
    foreignDatabase: (file) =>
      `${file} é o banco de dados de outro programa, e ficou intacto. Confira o caminho, ou ZOMBIES_DB.`,
  },
  check: { understood: 'O arquivo é válido. Entendido:', ignored: 'Ignorado:' },
  play: {
    legend: {
      zombie: 'zumbi',
      human: 'humano',
      player: 'jogador',
      reach: 'vermelho: perigo',
      window: (x, y, xdim, ydim) => `· vista em ${x},${y} de ${xdim}×${ydim}`,
    },
    keys: (agent) => `Mova ${agent}: QWE/ASD/ZXC, números ou setas · S fica · Tab redesenho · Esc sai`,
    running: 'Em andamento · Espaço avança · P pausa · Tab redesenho · Esc sai',
    paused: 'Em pausa · Espaço avança · P continua · Tab redesenho · Esc sai',
    fallen: (count) => `${number(count)} infectados desde a sua última jogada.`,
    anyKey: 'Aperte uma tecla.',
    redraws: { action: 'Redesenhando a cada ação.', turn: 'Redesenhando a cada turno.' },
    askSave: 'Salvar antes de sair? S salva · N não · outra tecla volta ao jogo',
    notSaved: 'O jogo não foi salvo. Uma tecla volta ao jogo, e depois Esc tenta de novo.',
    notAKey: 'Essa tecla não é uma jogada. De 1 a 9 e as setas valem em qualquer teclado.',
    yesKey: 's',
    saved: (path) => `Salvo. Continue com: zombies resume ${path}`,
    notASave: (path) => `${path} não é um jogo salvo, ou está danificado. Para jogar um arquivo INI, tire o “resume”.`,
    prompt: (agent) => `Mova ${agent} (q w e / a s d / z x c):`,
    notAMove: (word) => `“${word}” não é uma jogada, e foi ignorado. Use q w e a s d z x c, ou de 1 a 9.`,
    inputEnded: 'A entrada terminou, então a IA conclui o jogo.',
  },
  simulate: {
    interval: 'intervalo de 95%',
    turns: 'Turnos',
    survivors: 'Sobreviventes',
    mean: 'média ± dp',
    quantiles: '10% / mediana / 90%',
    range: 'amplitude',
    footer: (games, actions, seconds, seed) =>
      `${counted(games, 'jogo')}, ${counted(actions, 'ação', 'ações')}, ${number(seconds, 2)} s, semente ${seed}`,
    badVary: (most) => `--vary aceita uma chave INI e até ${most} valores, como em --vary nzombies=5,10,20.`,
    tooManyVariants: (count, most) =>
      `--vary gera ${number(count)} combinações, e o limite é ${most}. Liste menos valores.`,
    cutShort: (games, limit) =>
      `Jogos parados em ${number(limit)} ações e contados como vitórias humanas: ${number(games)}. Diminua maxturns.`,
  },
  host: {
    noToken:
      'DISCORD_TOKEN não está definido. Ponha o token do bot no ambiente ou no .env, ou experimente “zombies sandbox”.',
    badToken: 'O Discord recusou DISCORD_TOKEN. Redefina o token na página Bot do Developer Portal e use o novo.',
    unreachable: (reason) => `Não foi possível contatar o Discord (${reason}). Confira a rede e DISCORD_API_URL.`,
    closed: (code) =>
      `O Discord fechou a conexão de vez, com o código ${code}. 4004 indica token errado, e 4010 ou 4011 que --shards deve mudar.`,
    sandbox: (address, database) => `A sandbox está rodando. Abra ${address}\nOs jogos ficam em ${database}`,
    portTaken: (port) => `A porta ${port} não pode ser usada. Pare o que a ocupa, ou escolha outra.`,
    realDatabase: (file) =>
      `${file} tem jogos do Discord, que a sandbox fecharia. Remova ZOMBIES_DB, ou defina DISCORD_TOKEN e rode “zombies bot”.`,
    newerDatabase: (file, found, known) =>
      `${file} é de uma versão mais nova (formato ${found}; esta conhece ${known}) e ficou intacto. Atualize, ou restaure um backup.`,
    badDatabase: (file, reason) =>
      `O banco de dados ${file} não pode ser usado (${reason}). Confira ZOMBIES_DB, as permissões e o espaço livre, ou restaure um backup.`,
    noDatabase: (file) => `Não há banco de dados em ${file}. Confira o caminho, ou ZOMBIES_DB.`,
    sameFile: 'A origem e o destino são o mesmo arquivo. Indique outro.',
    badShardIds: (count) => `--shard-ids deve ficar entre 0 e ${count - 1}, um a menos que --shards.`,
    badUserId: 'Indique o id da pessoa no Discord, que só tem algarismos.',
    backedUp: (file, copy) => `${file} foi copiado para ${copy}.`,
    forgotten: (user, games) => `${user} foi apagado de ${counted(games, 'jogo')}.`,
    moved: (scopes, file) =>
      `Os dados de ${counted(scopes, 'servidor ou DM', 'servidores e DMs')} foram movidos para ${file}.`,
  },
};
