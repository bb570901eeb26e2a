export type Child = Node | string | false | undefined;

/** Makes an element. Strings among its children become text, and never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return make('button', { className, onclick, type: 'button' }, ...children);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Redraws a part of the page, and gives the focus to the control that takes the place of the focused one. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  const home = focused?.closest('[id]')?.id;
  const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;
  redraw();
  const parent = home === undefined ? null : document.getElementById(home);
  if (!focused || focused.isConnected || !parent) return;
  const heir = [...parent.querySelectorAll<HTMLElement>(focused.tagName)].find(
    (each) => nameOf(each) === nameOf(focused),
  );
  // With that control gone, another must not take the next Enter. Tab goes on from its message.
  if (!heir) parent.tabIndex = -1;
  (heir ?? parent).focus({ preventScroll: true });
}
