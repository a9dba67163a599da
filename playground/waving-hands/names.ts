// The server says w0 and m1. People are shown names.
import type { Schemas } from '../api.ts';
import { type Child, h } from '../dom.ts';
import type { Choice } from '../widgets.ts';
import { titled } from '../words.ts';
import { type Game, SIDES } from './draft.ts';

export function selfOf({ state }: Game): Schemas['WavingHandsWizard'] | undefined {
  return state.wizards.find(({ id }) => id === state.you);
}

export function nameOf(game: Game, id: string): string {
  const [owner = id, hand] = id.split('.');
  if (hand) return `${nameOf(game, owner)}’s new monster (${hand})`;
  const monster = game.state.monsters.find((each) => each.id === id);
  if (monster) return `${titled(monster.kind)} ${id}`;
  const seat = game.seats.find((each) => `w${each.seat}` === id);
  return seat ? (seat.player?.name ?? titled(seat.bot ?? (seat.type === 'open' ? 'open' : 'guest'))) : id;
}

export const nameTag = (game: Game, id: string): Child => h('bdi', {}, nameOf(game, id));

export function withNames(game: Game, sentence: string): Child {
  return sentence.split(/\b(w\d)\b(?!\.\w)/).map((part, index) => (index % 2 === 1 ? nameTag(game, part) : part));
}

/** All that can be aimed at, with the monsters that any hand may summon this turn. */
export function targetsOf(game: Game): Choice<string>[] {
  const { wizards, monsters, you } = game.state;
  const duelling = wizards.filter(({ status }) => status === 'duelling').map(({ id }) => id);
  const newcomers = duelling.flatMap((id) => SIDES.map((side) => `${id}.${side}`));
  return [...duelling, ...monsters.map(({ id }) => id), ...newcomers].map((id) => [
    id,
    id === you ? 'Yourself' : nameOf(game, id),
  ]);
}
