// Views are functions that build elements afresh, and `patch` brings the page into line. Strings only ever become text.

export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Handler = (event: Event) => void;
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined | Handler>>;

const HANDLERS = ['onclick', 'onchange', 'onsubmit'] as const;

export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (typeof value === 'function') Object.assign(element, { [name]: value });
    else if (typeof value !== 'boolean' || name.startsWith('aria-')) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  element.append(...children.flatMap(nodesOf));
  return element;
}

/** A child that is left out still holds its place, so that its neighbours are patched and not replaced. */
function nodesOf(child: Child): Node[] {
  if (child instanceof Node) return [child];
  if (typeof child === 'object' && child !== null) return child.flatMap(nodesOf);
  return [new Text(child === false ? '' : String(child ?? ''))];
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/**
 * Gives `shown` the children of `wanted`. A node stays if its place, tag and `data-key` are the same, and with it stay
 * focus, typed text, scrolling and transitions.
 */
export function patch(shown: Element, wanted: Element): void {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  for (const extra of before.slice(after.length)) extra.remove();
  after.forEach((next, index) => {
    const old = before[index];
    if (old === undefined) shown.append(next);
    else if (old instanceof Text && next instanceof Text) {
      if (old.data !== next.data) old.data = next.data;
    } else if (isDrawn(old) && isDrawn(next) && old.tagName === next.tagName && old.dataset.key === next.dataset.key) {
      update(old, next);
    } else old.replaceWith(next);
  });
}

type Drawn = HTMLElement | SVGElement;
const isDrawn = (node: Node): node is Drawn => node instanceof HTMLElement || node instanceof SVGElement;

function update(old: Drawn, next: Drawn): void {
  // Whether a <details> is open is for the reader to say.
  const ours = (name: string): boolean => name !== 'open';
  for (const name of old.getAttributeNames().filter(ours)) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (ours(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: next[name] });
  const chosen = next instanceof HTMLSelectElement ? next.value : '';
  patch(old, next);
  if (old instanceof HTMLSelectElement) old.value = chosen;
}
