import type { Caller } from '../accounts/caller.ts';
import type { Game } from '../db/schema.ts';
import type { Viewer } from '../games/rules.ts';
import type { Language } from '../text/languages.ts';
import { seatOf } from './seats.ts';

/** Whether someone could still be playing the same daily. */
export function isOpenDaily({ closesAt }: Game, now: Date): boolean {
  return closesAt !== null && now < closesAt;
}

export function seatedViewer({ undo }: Game, seat: number, language?: Language): Viewer {
  return {
    seat,
    language,
    concealed: false,
    canUndo: Boolean(undo?.done.length),
    canRedo: Boolean(undo?.undone.length),
  };
}

export function viewerOf(game: Game, caller: Caller, spectating: boolean, now: Date, language: Language): Viewer {
  const seat = spectating ? null : seatOf(game, caller);
  if (seat !== null) return seatedViewer(game, seat, language);
  return { seat, language, concealed: isOpenDaily(game, now), canUndo: false, canRedo: false };
}
