import type { Random } from '../../random.ts';
import { type Duel, type Episode, isFrozen, nextRow } from '../state.ts';
import { tallyAttacks } from './attacks.ts';
import { bankAndExtend, ledgerRows, listCasts, makeGestures } from './casting.ts';
import { settleElements } from './elements.ts';
import { enchant } from './enchanting.ts';
import { leave, sequel, settleExits, settleHealth, tidy } from './ending.ts';
import { tallySpells } from './harming.ts';
import { dispel, findSubjects, removeEnchantments } from './subjects.ts';
import { tellCasts } from './telling.ts';
import { beginTurn, beings, castsOn, subjects, type Turn, tell } from './turn.ts';

/** How many turns a duel keeps. The ledger must hold the seven gestures that an unfinished spell can span. */
export const LEDGER_TURNS = 8;
export const CHRONICLE_TURNS = 3;

/** Plays the sealed submissions. The numbers are those of section 7 of data/rules/waving-hands.en.md. */
export function resolveTurn(duel: Duel, random: Random): Duel {
  const turn = beginTurn(duel, random);
  if (duel.actors) tell(turn, { code: 'time-stopped' }, [], 'all');

  const gestures = makeGestures(turn); // 1
  listCasts(turn, gestures); // 2
  bankAndExtend(turn); // 3
  const opening = turn.happenings.length;
  const dispelled = dispel(turn); // 4
  if (!dispelled) {
    findSubjects(turn); // 5 to 8
    removeEnchantments(turn); // 9
    settleElements(turn); // 10
    enchant(turn); // 11
    tallySpells(turn); // 12
  }
  const consequences = turn.happenings.splice(opening);
  tellCasts(turn);
  turn.happenings.push(...consequences);
  tallyAttacks(turn); // 13
  settleHealth(turn); // 14
  const outcomes = settleExits(turn); // 15
  const rows = ledgerRows(gestures);
  if (outcomes === null) tidy(turn, nextRow(duel) + rows.length - 1); // 16

  const next = outcomes
    ? { turn: duel.turn, actors: null, outcomes }
    : sequel(
        turn,
        subjects(turn).filter((being) => castsOn(turn, being, 'time-stop').length > 0),
      );
  const frozen = turn.wizards.map(({ id }) => id).filter((id) => isFrozen(duel, id));
  return after(turn, next, { actors: duel.actors, frozen, blind: turn.blind, rows });
}

/** Takes wizards out between turns. The submissions of the others stay sealed. */
export function withdraw(duel: Duel, ids: readonly string[], random: Random): Duel {
  const turn = beginTurn(duel, random);
  for (const wizard of turn.wizards.filter(({ id }) => ids.includes(id))) {
    leave(wizard, 'forfeited');
    tell(turn, { code: 'wizard-forfeited', wizard: wizard.id }, [], 'all');
  }
  const outcomes = settleExits(turn);
  const next =
    outcomes === null && duel.actors
      ? sequel(
          turn,
          beings(turn).filter(({ id }) => !isFrozen(duel, id)),
        )
      : { turn: duel.turn, actors: null, outcomes };
  const blind = turn.wizards.filter(({ picture }) => picture !== null).map(({ id }) => id);
  return after(turn, next, { actors: null, frozen: [], blind, rows: [] });
}

function after(
  turn: Turn,
  next: Pick<Duel, 'turn' | 'actors' | 'outcomes'>,
  record: Pick<Episode, 'actors' | 'frozen' | 'blind' | 'rows'>,
): Duel {
  const { duel, invisible, happenings } = turn;
  const number = (duel.episodes.at(-1)?.number ?? 0) + 1;
  const episode = { number, turn: duel.turn, firstRow: nextRow(duel), invisible, happenings, ...record };
  const wizards = next.outcomes
    ? turn.seats.map((wizard) => ({ ...wizard, submission: null, picture: null }))
    : turn.seats;
  return {
    ...next,
    wizards,
    monsters: [...turn.monsters.values()],
    summoned: turn.summoned,
    episodes: [...kept(duel), episode],
  };
}

/** The earlier episodes that still fit beside one of this turn. */
function kept({ episodes, turn }: Duel): Episode[] {
  return episodes
    .filter((episode) => episode.turn > turn - LEDGER_TURNS)
    .map((episode) => (episode.turn > turn - CHRONICLE_TURNS ? episode : { ...episode, happenings: [] }));
}
