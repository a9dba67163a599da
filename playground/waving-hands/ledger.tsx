import type { VNode } from 'preact';
import { HANDS } from '../../src/games/waving-hands/gestures.ts';
import { classes } from '../frame/widgets.tsx';
import { gameWords, words } from './messages/index.ts';
import { gestureName, namingIn, spellName } from './names.ts';
import type { Game, Row, Side, Wizard } from './types.ts';

/** The class that marks one gesture out, if any. */
export type Marking = (wizard: string, side: Side, row: number) => string | false;

interface CellProps {
  readonly row: Row;
  readonly wizard: Wizard;
  readonly side: Side;
  readonly mark: Marking | undefined;
}

function Cell({ row: { row, entries }, wizard, side, mark }: CellProps): VNode {
  const entry = entries.find((each) => each.wizard === wizard.id);
  if (entry === undefined) return <td />;
  const gesture = entry[side];
  const spell = entry[`${side}Spell`];
  const name = gestureName(gesture);
  return (
    <td title={spell ? `${name}: ${spellName(spell)}` : name}>
      <b class={classes(spell && 'casts', mark?.(wizard.id, side, row), row <= wizard.cutAfterRow && 'cut')}>
        {gesture}
      </b>
      {spell && <small>{spellName(spell)}</small>}
    </td>
  );
}

export function Ledger({ game, rows, mark }: { game: Game; rows: readonly Row[]; mark?: Marking }): VNode {
  const { wizards } = game.state;
  const said = words();
  const nameOf = namingIn(game);
  const { ledger } = gameWords().board;
  return (
    <table class="ledger" aria-label={said.record.ledger} data-count={wizards.length}>
      <thead>
        <tr>
          <td />
          {wizards.map(({ id }) => (
            <th key={id} colSpan={2} scope="colgroup">
              <bdi>{nameOf(id)}</bdi>
            </th>
          ))}
        </tr>
        <tr class="sides">
          <th scope="col" aria-label={ledger.turn} />
          {wizards.flatMap(({ id }) =>
            HANDS.map((side) => (
              <th key={id + side} scope="col" aria-label={said.hands[side]}>
                {said.initials[side]}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.row}>
            <th scope="row" title={row.second ? said.record.secondPair : said.status.turn(row.turn, row.stopped)}>
              {row.turn}
              {row.second && '+'}
              {row.stopped && '*'}
            </th>
            {wizards.flatMap((wizard) =>
              HANDS.map((side) => <Cell key={wizard.id + side} row={row} wizard={wizard} side={side} mark={mark} />),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
