// What there is to read: the wizards, the ledger, the threats, the chronicle and the spell book.
import type { Schemas } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { bar, fold, grid } from '../widgets.ts';
import { plural, titled } from '../words.ts';
import { type Game, SIDES, type Side } from './draft.ts';
import { sequenceOf } from './hands.ts';
import { nameTag, withNames } from './names.ts';

type Wizard = Schemas['WavingHandsWizard'];
type LedgerRow = Schemas['WavingHandsLedgerRow'];

const FULL_HP = 15;
/** Threats further off than this are folded away. */
const NEAR = 2;

const tag = (text: string): Child => h('li', { class: 'tag' }, text);

function enchantmentOf({ spell, turnsLeft, hand }: Schemas['WavingHandsEnchantment']): Child {
  return tag(
    `${titled(spell)}${hand ? `, ${hand} hand` : ''}${turnsLeft === null ? '' : ` · ${plural(turnsLeft, 'turn')}`}`,
  );
}

function monstersOf({ state }: Game, controller: string | null): Child {
  const lines = state.monsters
    .filter((monster) => monster.controller === controller)
    .map(({ id, kind, hp, enchantments }) => [
      h('li', { class: 'tag monster' }, `${titled(kind)} ${id} · ${hp} hp`),
      enchantments.map(enchantmentOf),
    ]);
  return lines.length > 0 && h('ul', { class: 'tags' }, lines);
}

function wizardOf(
  game: Game,
  { id, hp, status, submitted, frozen, enchantments, bankFull, bankedSpell }: Wizard,
): Child {
  const imminent = new Set(
    game.state.threats.filter(({ wizard, missing }) => wizard === id && missing.length === 1).map(({ spell }) => spell),
  );
  const doing = frozen ? 'frozen' : submitted ? 'has moved ✓' : game.status === 'in-progress' && 'choosing…';
  return h(
    'li',
    { class: classes('wizard', id === game.state.you && 'you') },
    h('div', {}, h('h3', {}, nameTag(game, id)), h('span', {}, h('b', {}, hp), ' hp')),
    bar(hp, FULL_HP, 'health'),
    h(
      'p',
      { class: 'quiet' },
      [id === game.state.you && 'you', status === 'duelling' ? doing : status].filter(Boolean).join(' · '),
    ),
    h(
      'ul',
      { class: 'tags' },
      enchantments.map(enchantmentOf),
      bankFull && tag(`Banked: ${titled(bankedSpell ?? 'unknown')}`),
    ),
    monstersOf(game, id),
    h(
      'ul',
      { class: 'tags' },
      [...imminent].map((spell) => h('li', { class: 'tag imminent' }, `! ${titled(spell)}`)),
    ),
  );
}

export function wizardsOf(game: Game): Child {
  const { wizards, lastSeenTurn } = game.state;
  return h(
    'div',
    {},
    h(
      'ul',
      { class: 'wizards', 'aria-label': 'Wizards' },
      wizards.map((wizard) => wizardOf(game, wizard)),
    ),
    monstersOf(game, null),
    lastSeenTurn !== null &&
      h('p', { class: 'bad' }, `You are blind: the others are shown as they were after turn ${lastSeenTurn}.`),
  );
}

function gestureOf({ state }: Game, { row, entries }: LedgerRow, wizard: Wizard, side: Side): Child {
  const entry = entries.find((each) => each.wizard === wizard.id);
  const spell = entry?.[`${side}Spell`];
  const threatens = state.threats.some(
    (threat) =>
      threat.wizard === wizard.id && threat.hand === side && threat.missing.length <= NEAR && threat.rows.includes(row),
  );
  const name = classes(spell && 'casts', threatens && 'threatens', row <= wizard.cutAfterRow && 'cut');
  return h('td', {}, h('b', { class: name }, entry?.[side]), spell && h('small', {}, titled(spell)));
}

export function ledgerOf(game: Game): Child {
  const { wizards, ledger } = game.state;
  const lines = ledger.map((line) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, line.turn, line.second && '+', line.stopped && '*'),
      wizards.map((wizard) => SIDES.map((side) => gestureOf(game, line, wizard, side))),
    ),
  );
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      h('td'),
      wizards.map(({ id }) => h('th', { colspan: 2, scope: 'colgroup' }, nameTag(game, id))),
    ),
    h(
      'tr',
      {},
      h('th', {}, 'Turn'),
      wizards.map(() => SIDES.map((side) => h('th', { scope: 'col' }, titled(side)))),
    ),
  );
  return h(
    'section',
    {},
    h('h3', {}, 'Ledger'),
    h('table', { class: 'ledger', 'aria-label': 'Ledger' }, head, h('tbody', {}, lines)),
    lines.length === 0 &&
      h(
        'p',
        { class: 'quiet' },
        'A spell is a run of gestures by one hand, one a turn. Everyone’s gestures show here.',
      ),
  );
}

export function threatsOf(game: Game): Child {
  const threats = game.state.threats.toSorted((one, other) => one.missing.length - other.missing.length);
  const list = (some: typeof threats): Child =>
    h(
      'ul',
      {},
      some.map(({ wizard, hand, spell, missing }) =>
        h(
          'li',
          { class: classes(missing.length === 1 && 'bad') },
          h('b', {}, missing.length === 1 && '! ', titled(spell)),
          ' needs ',
          sequenceOf(missing),
          h('small', {}, nameTag(game, wizard), `, ${hand}`),
        ),
      ),
    );
  const near = threats.filter(({ missing }) => missing.length <= NEAR);
  const far = threats.slice(near.length);
  return h(
    'section',
    { class: 'threats', 'aria-label': 'Threats' },
    h('h3', {}, 'Threats'),
    near.length > 0 ? list(near) : h('p', { class: 'quiet' }, 'Nothing is close.'),
    far.length > 0 && fold(`${far.length} further off`, list(far)),
  );
}

export function chronicleOf(game: Game): Child {
  const { chronicle, ledger } = game.state;
  const latest = ledger.at(-1)?.turn ?? 0;
  const lines = (some: typeof chronicle, numbered = false): Child =>
    h(
      'ul',
      {},
      some.map(({ turn, text }) => h('li', {}, numbered && `${turn}. `, withNames(game, text))),
    );
  const earlier = chronicle.filter(({ turn }) => turn < latest);
  const recent = chronicle.slice(earlier.length);
  return h(
    'section',
    { class: 'chronicle', 'aria-label': 'Chronicle' },
    h('h3', {}, latest > 0 ? `In turn ${latest}` : 'Chronicle'),
    h(
      'div',
      { 'aria-live': 'polite' },
      recent.length > 0 ? lines(recent) : h('p', { class: 'quiet' }, 'Nothing was cast.'),
    ),
    earlier.length > 0 && fold('Earlier', lines(earlier, true)),
  );
}

export function bookOf(book: readonly Schemas['WavingHandsSpell'][]): Child {
  const lines = book.map(({ id, sequences, effect }) => [[h('b', {}, titled(id)), sequences.map(sequenceOf)], effect]);
  return h(
    'div',
    { class: 'book' },
    fold(
      'Spell book',
      h('p', { class: 'quiet' }, 'C and small letters take both hands.'),
      grid('Spells', ['Spell', 'Effect'], lines),
    ),
  );
}
