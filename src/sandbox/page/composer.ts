import { locale, notify, send, words } from './connection.js';
import { button, byId, make } from './dom.js';
import type { PageAct, PageCommand, PageOption, PageState, PageValues } from './protocol.js';
import { choicesOf, matching, optionValue, readTyped } from './typed.js';

/** What has been filled in so far. */
interface Draft {
  readonly command: PageCommand;
  readonly values: PageValues;
  readonly files: Map<string, File>;
}

const LONGEST_MESSAGE = 2000;

let drawnFor = '';

/** The command chips and the chat box. Typing a slash narrows the chips, and Enter runs or opens the command. */
export function showComposer(state: PageState, force = false): void {
  const key = JSON.stringify([state.commands, locale()]);
  if (key === drawnFor && !force) return;
  drawnFor = key;
  const chips = make('div', { className: 'commands' });
  const chat = make('input', {
    className: 'chat',
    placeholder: words().placeholder,
    ariaLabel: words().message,
    maxLength: LONGEST_MESSAGE,
  });
  const offered = (): readonly PageCommand[] =>
    chat.value.startsWith('/') ? matching(chat.value, state.commands) : state.commands;
  const narrow = (): void =>
    chips.replaceChildren(
      ...offered().map((command) =>
        Object.assign(
          button('chip', () => showCommand(state, command), command.label),
          { title: command.description },
        ),
      ),
    );
  chat.oninput = narrow;
  const deliver = async (act: PageAct): Promise<void> => {
    const line = chat.value;
    chat.value = '';
    narrow();
    const { error } = await send(act);
    if (error && chat.value === '') chat.value = line;
  };
  chat.onkeydown = (event) => {
    const line = chat.value.trim();
    if (event.key !== 'Enter' || event.isComposing || !line) return;
    // Otherwise the same Enter would go on to press Send in the form that it opens.
    event.preventDefault();
    if (!line.startsWith('/')) return void deliver({ act: 'say', text: line });
    const typed = readTyped(line, state, words());
    if ('error' in typed) notify(typed.error);
    else if (typed.complete) void deliver({ act: 'command', line: typed.command.line, values: typed.values });
    else showCommand(state, typed.command);
  };
  narrow();
  byId('composer').replaceChildren(chips, chat);
}

function showCommand(state: PageState, command: PageCommand): void {
  notify(undefined);
  const draft: Draft = { command, values: {}, files: new Map() };
  const close = (): void => showComposer(state, true);
  const run = (event?: Event): void => {
    event?.preventDefault();
    void send({ act: 'command', line: command.line, values: draft.values }, draft.files);
    close();
  };
  const submit = make('button', { className: 'style-1' }, words().send);
  byId('composer').replaceChildren(
    make(
      'form',
      { className: 'command', onsubmit: run },
      make(
        'div',
        {},
        make('span', { className: 'author' }, command.label),
        make('div', { className: 'small' }, command.description),
      ),
      make('div', { className: 'options' }, ...command.options.map((option) => fieldOf(option, draft, state.examples))),
      make('div', { className: 'actions' }, button('', close, words().cancel), submit),
    ),
  );
  submit.focus();
}

function fieldOf(option: PageOption, draft: Draft, examples: readonly string[]): HTMLElement {
  const caption = make('span', { className: 'small' }, make('strong', {}, option.label), ` ${option.description}`);
  if (option.type === 'file') return fileField(option, draft, examples, caption);
  const choices = choicesOf(option, words());
  const input = choices
    ? make(
        'select',
        {},
        make('option', { value: '' }),
        ...choices.map(({ name, value }) => make('option', { value }, name)),
      )
    : make('input', { type: option.type, autocomplete: 'off' });
  input.name = option.name;
  input.oninput = () => {
    const { value } = input;
    if (value === '') delete draft.values[option.name];
    else draft.values[option.name] = optionValue(option, value);
  };
  const suggestions = make('datalist', { id: `suggest-${option.name}` });
  if (option.suggests) {
    input.setAttribute('list', suggestions.id);
    void send({ act: 'command', line: draft.command.line, values: { [option.name]: '' }, focused: option.name }).then(
      ({ choices: found = [] }) =>
        suggestions.append(...found.map(({ name, value }) => make('option', { value }, name))),
    );
  }
  return make('label', { className: 'option' }, caption, input, suggestions);
}

function fileField({ name }: PageOption, draft: Draft, examples: readonly string[], caption: HTMLElement): HTMLElement {
  const input = make('input', { type: 'file', name, ariaLabel: name });
  const choose = (example: string | undefined, file?: File): void => {
    delete draft.values[name];
    draft.files.delete(name);
    if (example) draft.values[name] = { example };
    if (file) draft.files.set(name, file);
    else input.value = '';
    for (const chip of chips) chip.ariaPressed = String(chip.textContent === example);
  };
  const chips = examples.map((example) => {
    const chip: HTMLButtonElement = button(
      'chip',
      () => choose(chip.ariaPressed === 'true' ? undefined : example),
      example,
    );
    return chip;
  });
  input.onchange = () => choose(undefined, input.files?.[0]);
  return make('div', { className: 'option wide' }, caption, input, make('div', { className: 'row' }, ...chips));
}
