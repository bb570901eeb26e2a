import type { problems as english } from '../en/problems.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

const colour = 'uma cor como #40c040 ou orange';
const level = 'easy, classic ou smart';

export const problems: typeof english = {
  tooBig: (name, bytes) =>
    `${name} é grande demais: o limite é ${number(bytes / 1024)} KB. Um arquivo INI só precisa de algumas linhas.`,
  line: (line) => `linha ${line}`,
  notIni:
    'Isto não é um arquivo de configurações, ou está vazio. Salve-o como texto simples em UTF-8, com linhas como xdim=20 e maxturns=30.',
  unreadable: 'O título tem letras que não puderam ser lidas. Salve o arquivo como UTF-8.',
  noEquals: (key, value) => `Falta um sinal de igual. Escreva ${key}=${value}.`,
  misspelt: (written, key) => `${written} não é uma chave, e fica sem efeito. Você quis dizer ${key}?`,
  missing: (key) => `Falta ${key}. Acrescente uma linha ${key}= com um número inteiro.`,
  nearMiss: (key, found) => `Falta ${key}. Será que ${found} deveria ser ${key}?`,
  noValue: (key) => `${key} está sem valor. Escreva ${key}= e depois um número inteiro.`,
  notWhole: (key, value) =>
    `${key} é ${value}, que não é um número inteiro. Use só algarismos, sem separadores nem unidades.`,
  tooSmall: (key, value, least) => `${key} é ${value}. Deve ser ${least} ou mais.`,
  twice: (key, value, first, line) => `${key} é ${value} aqui e ${first} na linha ${line}. Deixe só um.`,
  tooManyPlayers: (key, value, side, most) =>
    `${key} é ${number(value)}, mas ${side} é só ${number(most)}. Diminua ${key} ou aumente ${side}.`,
  overcrowded: (agents, cells) =>
    `nzombies e nhumans somam ${number(agents)}, mas a grade tem ${counted(cells, 'casa')}. Use menos agentes, ou aumente xdim ou ydim.`,
  overLimit: {
    cells: (value, most) =>
      `xdim vezes ydim dá ${number(value)} casas, e o limite é ${number(most)}. Use uma grade menor.`,
    agents: (value, most) =>
      `nzombies e nhumans somam ${number(value)} agentes, e o limite é ${number(most)}. Use menos.`,
  },
  unusable: (key, value, expected, meant) =>
    `${key} é ${value}, mas deve ser ${expected}.${meant ? ` Você quis dizer ${meant}?` : ''}`,
  mapDiffers: (key, value, drawn) =>
    `${key} é ${value}, mas pelo mapa é ${number(drawn)}. Deixe ${key} de fora, ou redesenhe o mapa.`,
  besideMap: (key) => `${key} serve para um tabuleiro sem mapa desenhado. Remova a chave e desenhe no mapa.`,
  noExits: 'Suprimentos precisam de uma saída para abrir. Acrescente exits=1.',
  noRoom: (things, cells) =>
    `Peças e agentes somam ${number(things)}, mas a grade tem ${counted(cells, 'casa')}. Use menos, ou aumente xdim ou ydim.`,
  tooFewSupplies: (needed, supplies) =>
    `needed é ${number(needed)}, mas o tabuleiro tem ${counted(supplies, 'suprimento')}. Diminua needed, ou acrescente suprimentos.`,
  tooManyRunners: (runners, most) =>
    `Há ${counted(runners, 'corredor', 'corredores')}, mas a IA tem ${counted(most, 'zumbi')}. Os corredores contam em nzombies, e não são de jogadores.`,
  dropped: (keys) =>
    `Por ora, ${new Intl.ListFormat('pt').format(keys)} ${keys.length === 1 ? 'fica' : 'ficam'} sem efeito.`,
  map: {
    rowKey:
      'Isto parece uma fileira do mapa, mas tem outra chave. Escreva cada fileira em uma linha sob [map], como em row1=.',
    twoLevels:
      'Esta fileira está separada das outras. Um arquivo tem um só nível, com as fileiras juntas sob um único [map] e um ponto para cada casa de chão.',
    blankCells:
      'Os espaços desta fileira podem ser chão, ou só intervalos. Use um ponto para o chão, e o mesmo intervalo entre todas as casas, ou nenhum.',
    notARow: 'Esta linha não é uma fileira de mapa. Se for um nome, escreva title= antes dela.',
    noSection: 'As fileiras de um mapa ficam sob [map]. Acrescente uma linha [map] acima desta.',
    noExitDrawn: 'O mapa tem suprimentos, mas nenhuma saída para eles abrirem. Desenhe um E.',
    rowUnnumbered: 'Esta fileira não tem número, e outras têm. Numere todas, como em row1=, ou nenhuma.',
    rowMissing: (row) => `Falta a fileira ${row} do mapa. Acrescente-a, ou numere as fileiras sem pular.`,
    rowEmpty: (row) => `A fileira ${row} do mapa está vazia. Desenhe um símbolo por casa, com um ponto para o chão.`,
    rowTwice: (row, line) => `A fileira ${row} do mapa está aqui e na linha ${line}. Dê a cada fileira o seu número.`,
    ragged: (row, cells, width) =>
      `A fileira ${row} tem ${counted(cells, 'casa')}, mas o mapa tem ${number(width)} de largura. Iguale as fileiras, com um ponto para o chão.`,
    unknownMark: (row, column, mark, supply) =>
      `A fileira ${row} tem ${mark} na coluna ${column}. Use . (chão), # (parede), ${supply} (suprimento), E (saída), O (buraco), C (caixote), Z ou H (jogadores), z ou h (IA), r (corredor).`,
    moreAlike: (count) => `O mapa tem mais ${number(count)} problemas do mesmo tipo.`,
    tooLittleFloor: (agents, floor) =>
      `nzombies e nhumans somam ${number(agents)}, mas o mapa tem ${counted(floor, 'casa')} de chão. Use menos agentes, ou desenhe mais chão.`,
    overLimit: {
      cells: (value, most) => `O mapa tem ${number(value)} casas, e o limite é ${number(most)}. Desenhe um menor.`,
      agents: (value, most) => `O mapa tem ${number(value)} agentes, e o limite é ${number(most)}. Desenhe menos.`,
    },
    unreachable: {
      supply: (row, column) =>
        `Nenhum humano alcança o suprimento da fileira ${row}, coluna ${column}. Abra um caminho até ele.`,
      exit: (row, column) =>
        `Nenhum humano alcança a saída da fileira ${row}, coluna ${column}. Abra um caminho até ela.`,
    },
  },
  expected: {
    seed: 'um número inteiro de até 15 algarismos',
    title: 'um texto',
    delay: 'milissegundos, como 500',
    zombieai: level,
    humanai: level,
    safestart: 'um número inteiro de casas',
    bitten: 'ai ou keep',
    moves: 'inturn ou atonce',
    turntime: 'off, ou um tempo de 5s a 7d, como 45, 90s, 5m ou 1d',
    theme: 'dark, light ou contrast',
    zombiecolor: colour,
    humancolor: colour,
    edges: 'wrap ou closed',
    order: 'random, fixed ou humansfirst',
    walls: 'um número inteiro de casas',
    supplies: 'um número inteiro',
    exits: 'um número inteiro',
    pits: 'um número inteiro',
    crates: 'um número inteiro',
    runners: 'um número inteiro',
    needed: 'um número inteiro de suprimentos',
  },
};
