import { type Attributes, type Child, h, svg } from './dom.ts';
import { redraw } from './screen.ts';

/** With no action it is disabled, but can still hold the focus. */
export function button(label: Child, action: (() => void) | false, attributes: Attributes = {}): HTMLElement {
  const onclick = (): void => {
    if (action) action();
    redraw();
  };
  return h('button', { type: 'button', 'aria-disabled': !action, onclick, ...attributes }, label);
}

export function toggle(label: Child, on: boolean, action: (() => void) | false, more: Attributes = {}): HTMLElement {
  return button(label, action, { 'aria-pressed': on, ...more });
}

/** A key to press, shown only where there is likely to be a keyboard. */
export const keycap = (key: string): Child => h('kbd', { class: 'keycap', 'aria-hidden': true }, key);

export const row = (...children: Child[]): HTMLElement => h('div', { class: 'row' }, children);

export const unseen = (text: string): Child => h('span', { class: 'unseen' }, text);

export type Choice<Value> = readonly [value: Value, label: string];

export function select<Value>(
  label: Child,
  choices: readonly Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const onchange = ({ target }: Event): void => {
    const choice = target instanceof HTMLSelectElement ? choices[target.selectedIndex] : undefined;
    if (choice) choose(choice[0]);
    redraw();
  };
  const options = choices.map(([value, text], index) =>
    h('option', { value: index, selected: value === chosen }, text),
  );
  return h('label', { class: 'field' }, h('span', {}, label), h('select', { onchange }, options));
}

let copied = '';

/** A page served over plain HTTP has no clipboard, and there the text is left to be selected. */
export function copyButton(text: string, label = 'Copy'): Child {
  const copy = async (): Promise<void> => {
    copied = await navigator.clipboard.writeText(text).then(
      () => text,
      () => '',
    );
    redraw();
  };
  return isSecureContext && button(copied === text ? 'Copied' : label, copy, { class: 'small' });
}

export function bar(value: number, most: number, name = ''): Child {
  const width = `${most > 0 ? (100 * Math.max(0, value)) / most : 0}%`;
  return svg('svg', { class: `bar ${name}`, 'aria-hidden': true }, svg('rect', { width, height: '100%' }));
}

/** A drawing on a grid of 24, in the colour of the text. */
export function icon(path: string, name = ''): Child {
  return svg('svg', { class: `icon ${name}`, viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: path }));
}

export function fold(title: Child, ...children: Child[]): HTMLElement {
  return h('details', {}, h('summary', {}, title), children);
}

export function grid(label: string, headings: readonly Child[], rows: readonly (readonly Child[])[]): HTMLElement {
  const cells = (tag: string, line: readonly Child[]): Child =>
    h(
      'tr',
      {},
      line.map((cell) => h(tag, {}, cell)),
    );
  return h(
    'table',
    { 'aria-label': label },
    h('thead', {}, cells('th', headings)),
    h(
      'tbody',
      {},
      rows.map((line) => cells('td', line)),
    ),
  );
}

/** The line that says how things stand, which a screen reader reads out as it changes. */
export function statusLine(status: string, ...children: Child[]): Child {
  return h('p', { class: `status ${status}`, role: 'status' }, children);
}

export function hintLine(hint: { text: Child } | null, ...more: Child[]): Child {
  return h(
    'div',
    { 'aria-live': 'polite' },
    hint && h('p', { class: 'hint' }, h('b', {}, 'Hint '), hint.text, ' ', more),
  );
}
