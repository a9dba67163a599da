// What can be read from a ledger. It is the viewer's own, so nothing here can know more than they do.
import { EMPTY_HISTORY, extended, HANDS, isGesture } from './gestures.ts';
import { begunSpells, type Caster } from './matching.ts';
import { isTwoHanded, SPELLS } from './spells.ts';
import type { LedgerEntry, LedgerRow, Progress, Threat, WizardView } from './view-schema.ts';

/** The pairs that a wizard made, oldest first, each with its row. */
export function pairsMade(ledger: readonly LedgerRow[], wizard: string): { row: number; entry: LedgerEntry }[] {
  const pairs: { row: number; entry: LedgerEntry }[] = [];
  for (const { row, entries } of ledger) {
    const entry = entries.find((each) => each.wizard === wizard && !each.frozen);
    if (entry) pairs.push({ row, entry });
  }
  return pairs;
}

/** A wizard's hands since any cut. A `?` stays in the history, where it matches nothing. */
export function casterOf(ledger: readonly LedgerRow[], wizard: WizardView): Caster & { rows: number[] } {
  const usable = pairsMade(ledger, wizard.id).filter(({ row }) => row > wizard.cutAfterRow);
  return {
    history: usable.reduce((history, { entry }) => extended(history, entry), EMPTY_HISTORY),
    boltSpent: wizard.shortBoltSpent,
    rows: usable.map(({ row }) => row),
  };
}

export function progressOf(ledger: readonly LedgerRow[], wizard: WizardView): Progress[] {
  const caster = casterOf(ledger, wizard);
  return HANDS.flatMap((hand) =>
    begunSpells(caster, hand).flatMap(({ spell, made, missing }) => {
      const letter = missing.charAt(0);
      const next = letter.toUpperCase();
      return isGesture(next)
        ? [{ hand, spell, made, missing: [...missing], next, bothHands: isTwoHanded(letter) }]
        : [];
    }),
  );
}

export function threatsFrom(ledger: readonly LedgerRow[], wizard: WizardView): Threat[] {
  const caster = casterOf(ledger, wizard);
  const reach = wizard.hastened ? 2 : 1;
  return HANDS.flatMap((hand) =>
    begunSpells(caster, hand)
      .filter(({ spell, missing }) => SPELLS[spell].hostile && missing.length <= reach)
      .map(({ spell, made, missing }) => ({
        wizard: wizard.id,
        hand,
        spell,
        missing: [...missing],
        rows: caster.rows.slice(-made),
      })),
  );
}
