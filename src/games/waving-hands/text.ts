import { itemAt } from '../../lib/lists.ts';
import { isRefusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { table } from '../../text/table.ts';
import { padded, widthOf } from '../../text/width.ts';
import { hanging, paragraph } from '../../text/wrapping.ts';
import { HANDS } from './gestures.ts';
import type { Words } from './messages/en.ts';
import { messages } from './messages/index.ts';
import { notateMove } from './notation.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { SPELLS, type SpellId, spaced } from './spells.ts';
import { isDuelling } from './state.ts';
import { awaited, latestLines } from './view.ts';
import type { Chapter, EnchantmentView, LedgerRow, Line, MonsterView, View, WizardView } from './view-schema.ts';

/** How many unfinished spells are shown for each hand. */
const NEAREST = 6;
/** Shown to a wizard whose hands have begun nothing. */
const OPENINGS: readonly SpellId[] = [
  'shield',
  'missile',
  'summon-goblin',
  'counter-spell',
  'cause-light-wounds',
  'lightning-bolt',
];

export function duelText(view: View, begun = true, language?: Language): string {
  const words = messages.in(language);
  if (!begun) return paragraphs([[heading(view, words)], beingLines(view, words)]);
  const outlook = outlookOf(view);
  const moving = isRefusal(outlook) || outlook.self.submitted ? null : outlook;
  return paragraphs([
    [heading(view, words)],
    beingLines(view, words),
    ledgerLines(view.ledger, words),
    chronicleLines(latestLines(view), words),
    threatLines(view, words),
    moving ? progressLines(view, words) : [],
    (moving ? promptLines(moving, words) : waiting(view, words)).flatMap(sentence),
  ]);
}

export function historyText(chapters: readonly Chapter[], language?: Language): string {
  const words = messages.in(language);
  if (chapters.length === 0) return words.board.noHistory;
  return paragraphs([
    ledgerLines(
      chapters.flatMap(({ ledger }) => ledger),
      words,
    ),
    chronicleLines(
      chapters.flatMap(({ chronicle }) => chronicle),
      words,
    ),
  ]);
}

function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

function sentence(text: string): string[] {
  return paragraph(text, '  ');
}

function heading(view: View, { board }: Words): string {
  return view.over ? board.ending(view.winner, view.turn) : board.heading(view.turn, view.stopped);
}

function beingLines(view: View, words: Words): string[] {
  const beings = [
    ...view.wizards.map((wizard) => ({
      ...wizard,
      title: wizard.id === view.you ? words.beings.you : '',
      notes: wizardNotes(wizard, words),
    })),
    ...view.monsters.map((monster) => ({
      ...monster,
      title: words.beings.monster(monster.kind),
      notes: monsterNotes(monster, words),
    })),
  ];
  const leads = table(
    beings.map(({ id, title, hp }) => [`${id} ${title}`, words.beings.health(hp)]),
    'lr',
  );
  const lines = beings.flatMap(({ notes, enchantments }, index) =>
    hanging(`${leads[index]}  `, [...notes, ...enchantments.map((each) => enchantmentNote(each, words))], ','),
  );
  if (view.lastSeenTurn === null) return lines;
  const duelling = view.wizards.some((wizard) => wizard.id === view.you && isDuelling(wizard));
  const note = duelling ? words.beings.youWereBlind : words.beings.someoneWasBlind;
  return [...lines, note(view.lastSeenTurn)];
}

function wizardNotes(wizard: WizardView, { beings }: Words): string[] {
  if (wizard.status !== 'duelling') return [beings.statuses[wizard.status]];
  return [
    wizard.submitted && beings.submitted,
    wizard.frozen && beings.frozen,
    wizard.bankFull && beings.banked(wizard.bankedSpell),
    wizard.shortBoltSpent && beings.boltSpent,
  ].filter((note) => note !== false);
}

function monsterNotes({ controller, order }: MonsterView, { beings }: Words): string[] {
  if (controller === null) return [beings.wild];
  return [beings.serves(controller), ...(order ? [order === 'none' ? beings.waits : beings.attacks(order)] : [])];
}

function enchantmentNote({ spell, turnsLeft, hand }: EnchantmentView, { beings }: Words): string {
  return beings.enchantment(spell, hand, turnsLeft, spell === 'disease' || spell === 'poison');
}

function ledgerLines(ledger: readonly LedgerRow[], words: Words): string[] {
  const labels = words.board.ledger;
  if (ledger.length === 0) return [];
  const wizards = [...new Set(ledger.flatMap(({ entries }) => entries.map(({ wizard }) => wizard)))].sort();
  const cells = ledger.map(({ row, turn, stopped, second, entries }) => [
    String(row),
    `${turn}${stopped ? ` ${labels.stopped}` : ''}${second ? ` ${labels.second}` : ''}`,
    ...wizards.map((id) => {
      const entry = entries.find(({ wizard }) => wizard === id);
      return entry ? `${entry.left} ${entry.right}` : '';
    }),
  ]);
  const headings = [labels.row, labels.turn, ...wizards.map((id) => id.padEnd(3)), labels.cast];
  const [header = '', ...rows] = table([headings, ...cells], 'r');
  const column = widthOf(header) - widthOf(labels.cast);
  return [
    header,
    ...ledger.flatMap((row, index) => hanging(padded(rows[index] ?? '', column), spellsIn(row, words), ',')),
  ];
}

function spellsIn({ entries }: LedgerRow, { spells }: Words): string[] {
  return entries.flatMap(({ wizard, leftSpell, rightSpell }) =>
    [leftSpell, rightSpell].flatMap((spell) => (spell ? [`${wizard} ${spells[spell].name}`] : [])),
  );
}

function chronicleLines(lines: readonly Line[], { board }: Words): string[] {
  return lines.flatMap(({ turn, stopped, text }, index) => {
    const previous = lines[index - 1];
    const title = previous?.turn === turn && previous.stopped === stopped ? [] : [board.during(turn, stopped)];
    return [...title, ...paragraph(text, '    ', '  ')];
  });
}

function threatLines({ threats }: View, { board }: Words): string[] {
  const rows = threats.map(({ wizard, hand, spell, missing, rows: matched }) => [
    `  ${wizard} ${board.hands[hand]}`,
    board.threat(missing.join(' '), spell),
    `(${board.rows(itemAt(matched, 0), itemAt(matched, matched.length - 1))})`,
  ]);
  return rows.length > 0 ? [board.threats, ...table(rows)] : [];
}

function progressLines({ progress }: View, { board, spells }: Words): string[] {
  if (progress.length === 0) {
    const openings = OPENINGS.map((spell) => `${spaced(SPELLS[spell].sequences[0])} ${spells[spell].name}`);
    return [board.openings, ...hanging('  ', openings, ',')];
  }
  const width = Math.max(widthOf(board.hands.left), widthOf(board.hands.right));
  const lines = HANDS.flatMap((hand) => {
    const begun = progress
      .filter((each) => each.hand === hand)
      .sort((one, other) => other.made / other.missing.length - one.made / one.missing.length)
      .map(({ missing, spell }) => `${missing.join(' ')} ${spells[spell].name}`);
    const more = begun.length > NEAREST ? [board.more(begun.length - NEAREST)] : [];
    const items = begun.length > 0 ? [...begun.slice(0, NEAREST), ...more] : [board.nothingBegun];
    return hanging(`  ${padded(board.hands[hand], width)}  `, items, ',');
  });
  return [board.progress, ...lines];
}

function waiting(view: View, { board, notation }: Words): string[] {
  if (view.over) return [];
  const sealed = view.submission ? [board.sealed(notation.write(notateMove(view.submission)))] : [];
  return [...sealed, board.waiting(awaited(view))];
}

function promptLines(outlook: Outlook, { prompts }: Words): string[] {
  const { view, self } = outlook;
  // A charmer dictates only on a charm's first turn: a permanent one repeats that gesture.
  const obeys = ({ charmer, from }: EnchantmentView): boolean => charmer === self.id && from === view.turn;
  const charmed = view.stopped ? [] : view.wizards.filter(({ enchantments }) => enchantments.some(obeys));
  const servant = view.monsters.find(({ controller }) => controller === self.id);
  return [
    prompts.move,
    prompts.gestures,
    prompts.choices,
    ...mindPrompt(outlook, prompts),
    ...(self.hastened ? [prompts.hastened] : []),
    ...charmed.map(({ id }) => prompts.charmed(id)),
    ...(servant ? [prompts.servant(servant.id)] : []),
    ...(self.bankedSpell ? [prompts.release(self.bankedSpell)] : []),
  ];
}

function mindPrompt({ mind, binding, uncertain }: Outlook, prompts: Words['prompts']): string[] {
  if (mind === undefined) return [];
  if (binding.afraid) return [prompts.afraid];
  if (uncertain) return [prompts.uncertain(mind.spell, mind.hand)];
  const forces = HANDS.flatMap((hand) => {
    const gesture = binding.forces[hand];
    return gesture ? [[hand, gesture] as const] : [];
  });
  return [prompts.forced(mind.spell, forces)];
}
