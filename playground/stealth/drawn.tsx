// The page's security policy allows no markup as a string, so the pictures' sprites are read into nodes.
import { type ComponentChildren, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Markup } from '../../src/drawing/svg.ts';

/** All that a map is made of, as `element` writes it. */
const PIECES = /<(g|path|rect|circle|polyline|text)\b([^>]*?)(\/?)>|<\/\w+>|([^<]+)/g;
const ATTRIBUTES = /([\w-]+)="([^"]*)"/g;

/** Reads as far as the closing tag of the element that it is in. */
function childrenFrom(pieces: Iterator<RegExpMatchArray>): ComponentChildren[] {
  const children: ComponentChildren[] = [];
  for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
    const [, name, written = '', isEmpty, text] = piece.value;
    if (name === undefined && text === undefined) break;
    const attributes = Object.fromEntries([...written.matchAll(ATTRIBUTES)].map(([, key, value]) => [key, value]));
    children.push(name === undefined ? text : h(name, attributes, isEmpty ? null : childrenFrom(pieces)));
  }
  return children;
}

export function Drawn({ markup }: { markup: Markup }): VNode {
  return useMemo(() => <g>{childrenFrom(markup.matchAll(PIECES))}</g>, [markup]);
}
