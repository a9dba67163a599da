import type { VNode } from 'preact';
import { HANDS } from '../../src/games/waving-hands/gestures.ts';
import { FULL_HEALTH } from '../../src/games/waving-hands/limits.ts';
import { titled } from '../frame/names.ts';
import type { Schemas } from '../frame/types.ts';
import { Bar, classes } from '../frame/widgets.tsx';
import { HandPicture } from './gestures.tsx';
import { gameWords, words } from './messages/index.ts';
import { type Naming, namingIn, withSpellNames } from './names.ts';
import { healthChange, Named } from './sentences.tsx';
import type { Game, Wizard } from './types.ts';

interface Props {
  readonly game: Game;
  readonly nameOf: Naming;
}

function Enchantments({ of }: { of: readonly Schemas['WavingHandsEnchantment'][] }): VNode[] {
  const { beings, spells } = gameWords();
  return of.map(({ spell, hand, turnsLeft }) => {
    const isFatal = spell === 'disease' || spell === 'poison';
    return (
      <li key={spell} class={classes('tag', isFatal && 'bad')} title={withSpellNames(spells[spell].effect)}>
        {withSpellNames(beings.enchantment(spell, hand, turnsLeft, isFatal))}
      </li>
    );
  });
}

function Monsters({ game, nameOf, controller }: Props & { controller: string | null }): VNode[] {
  const { beings } = gameWords();
  return game.state.monsters
    .filter((monster) => monster.controller === controller)
    .flatMap(({ id, hp, enchantments }) => [
      <li key={id} class="tag monster">
        {nameOf(id)} · {beings.health(hp)}
        {controller === null && ` · ${beings.wild}`}
      </li>,
      <Enchantments key={`${id} enchantments`} of={enchantments} />,
    ]);
}

function doing(game: Game, { status, frozen, submitted }: Wizard): string {
  const { beings } = gameWords();
  if (status !== 'duelling') return beings.statuses[status];
  if (game.status !== 'in-progress') return '';
  if (frozen) return beings.frozen;
  return submitted ? beings.submitted : words().wizards.choosing;
}

function WizardCard({ game, nameOf, wizard }: Props & { wizard: Wizard }): VNode {
  const { id, hp, status, enchantments, bankFull, bankedSpell } = wizard;
  const { ledger, you } = game.state;
  const { beings } = gameWords();
  const { by, why } = healthChange(game.state, id);
  const last = ledger.at(-1);
  const made = last?.entries.find((entry) => entry.wizard === id);
  return (
    <li class={classes('wizard', id === you && 'you', status !== 'duelling' && 'out')}>
      <div class="head">
        <h3>
          <bdi>{nameOf(id)}</bdi>
        </h3>
        <span class="quiet">{id === you && beings.you}</span>
        {by !== 0 && (
          <span key={last?.row} class={classes('change', by < 0 && 'bad')}>
            {by < 0 ? `−${-by}` : `+${by}`}
          </span>
        )}
        <span class="hp">
          <b>{hp}</b> {words().wizards.hp}
        </span>
      </div>
      <Bar value={hp} most={FULL_HEALTH} class="health" />
      <div class="news">
        <p class="quiet">
          <span class={classes(status === 'duelling' && 'doing')}>{doing(game, wizard)}</span>
          {wizard.submitted && <span aria-hidden="true"> ✓</span>}{' '}
          <span class={classes('why', by < 0 && 'bad')}>
            <Named text={why} nameOf={nameOf} />
          </span>
        </p>
        {made && HANDS.map((side) => <HandPicture key={`${last?.row} ${side}`} gesture={made[side]} side={side} />)}
      </div>
      <ul class="tags">
        <Enchantments of={enchantments} />
        {bankFull && (
          <li class="tag">{bankedSpell ? withSpellNames(beings.banked(bankedSpell)) : titled(beings.banked(null))}</li>
        )}
        <Monsters game={game} nameOf={nameOf} controller={id} />
      </ul>
    </li>
  );
}

export function Wizards({ game }: { game: Game }): VNode {
  const { wizards, lastSeenTurn, you } = game.state;
  const { beings } = gameWords();
  const nameOf = namingIn(game);
  const isDuelling = wizards.some(({ id, status }) => id === you && status === 'duelling');
  return (
    <section class="beings" aria-label={words().wizards.label}>
      <ul class="wizards" data-count={wizards.length}>
        {wizards.map((wizard) => (
          <WizardCard key={wizard.id} game={game} nameOf={nameOf} wizard={wizard} />
        ))}
      </ul>
      <ul class="tags">
        <Monsters game={game} nameOf={nameOf} controller={null} />
      </ul>
      {lastSeenTurn !== null && (
        <p class="warning">{(isDuelling ? beings.youWereBlind : beings.someoneWasBlind)(lastSeenTurn)}</p>
      )}
    </section>
  );
}
