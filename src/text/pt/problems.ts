import type { problems as english } from '../en/problems.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('pt');

const colour = 'uma cor como #40c040 ou orange';
const level = 'easy, classic ou smart';

export const problems: typeof english = {
  line: (line) => `linha ${line}`,
  empty:
    'O arquivo está vazio. Ele precisa de xdim, ydim, nzombies, nhumans, nzplayers, nhplayers e maxturns, como em xdim=20.',
  notIni: (type) =>
    `Isto é ${type}, não um arquivo INI. Salve as configurações como texto simples, com linhas como xdim=20.`,
  fileTypes: {
    picture: 'uma imagem',
    archive: 'um arquivo compactado (ZIP ou semelhante)',
    word: 'um documento do Word ou semelhante',
    spreadsheet: 'uma planilha',
    rtf: 'um documento RTF',
    pdf: 'um documento PDF',
    markup: 'um documento HTML ou XML',
    json: 'um arquivo JSON',
    binary: 'um arquivo binário',
  },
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
  unusable: (key, value, expected) => `${key} é ${value}, então vale o padrão. A chave aceita ${expected}.`,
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
    order: 'random ou fixed',
    walls: 'um número inteiro de casas',
    supplies: 'um número inteiro',
    exits: 'um número inteiro',
    needed: 'um número inteiro de suprimentos',
  },
};
