import { notify, words } from './connection.js';
import { make } from './dom.js';

const SIZES = [9, 29, 99, 499];

let menu: HTMLSelectElement | undefined;

/** The menu that hands the next press to a crowd. Its sizes make round numbers with the user. */
export function crowdMenu(): HTMLElement {
  const select = make('select', { className: 'locale', ariaLabel: words().crowd, title: words().crowd });
  select.append(
    make('option', { value: '0' }, '👥'),
    ...SIZES.map((size) => make('option', { value: `${size}` }, `+${size}`)),
  );
  select.onchange = () =>
    notify(select.value === '0' ? undefined : words().crowdPresses({ size: Number(select.value) }));
  menu = select;
  return select;
}

/** The size of the crowd that was chosen, or 0. A choice serves for one press. */
export function takeCrowd(): number {
  const size = Number(menu?.value ?? 0);
  if (menu) menu.value = '0';
  return size;
}
