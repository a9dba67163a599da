import { HANDS } from '../../src/games/waving-hands/gestures.ts';
import type { Choice } from '../frame/widgets.tsx';
import { words } from './messages/index.ts';
import { namingIn, SOURCES } from './names.ts';
import type { Game, Side, View } from './types.ts';

export const duellistsOf = ({ wizards }: View): View['wizards'] =>
  wizards.filter(({ status }) => status === 'duelling');

/** The monsters, and those that may be summoned this turn. */
export function monsterIdsOf(view: View): string[] {
  const newcomers = duellistsOf(view).flatMap(({ id, bankFull }) =>
    (bankFull ? SOURCES : HANDS).map((source) => `${id}.${source}`),
  );
  return [...view.monsters.map(({ id }) => id), ...newcomers];
}

/** All that can be aimed at, except an attacker's own self. */
export function targetsOf(game: Game, attacker?: string | null): Choice<string>[] {
  const { state } = game;
  const nameOf = namingIn(game);
  return [...duellistsOf(state).map(({ id }) => id), ...monsterIdsOf(state)]
    .filter((id) => id !== attacker)
    .map((id) => [id, id === state.you ? words().names.yourself : nameOf(id)]);
}

/** A spell's targets. "Nobody" is there only for one whose default finds nobody. */
export function aimsOf(game: Game, aimed: string | null): Choice<string | undefined>[] {
  return aimed === null ? [[undefined, words().names.nobody], ...targetsOf(game)] : targetsOf(game);
}

export const sideChoices = (): Choice<Side>[] => HANDS.map((side) => [side, words().sides[side]]);

export const seizesAHand = (spell: string | null | undefined): boolean =>
  spell === 'paralysis' || spell === 'charm-person';
