import type { game as english } from '../en/game.js';
import { formatsFor, roughPercent } from '../format.js';

const { number, counted } = formatsFor('pt');

const directions = {
  nw: 'noroeste',
  n: 'norte',
  ne: 'nordeste',
  w: 'oeste',
  stay: 'ficar',
  e: 'leste',
  sw: 'sudoeste',
  s: 'sul',
  se: 'sudeste',
};
const colour = 'uma cor como #40c040 ou orange';
const level = 'easy, classic ou smart';

export const game: typeof english = {
  game: {
    name: 'Zumbis vs Humanos',
    sides: { humans: 'Humanos', zombies: 'Zumbis' },
    wins: { humans: 'Humanos vencem', zombies: 'Zumbis vencem' },
    unfinished: 'Inacabado',
    directions,
    compass: { nw: 'NO', n: 'N', ne: 'NE', w: 'O', stay: 'Ficar', e: 'L', sw: 'SO', s: 'S', se: 'SE' },
    turnOf: (turn, last) => (last > 999_999 ? `Turno ${number(turn)}` : `Turno ${number(turn)} de ${number(last)}`),
    count: (kind, total, players) =>
      counted(total, kind === 'zombie' ? 'zumbi' : 'humano') +
      (players > 0 ? ` (${counted(players, 'jogador', 'jogadores')})` : ''),
    action: (type, direction, agent, target) =>
      ({
        move: `${agent} foi para ${directions[direction]}`,
        stay: `${agent} ficou no lugar`,
        bump: `${agent} esbarrou em ${target}`,
        infect: `${agent} infectou ${target}`,
      })[type],
    infectedBy: (victim, zombie, turn) => `${zombie} infectou ${victim} no turno ${number(turn)}.`,
    aiTakesOver: 'A IA assumiu o controle.',
    playsOn: 'Agora joga como zumbi.',
    unsafeStart: (wanted, gap) =>
      `Não há espaço para safestart=${wanted}, então o zumbi mais próximo começa a ${counted(gap, 'passo')}.`,
  },
  picture: {
    wins: {
      humans: (turn) => `Humanos vencem no turno ${number(turn)}`,
      zombies: (turn) => `Zumbis vencem no turno ${number(turn)}`,
    },
    alt: (xdim, ydim, headline, zombies, humans) =>
      `${headline}. Tabuleiro de ${xdim} por ${ydim}, com ${counted(zombies, 'zumbi')} e ${counted(humans, 'humano')}.`,
    result: (turns, humans) => `${counted(turns, 'turno')} · ${counted(humans, 'sobrevivente')}`,
    sampled: (shown, turns) => `Mostrando ${number(shown)} de ${counted(turns, 'turno')}`,
    gifAlt: (turns) => `Replay animado do jogo, com ${counted(turns, 'turno')}.`,
    chartAlt: (first, last, turns) =>
      `Gráfico: os humanos passam de ${first} para ${last} em ${counted(turns, 'turno')}.`,
    turnAxis: 'Turno',
    oneGame: 'Quantos havia depois de cada turno',
    manyGames: (games) => `Mediana de ${counted(games, 'jogo')}. Cada faixa contém 80% deles.`,
  },
  surroundings: {
    nearest: { human: 'Zumbis mais próximos', zombie: 'Humanos mais próximos' },
    bearing: (name, distance, dx, dy) =>
      `${name}, a ${counted(distance, 'passo')}: ${[dy && `${Math.abs(dy)} ao ${dy < 0 ? 'norte' : 'sul'}`, dx && `${Math.abs(dx)} a ${dx < 0 ? 'oeste' : 'leste'}`].filter(Boolean).join(' e ')}`,
    noEnemies: 'Não há inimigos no tabuleiro.',
    infect: 'Infecta',
    free: 'Livre',
    inReach: 'Ao alcance de um zumbi',
    blocked: 'Bloqueado',
  },
  odds: {
    pending: 'Calculando as chances…',
    brief: ({ humanWinRate }) => `Humanos cuidadosos vencem cerca de ${roughPercent(humanWinRate)}`,
    summary: ({ humanWinRate, medianTurns, medianMoves, cutShort }) =>
      `Jogando com cuidado, os humanos ${cutShort ? 'resistem em' : 'vencem'} cerca de ${roughPercent(humanWinRate)} dos jogos. Um jogo dura ${cutShort ? 'pelo menos' : 'cerca de'} ${counted(medianTurns, 'turno')}${medianMoves === undefined ? '' : `, com ${counted(medianMoves, 'jogada')} por jogador`}.`,
    verdicts: {
      fewMoves: 'Os jogadores quase não vão jogar. Tente `safestart=4`, `bitten=keep` ou menos zumbis.',
      humansDoomed: 'Os humanos não têm chance. Tente menos zumbis ou um `maxturns` menor.',
      zombiesDoomed: 'Os zumbis não têm chance. Tente mais zumbis ou um tabuleiro menor.',
      endless: 'A perseguição será muito longa. Tente um `maxturns` menor ou mais zumbis.',
    },
  },
  problems: {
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
    },
  },
};
