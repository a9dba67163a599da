// What a viewer may know of the turns that are past.
import { sentenceOf } from './sentences.ts';
import { type Duel, type Entry, type Episode, type Happening, isFrozen } from './state.ts';
import type { Chapter, LedgerEntry, LedgerRow, Line } from './view-schema.ts';

export interface Onlooker {
  /** Null for a spectator. */
  readonly id: string | null;
  /** The duel is over, so nothing need be hidden. */
  readonly over: boolean;
}

/** Spectators and wizards who are out are never blind, and never among the actors of a stopped turn. */
function wasFrozen(episode: Episode, { id, over }: Onlooker): boolean {
  return !over && episode.actors !== null && (id === null || isFrozen(episode, id));
}

function saw(episode: Episode, onlooker: Onlooker): boolean {
  return onlooker.over || !(wasFrozen(episode, onlooker) || episode.blind.some((id) => id === onlooker.id));
}

export function ledgerOf(episode: Episode, onlooker: Onlooker): LedgerRow[] {
  const sighted = saw(episode, onlooker);
  const isSeen = ({ wizard }: Entry): boolean =>
    onlooker.over || wizard === onlooker.id || (sighted && !episode.invisible.includes(wizard));
  const frozen = wasFrozen(episode, onlooker) ? episode.frozen.filter((id) => id !== onlooker.id) : [];
  return episode.rows.map((entries, index) => ({
    row: episode.firstRow + index,
    turn: episode.turn,
    stopped: episode.actors !== null,
    second: index > 0,
    entries: [
      ...entries.map((entry) => (isSeen(entry) ? seen(entry) : unseen(entry.wizard, false))),
      ...frozen.map((wizard) => unseen(wizard, true)),
    ],
  }));
}

function seen({ wizard, left, right, leftSpell, rightSpell }: Entry): LedgerEntry {
  return { wizard, left, right, leftSpell: leftSpell ?? null, rightSpell: rightSpell ?? null, frozen: false };
}

function unseen(wizard: string, frozen: boolean): LedgerEntry {
  return { wizard, left: '?', right: '?', leftSpell: null, rightSpell: null, frozen };
}

export function chronicleOf(episode: Episode, onlooker: Onlooker): Line[] {
  const sighted = saw(episode, onlooker);
  function isTold({ audience, reaches }: Happening): boolean {
    if (onlooker.over) return audience !== 'stand-in';
    return audience === 'all' || (audience === 'sighted' && sighted) || reaches.some((id) => id === onlooker.id);
  }
  return episode.happenings.filter(isTold).map(({ fact }) => {
    const { code, ...values } = fact;
    return { turn: episode.turn, stopped: episode.actors !== null, code, values, text: sentenceOf(fact) };
  });
}

/** The episodes that one move or forfeit added. */
export function chaptersBetween(before: Duel, after: Duel, onlooker: Onlooker): Chapter[] {
  const known = before.episodes.at(-1)?.number ?? 0;
  return after.episodes
    .filter(({ number }) => number > known)
    .map((episode) => ({
      turn: episode.turn,
      stopped: episode.actors !== null,
      ledger: ledgerOf(episode, onlooker),
      chronicle: chronicleOf(episode, onlooker),
    }));
}
