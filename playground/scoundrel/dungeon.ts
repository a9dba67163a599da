// The parts of the board: health, weapon, room, deck and analysis.
import type { Schemas } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { bar, button, fold, keycap } from '../widgets.ts';
import { plural, titled } from '../words.ts';
import { type Card, chipOf, faceOf, type Move, phraseOf, roleOf, strengthOf, verbOf } from './cards.ts';

type View = Schemas['ScoundrelView'];

const MAX_HEALTH = 20;
const WEAKEST_MONSTER = 2;

/** With the weapon first, where it may be used. */
export function movesOn({ legalMoves }: View, card: Card | undefined): Move[] {
  const isBare = (move: Move): number => Number(move.type === 'fight' && !move.weapon);
  return legalMoves
    .map(({ move }) => move)
    .filter((move) => move.type !== 'avoid' && move.card === card)
    .sort((one, other) => isBare(one) - isBare(other));
}

function effectOf(view: View, move: Move): string {
  if (move.type === 'avoid') return '';
  const strength = strengthOf(move.card);
  if (move.type === 'equip') return `blocks ${strength}`;
  if (move.type === 'drink') return view.potionUsed ? 'wasted' : `+${Math.min(strength, MAX_HEALTH - view.health)}`;
  const damage = Math.max(0, strength - (move.weapon ? (view.weapon?.value ?? 0) : 0));
  if (damage === 0) return 'unhurt';
  return damage >= view.health ? `−${damage} fatal` : `−${damage}`;
}

export function roomOf(view: View, advised: Move | undefined, play: (move: Move) => void): Child {
  const isAdvised = (move: Move): boolean => JSON.stringify(move) === JSON.stringify(advised);
  const slots = view.room.map((card, place) => {
    const choices = movesOn(view, card).map((move, index) =>
      button(
        [
          h('span', {}, keycap(`${index > 0 ? '⇧' : ''}${place + 1}`), verbOf(move)),
          h('small', {}, effectOf(view, move)),
        ],
        () => play(move),
        {
          class: classes(isAdvised(move) && 'advised'),
          'aria-label': `${verbOf(move)} ${roleOf(card)} ${strengthOf(card)}: ${effectOf(view, move)}`,
        },
      ),
    );
    return h('li', {}, h('div', { 'data-key': card }, faceOf(card)), choices);
  });
  return h('ul', { class: 'room', 'aria-label': 'Room' }, slots);
}

function reachOf({ limit, reach }: Schemas['ScoundrelWeapon']): string {
  if (limit === null) return 'fresh';
  return reach < WEAKEST_MONSTER ? 'spent' : `up to ${reach}`;
}

export function packOf({ health, weapon, cardsLeft }: View): Child {
  const item = (name: string, ...value: Child[]): Child => h('div', {}, h('dt', {}, name), h('dd', {}, value));
  return h(
    'dl',
    { class: 'pack' },
    item('Health', h('b', {}, health), ` / ${MAX_HEALTH}`, bar(health, MAX_HEALTH, 'health')),
    item(
      'Weapon',
      weapon ? [chipOf(weapon.card), ` ${reachOf(weapon)}`, h('div', {}, weapon.kills.map(chipOf))] : 'Bare hands',
    ),
    item('Deck', h('b', {}, cardsLeft), cardsLeft === 1 ? ' card' : ' cards'),
  );
}

export function accountOf({ status, score, forfeited, lastMove, doomed, cardsLeft, room }: View): Child {
  if (status === 'won') return `You cleared the dungeon! Score ${score}.`;
  if (status === 'lost') return `${forfeited ? 'You left the dungeon' : 'You died'}. Score ${score}.`;
  const task =
    cardsLeft === 0 ? 'The last room: play every card.' : `Play ${plural(room.length - 1, 'card')}; one stays.`;
  const { damage = 0, healed = 0 } = lastMove ?? {};
  return [
    damage > 0 && `You took ${damage}. `,
    healed > 0 && `You healed ${healed}. `,
    doomed ? 'Doomed: play on for a better score.' : task,
  ];
}

export function deckOf({ cardsToCome, avoided }: View): Child {
  const line = (name: string, cards: readonly Card[]): Child =>
    cards.length > 0 && h('p', {}, h('span', { class: 'quiet' }, `${name} `), cards.map(chipOf));
  const unseen = cardsToCome.filter((card) => !avoided.includes(card));
  const byRole = ['monster', 'weapon', 'potion'].map((role) =>
    line(
      `${titled(role)}s`,
      unseen.filter((card) => roleOf(card) === role),
    ),
  );
  return cardsToCome.length > 0 && fold('Cards to come', byRole, line('Avoided, and returning in this order', avoided));
}

export function analysisOf({ verdict, score, best, turningPoint }: Schemas['ScoundrelAnalysis']): Child {
  const verdicts = {
    winnable: 'This deal could be won.',
    unwinnable: 'Nobody could have won this deal.',
    unknown: 'The search found no win, but could not rule one out.',
  };
  const instead = turningPoint?.instead.moves[0];
  return h(
    'section',
    { class: 'analysis' },
    h('h3', {}, 'Analysis'),
    h('p', {}, `${verdicts[verdict]} You scored ${score}, and the best line found scores ${best.score}.`),
    turningPoint &&
      h(
        'p',
        {},
        `It ${turningPoint.proved ? 'turned' : 'seems to have turned'} at move ${turningPoint.number}: `,
        turningPoint.played ? phraseOf(turningPoint.played.move) : 'giving up',
        instead && [', where ', phraseOf(instead.move), ' leads to a win'],
        '.',
      ),
    fold(
      'The best line',
      h(
        'ol',
        { class: 'line' },
        best.moves.map(({ move }) => h('li', {}, phraseOf(move))),
      ),
    ),
  );
}
