// The chronicle in people's words. A line's own `text` holds notation, and players' names that could be taken for it,
// so each line is worded again from its code and values.
import type { ComponentChildren, VNode } from 'preact';
import { causesNamed, type Fact, sentenceOf } from '../../src/games/waving-hands/facts.ts';
import { isGesture } from '../../src/games/waving-hands/gestures.ts';
import { MONSTER_KINDS } from '../../src/games/waving-hands/monsters.ts';
import { isSpellId } from '../../src/games/waving-hands/spells.ts';
import { gameWords, words } from './messages/index.ts';
import { type Naming, SOURCES, spellName, withSpellNames } from './names.ts';
import type { Line, View } from './types.ts';

const withMinusSigns = (text: string): string => text.replace(/ -(?=\d)/g, '\u00a0−');

/** Puts a name for each id. A monster's name holds its kind, so a kind that stands before its id is dropped. */
export function Named({ text, nameOf }: { text: string; nameOf: Naming }): VNode {
  const { beings, notation } = gameWords();
  const kinds = MONSTER_KINDS.map(beings.monster).join('|');
  const kindBeforeId = new RegExp(`(?:${words().names.article})?(?:${kinds}) (?=m\\d)`, 'giu');
  const parts = withMinusSigns(withSpellNames(text.replace(kindBeforeId, ''))).split(/\b(m\d+|w\d(?:\.\p{L}+)?)/u);
  const idOf = (written: string): string =>
    SOURCES.map((source) => `${written.slice(0, 2)}.${source}`).find((id) => notation.write(id) === written) ?? written;
  return <>{parts.map((part, index) => (index % 2 === 1 ? <bdi key={index}>{nameOf(idOf(part))}</bdi> : part))}</>;
}

export function Sentence({ line: { code, values, text }, nameOf }: { line: Line; nameOf: Naming }): ComponentChildren {
  const { chronicle } = gameWords();
  if (!Object.hasOwn(chronicle, code)) return text;
  const named = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' && isGesture(value) ? words().gestures[value] : value,
  ]);
  // A line's values are the fields of the fact that its code names.
  const fact = { ...Object.fromEntries(named), code } as Fact;
  return <Named text={sentenceOf(fact, chronicle)} nameOf={nameOf} />;
}

/** What the latest turn did to a wizard's health: by how much it changed, and why, as a text for `Named`. */
export function healthChange({ chronicle, ledger }: View, wizard: string): { by: number; why: string } {
  const latest = chronicle.filter(({ turn }) => turn >= (ledger.at(-1)?.turn ?? 0));
  const changes = latest.filter(({ code, values }) => code === 'health-changed' && values.being === wizard);
  const death = latest.find(({ code, values }) => code === 'wizard-died' && values.wizard === wizard);
  const killer = String(death?.values.cause);
  const names = { spell: spellName, monster: gameWords().beings.monster, stab: words().gestures['>'] };
  const causes = changes.map(({ values }) => causesNamed(String(values.causes), names));
  return {
    by: changes.reduce((sum, { values }) => sum + Number(values.to) - Number(values.from), 0),
    why: [...causes, ...(isSpellId(killer) ? [spellName(killer)] : [])].join(', '),
  };
}
