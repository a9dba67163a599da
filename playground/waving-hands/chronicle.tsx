import type { VNode } from 'preact';
import { words } from './messages/index.ts';
import { namingIn } from './names.ts';
import { Sentence } from './sentences.tsx';
import type { Game, Line, Row } from './types.ts';

interface Props {
  readonly game: Game;
  readonly lines: readonly Line[];
  /** They show whether the latest turn passed with nothing to tell. */
  readonly rows: readonly Row[];
}

/** Turn by turn, oldest first. */
export function Chronicle({ game, lines, rows }: Props): VNode {
  const said = words();
  const nameOf = namingIn(game, lines);
  const turns = [...new Set([...lines, ...rows.slice(-1)].map(({ turn }) => turn))].sort((one, other) => one - other);
  if (turns.length === 0) return <p class="quiet">{said.record.opening}</p>;
  return (
    <ol class="chronicle">
      {turns.map((turn) => {
        const told = lines.filter((line) => line.turn === turn);
        return (
          <li key={turn}>
            <h4>{said.status.turn(turn, false)}</h4>
            {told.map((line, index) => (
              <p key={index}>
                <Sentence line={line} nameOf={nameOf} />
              </p>
            ))}
            {told.length === 0 && <p>{said.record.quiet}</p>}
          </li>
        );
      })}
    </ol>
  );
}
