// The level list, and how a level stands in words.
import type { Schemas } from '../api.ts';
import { type Child, h } from '../dom.ts';
import { icon, toggle, unseen } from '../widgets.ts';
import { plural } from '../words.ts';
import { GUARDS, KEY_NAMES } from './sprites.ts';

export type Level = Schemas['StealthLevel'];
type View = Schemas['StealthView'];

const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

const starsOf = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');

export function levelList(
  levels: readonly Level[],
  current: number | null | undefined,
  start: (level: number) => void,
): Child {
  const buttons = levels.map(({ level, name, status, stars }) => {
    const locked = status === 'locked';
    const title = `Level ${level}: ${name}${stars > 0 ? `, ${plural(stars, 'star')}` : ''}${status === 'open' ? '' : `, ${status}`}`;
    const label = [level, locked ? icon(PADLOCK) : stars > 0 && h('small', {}, starsOf(stars))];
    return toggle(label, level === current, !locked && (() => start(level)), { title, 'aria-label': title });
  });
  return h('div', { class: 'levels', role: 'group', 'aria-label': 'Levels' }, buttons);
}

function captureOf({ cause, guard }: Schemas['StealthCapture'], { guards }: View): string {
  const captor = guard === null ? undefined : guards[guard];
  if (captor === undefined)
    return cause === 'wave' ? 'The princess’s light found you.' : 'Caught: the cell was still warm.';
  const name = GUARDS[captor.type].name.toLowerCase();
  return cause === 'contact' ? `Caught: you ran into the ${name}.` : `Caught in the ${name}’s light.`;
}

export function progressOf(view: View): Child {
  const { status, stars, turn, par, caught, player, keys, stones } = view;
  if (stars !== null)
    return [
      `Through in ${plural(turn, 'turn')}! `,
      h('span', { role: 'img', 'aria-label': plural(stars, 'star') }, starsOf(stars)),
    ];
  if (status === 'lost') return caught ? captureOf(caught, view) : 'You gave up.';
  const facts = [
    `Turn ${turn}`,
    par !== null && `par ${par}`,
    stones > 0 && plural(stones, 'stone'),
    ...keys.map((key) => `${KEY_NAMES[key]} key ${key.toUpperCase()}`),
  ];
  return [facts.filter(Boolean).join(' · '), unseen(`. You are at row ${player.row}, column ${player.col}.`)];
}
