import { itemAt, range } from '../../lib/lists.ts';
import type { Refusal } from '../../lib/refusal.ts';
import type { Random } from '../random.ts';
import type { Applied } from '../rules.ts';
import { EMPTY_HISTORY, IDLE_PAIR } from './gestures.ts';
import { refusalOf } from './legality.ts';
import { FULL_HEALTH } from './limits.ts';
import { type Duel, isDuelling, isFrozen, isHastened, type Wizard } from './state.ts';
import type { Submission } from './submission.ts';
import { wizardId } from './targets.ts';
import { resolveTurn, withdraw } from './turn/resolve.ts';

export function startDuel(seats: number): Duel {
  const wizards = range(seats).map(
    (seat): Wizard => ({
      id: wizardId(seat),
      status: 'duelling',
      hp: FULL_HEALTH,
      enchantments: [],
      bank: null,
      boltSpent: false,
      cutAfterRow: 0,
      history: EMPTY_HISTORY,
      lastPair: IDLE_PAIR,
      paralysed: null,
      picture: null,
      submission: null,
    }),
  );
  return { turn: 1, actors: null, wizards, monsters: [], summoned: 0, episodes: [], outcomes: null };
}

export function seatsToMove(duel: Duel): number[] {
  if (duel.outcomes) return [];
  return duel.wizards.flatMap((wizard, seat) =>
    isDuelling(wizard) && wizard.submission === null && !isFrozen(duel, wizard.id) ? [seat] : [],
  );
}

export function submit(
  duel: Duel,
  seat: number,
  submission: Submission,
  random: Random,
): Applied<Duel, Submission> | Refusal {
  const wizard = itemAt(duel.wizards, seat);
  const refusal = refusalOf(submission, {
    id: wizard.id,
    history: wizard.history,
    boltSpent: wizard.boltSpent,
    seats: duel.wizards.length,
    hastened: isHastened(duel, wizard),
    hasBanked: wizard.bank !== null,
  });
  if (refusal) return refusal;
  const sealed = { ...duel, wizards: duel.wizards.with(seat, { ...wizard, submission }) };
  return seatsToMove(sealed).length > 0 ? { state: sealed, sealed: true } : { state: playOn(sealed, random) };
}

export function forfeit(duel: Duel, seats: readonly number[], random: Random): Duel {
  const leaving = duel.wizards.filter((wizard, seat) => seats.includes(seat) && isDuelling(wizard)).map(({ id }) => id);
  return duel.outcomes || leaving.length === 0 ? duel : playOn(withdraw(duel, leaving, random), random);
}

/** Resolves turns until a wizard must move: a stopped turn in which only monsters act waits for nobody. */
function playOn(duel: Duel, random: Random): Duel {
  return duel.outcomes || seatsToMove(duel).length > 0 ? duel : playOn(resolveTurn(duel, random), random);
}
