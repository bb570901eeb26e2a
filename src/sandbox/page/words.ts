import type { PageError } from './protocol.js';

const en = {
  about: 'A Discord on your own machine. QWE, ASD and ZXC, or the numpad, press the arrows.',
  channels: 'Channels',
  groupChat: 'Group chat',
  youAre: 'You are',
  language: 'Your language',
  crowd: 'Bring a crowd',
  crowdPresses: (size: number): string =>
    `Press a button of a public message, and ${size} scripted people press it in your place.`,
  welcome: 'Welcome to the sandbox',
  firstStep: (command = 'a command'): string => `Pick ${command} below, and send it.`,
  message: 'Message',
  placeholder: 'Send a message, or type /',
  send: 'Send',
  submit: 'Submit',
  cancel: 'Cancel',
  yes: 'True',
  no: 'False',
  used: (person: string, command: string): string => `${person} used ${command}`,
  thinking: (bot: string): string => `${bot} is thinking…`,
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss message',
  unknownUser: 'unknown-user',
  unknownRole: 'unknown-role',
  unknownChannel: 'unknown',
  padOutOfView: 'Keys press only arrows that are in view. Scroll to them.',
  padIsOlder: 'These arrows are on an older message. Click one, and the keys work for it.',
  typed: {
    noCommand: (typed: string): string => `There is no command ${typed}. Type / to see them all.`,
    whichCommand: (commands: string): string => `Which one? ${commands}`,
    noOption: (typed: string, command: string, options: string): string =>
      `${command} does not take “${typed}”. ${options ? `Write name:value, with one of these names: ${options}.` : 'It has no options.'}`,
    twice: (option: string): string => `${option} is there twice. Keep one.`,
    badValue: (option: string, typed: string, expected: string): string =>
      `${option} can’t be “${typed}”. It takes: ${expected}.`,
    aNumber: 'a number',
    someText: 'some text',
  },
  errors: {
    reconnecting: 'The sandbox is not running. This page reconnects when it is back.',
    stopped: 'The sandbox is not running.',
    tooLarge: 'That file is too large.',
    failed: 'That did not work.',
    gone: 'That message is gone.',
    noExample: 'There is no such example.',
    noResponse: 'The application did not respond.',
    impossible: 'Discord does not offer that here. Try it in a server’s channel, or reload the page.',
  } satisfies Record<PageError, string>,
};

export type Words = typeof en;

const pt: Words = {
  about: 'Um Discord na sua própria máquina. QWE, ASD e ZXC, ou o teclado numérico, apertam as setas.',
  channels: 'Canais',
  groupChat: 'Grupo',
  youAre: 'Você é',
  language: 'Seu idioma',
  crowd: 'Trazer uma multidão',
  crowdPresses: (size) =>
    `Aperte um botão de uma mensagem pública, e ${size} pessoas simuladas o apertam no seu lugar.`,
  welcome: 'Boas-vindas à sandbox',
  firstStep: (command = 'um comando') => `Escolha ${command} abaixo e envie.`,
  message: 'Mensagem',
  placeholder: 'Envie uma mensagem, ou digite /',
  send: 'Enviar',
  submit: 'Enviar',
  cancel: 'Cancelar',
  yes: 'Sim',
  no: 'Não',
  used: (person, command) => `${person} usou ${command}`,
  thinking: (bot) => `${bot} está pensando…`,
  onlyYou: 'Só você pode ver isto',
  dismiss: 'Ignorar mensagem',
  unknownUser: 'usuário-desconhecido',
  unknownRole: 'cargo-desconhecido',
  unknownChannel: 'desconhecido',
  padOutOfView: 'As teclas só apertam setas que estão à vista. Role até elas.',
  padIsOlder: 'Estas setas são de uma mensagem mais antiga. Clique em uma, e as teclas passam a valer para ela.',
  typed: {
    noCommand: (typed) => `Não existe o comando ${typed}. Digite / para ver todos.`,
    whichCommand: (commands) => `Qual deles? ${commands}`,
    noOption: (typed, command, options) =>
      `${command} não aceita “${typed}”. ${options ? `Escreva nome:valor, com um destes nomes: ${options}.` : 'Ele não tem opções.'}`,
    twice: (option) => `${option} aparece duas vezes. Deixe só uma.`,
    badValue: (option, typed, expected) => `${option} não pode ser “${typed}”. Aceita: ${expected}.`,
    aNumber: 'um número',
    someText: 'algum texto',
  },
  errors: {
    reconnecting: 'A sandbox não está rodando. Esta página se reconecta quando ela voltar.',
    stopped: 'A sandbox não está rodando.',
    tooLarge: 'Esse arquivo é grande demais.',
    failed: 'Não deu certo.',
    gone: 'Essa mensagem não existe mais.',
    noExample: 'Esse exemplo não existe.',
    noResponse: 'O aplicativo não respondeu.',
    impossible: 'O Discord não oferece isso aqui. Tente em um canal do servidor, ou recarregue a página.',
  },
};

/** The page's own words. The bot's come with its messages. */
export function wordsFor(locale: string): Words {
  return locale.startsWith('pt') ? pt : en;
}
