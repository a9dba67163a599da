// How a run stands: health, weapon, the latest move and the cards to come.
import type { VNode } from 'preact';
import { type Card, withRole } from '../../src/games/scoundrel/cards.ts';
import { MAX_HEALTH } from '../../src/games/scoundrel/dungeon.ts';
import { Bar, Fold, StatusLine } from '../frame/widgets.tsx';
import { Chip, chipsOf } from './cards.tsx';
import { words } from './messages/index.ts';
import type { View } from './types.ts';

const WEAKEST_MONSTER = 2;
const ROLES = ['monster', 'weapon', 'potion'] as const;

function reachOf({ limit, reach }: NonNullable<View['weapon']>): string {
  const { pack } = words();
  if (limit === null) return pack.fresh;
  return reach < WEAKEST_MONSTER ? pack.spent : pack.upTo(reach);
}

export function Pack({ view: { health, weapon, cardsLeft, concealed } }: { view: View }): VNode {
  const { pack } = words();
  return (
    <dl class="pack">
      <div>
        <dt>{pack.health}</dt>
        <dd>
          <b>{health}</b> / {MAX_HEALTH}
          <Bar class="health" value={health} most={MAX_HEALTH} />
        </dd>
      </div>
      <div>
        <dt>{pack.weapon}</dt>
        {weapon ? (
          <dd>
            <Chip card={weapon.card} /> {reachOf(weapon)}
            <div class="kills">{chipsOf(weapon.kills.toReversed())}</div>
          </dd>
        ) : (
          <dd>{concealed ? '–' : pack.bareHands}</dd>
        )}
      </div>
      <div>
        <dt>{pack.deck}</dt>
        <dd>
          <b>{cardsLeft}</b> {pack.cards(cardsLeft)}
        </dd>
      </div>
    </dl>
  );
}

export function Status({ view }: { view: View }): VNode {
  const said = words().status;
  const { status, score, forfeited, lastMove, doomed, cardsLeft, room, concealed } = view;
  if (score !== null) {
    const ending = status === 'won' ? said.won : forfeited ? said.left : said.died;
    return <StatusLine status={status}>{`${ending} ${said.score(score)}`}</StatusLine>;
  }
  if (concealed) return <StatusLine>{said.concealed}</StatusLine>;
  const { damage = 0, healed = 0 } = lastMove ?? {};
  const task = cardsLeft === 0 ? said.lastRoom : said.toPlay(room.length - 1);
  const parts = [damage > 0 && said.took(damage), healed > 0 && said.healed(healed), doomed ? said.doomed : task];
  return <StatusLine status={doomed ? 'doomed' : ''}>{parts.filter(Boolean).join(' ')}</StatusLine>;
}

export function CardsToCome({ view: { cardsToCome, avoided } }: { view: View }): VNode | null {
  const said = words().toCome;
  const unseen = cardsToCome.filter((card) => !avoided.includes(card));
  const line = (name: string, cards: readonly Card[]): VNode | false =>
    cards.length > 0 && (
      <p key={name}>
        <span class="quiet">{name}</span> {chipsOf(cards)}
      </p>
    );
  if (cardsToCome.length === 0) return null;
  return (
    <Fold title={said.title}>
      {ROLES.map((role) => line(said[role], withRole(unseen, role)))}
      {line(said.avoided, avoided)}
    </Fold>
  );
}
