import { button, byId, make } from './dom.js';
import type { PageForm } from './protocol.js';
import type { Words } from './words.js';

export function showForm({ title, fields }: PageForm, words: Words, submit: (values: string[]) => unknown): void {
  const dialog = byId('form');
  if (!(dialog instanceof HTMLDialogElement)) return;
  const inputs = fields.map(({ value, length, required, paragraph }) =>
    make(paragraph ? 'textarea' : 'input', { value, maxLength: length, required, spellcheck: false }),
  );
  const onsubmit = (): void => void submit(inputs.map((input) => input.value));
  dialog.replaceChildren(
    make(
      'form',
      { method: 'dialog', className: 'dialog-form', onsubmit },
      make('h3', {}, title),
      ...fields.map(({ label, description }, index) =>
        make('label', { className: 'option' }, label, make('small', {}, description), inputs[index]),
      ),
      make(
        'div',
        { className: 'actions' },
        button('', () => dialog.close(), words.cancel),
        make('button', { className: 'style-1' }, words.submit),
      ),
    ),
  );
  dialog.showModal();
}
