import { isRefusal } from '../../lib/refusal.ts';
import { listed, plural } from '../../text/english.ts';
import { table } from '../../text/table.ts';
import { hanging, paragraph } from '../../text/wrapping.ts';
import { HANDS } from './gestures.ts';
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

export function duelText(view: View, begun = true): string {
  if (!begun) return paragraphs([[heading(view)], beingLines(view)]);
  const outlook = outlookOf(view);
  const moving = isRefusal(outlook) || outlook.self.submitted ? null : outlook;
  return paragraphs([
    [heading(view)],
    beingLines(view),
    ledgerLines(view.ledger),
    chronicleLines(latestLines(view)),
    threatLines(view),
    moving ? progressLines(view) : [],
    (moving ? prompts(moving) : waiting(view)).flatMap(sentence),
  ]);
}

export function historyText(chapters: readonly Chapter[]): string {
  if (chapters.length === 0) return 'No turn to tell of.';
  return paragraphs([
    ledgerLines(chapters.flatMap(({ ledger }) => ledger)),
    chronicleLines(chapters.flatMap(({ chronicle }) => chronicle)),
  ]);
}

function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

function sentence(text: string): string[] {
  return paragraph(text, '  ');
}

function turnName({ turn, stopped }: { turn: number; stopped: boolean }): string {
  return stopped ? `stopped time after turn ${turn}` : `turn ${turn}`;
}

function heading(view: View): string {
  if (!view.over) return `Waving Hands, ${turnName(view)}`;
  return `Waving Hands: ${view.winner ? `${view.winner} won` : 'drawn'} on turn ${view.turn}`;
}

function beingLines(view: View): string[] {
  const beings = [
    ...view.wizards.map((wizard) => ({
      ...wizard,
      title: wizard.id === view.you ? '(you)' : '',
      notes: wizardNotes(wizard),
    })),
    ...view.monsters.map((monster) => ({ ...monster, title: monster.kind, notes: monsterNotes(monster) })),
  ];
  const leads = table(
    beings.map(({ id, title, hp }) => [`${id} ${title}`, `${hp} hp`]),
    'lr',
  );
  const lines = beings.flatMap(({ notes, enchantments }, index) =>
    hanging(`${leads[index]}  `, [...notes, ...enchantments.map(enchantmentNote)], ','),
  );
  if (view.lastSeenTurn === null) return lines;
  const duelling = view.wizards.some((wizard) => wizard.id === view.you && isDuelling(wizard));
  const note = duelling
    ? `You have been blind: the others are as you saw them after turn ${view.lastSeenTurn}.`
    : `A wizard has been blind: all are shown as they were after turn ${view.lastSeenTurn}.`;
  return [...lines, note];
}

function wizardNotes(wizard: WizardView): string[] {
  if (!isDuelling(wizard)) return [wizard.status];
  return [
    wizard.submitted && 'has moved',
    wizard.frozen && 'frozen',
    wizard.bankFull && `${wizard.bankedSpell ?? 'a spell'} banked`,
    wizard.shortBoltSpent && 'short bolt spent',
  ].filter((note) => note !== false);
}

function monsterNotes({ controller, order }: MonsterView): string[] {
  if (controller === null) return ['attacks everyone'];
  return [`serves ${controller}`, ...(order ? [order === 'none' ? 'told to wait' : `told to attack ${order}`] : [])];
}

function enchantmentNote({ spell, turnsLeft, hand }: EnchantmentView): string {
  const time = turnsLeft === null ? 'lasting' : plural(turnsLeft, 'turn');
  const fatal = spell === 'disease' || spell === 'poison' ? 'fatal in ' : '';
  return `${spell} (${hand ? `${hand} hand, ` : ''}${fatal}${time})`;
}

function ledgerLines(ledger: readonly LedgerRow[]): string[] {
  if (ledger.length === 0) return [];
  const wizards = [...new Set(ledger.flatMap(({ entries }) => entries.map(({ wizard }) => wizard)))].sort();
  const cells = ledger.map(({ row, turn, stopped, second, entries }) => [
    String(row),
    `${turn}${stopped ? ' stop' : ''}${second ? ' haste' : ''}`,
    ...wizards.map((id) => {
      const entry = entries.find(({ wizard }) => wizard === id);
      return entry ? `${entry.left} ${entry.right}` : '';
    }),
  ]);
  const [header = '', ...rows] = table([['Row', 'Turn', ...wizards.map((id) => id.padEnd(3)), 'Cast'], ...cells], 'r');
  const column = header.indexOf('Cast');
  return [header, ...ledger.flatMap((row, index) => hanging((rows[index] ?? '').padEnd(column), spellsIn(row), ','))];
}

function spellsIn({ entries }: LedgerRow): string[] {
  return entries.flatMap(({ wizard, leftSpell, rightSpell }) =>
    [leftSpell, rightSpell].flatMap((spell) => (spell ? [`${wizard} ${spell}`] : [])),
  );
}

function chronicleLines(lines: readonly Line[]): string[] {
  return lines.flatMap((line, index) => {
    const previous = lines[index - 1];
    const title = previous && turnName(previous) === turnName(line) ? [] : [`In ${turnName(line)}:`];
    return [...title, ...paragraph(line.text, '    ', '  ')];
  });
}

function threatLines({ threats }: View): string[] {
  const rows = threats.map(({ wizard, hand, spell, missing, rows: matched }) => [
    `  ${wizard} ${hand}`,
    `${missing.join(' ')} would cast ${spell}`,
    `(${matched.length === 1 ? `row ${matched[0]}` : `rows ${matched[0]} to ${matched.at(-1)}`})`,
  ]);
  return rows.length > 0 ? ['Threats:', ...table(rows)] : [];
}

function progressLines({ progress }: View): string[] {
  if (progress.length === 0) {
    const openings = OPENINGS.map((spell) => `${spaced(SPELLS[spell].sequences[0])} ${spell}`);
    return ['A spell is a run of gestures by one hand, one a turn, such as:', ...hanging('  ', openings, ',')];
  }
  const lines = HANDS.flatMap((hand) => {
    const begun = progress
      .filter((each) => each.hand === hand)
      .sort((one, other) => other.made / other.missing.length - one.made / one.missing.length)
      .map(({ missing, spell }) => `${missing.join(' ')} ${spell}`);
    const more = begun.length > NEAREST ? [`${begun.length - NEAREST} more`] : [];
    return hanging(
      `  ${hand.padEnd(7)}`,
      begun.length > 0 ? [...begun.slice(0, NEAREST), ...more] : ['nothing begun'],
      ',',
    );
  });
  return ['Your hands can go on with (C and small letters take both hands):', ...lines];
}

function waiting(view: View): string[] {
  if (view.over) return [];
  const sealed = view.submission ? [`Your move is sealed: ${notateMove(view.submission)}`] : [];
  return [...sealed, `Waiting for ${listed(awaited(view))}.`];
}

function prompts(outlook: Outlook): string[] {
  const { view, self } = outlook;
  // A charmer dictates only on a charm's first turn: a permanent one repeats that gesture.
  const obeys = ({ charmer, from }: EnchantmentView): boolean => charmer === self.id && from === view.turn;
  const charmed = view.stopped ? [] : view.wizards.filter(({ enchantments }) => enchantments.some(obeys));
  const servant = view.monsters.find(({ controller }) => controller === self.id);
  return [
    'Your move: a gesture for each hand, left then right, as in "S W".',
    'F fingers, P palm, S snap, W wave, D digit, C clap, > stab, - nothing.',
    'Choose a spell or a target as in "P:shield D@m1". P P surrenders.',
    ...mindPrompt(outlook),
    ...(self.hastened ? ['You are hastened: make two pairs, as in "S W then D F".'] : []),
    ...charmed.map(({ id }) => `You have charmed ${id}: add "${id}=P", or any gesture, to force it.`),
    ...(servant ? [`Add "${servant.id}=TARGET" or "${servant.id}=none" to give a monster an order.`] : []),
    ...(self.bankedSpell ? [`Add "release" or "release@TARGET" to cast your ${self.bankedSpell}.`] : []),
  ];
}

function mindPrompt({ mind, binding, uncertain }: Outlook): string[] {
  if (mind === undefined) return [];
  if (binding.afraid) return ['Under fear, any C, D, F or S of yours becomes -.'];
  if (uncertain) {
    const hand = mind.hand ? `your ${mind.hand} hand obeys the charmer` : 'one of your hands will gesture at random';
    return [`Under ${mind.spell}, ${hand}. Beware of making two palms.`];
  }
  const forced = Object.entries(binding.forces).map(([hand, gesture]) => `your ${hand} hand will make ${gesture}`);
  return [`Under ${mind.spell}, ${listed(forced)}.`];
}
