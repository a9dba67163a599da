import type { VNode } from 'preact';
import type { Schemas } from '../frame/types.ts';
import { Figures, Fold } from '../frame/widgets.tsx';
import { chipsOf, WithChips } from './cards.tsx';
import { words } from './messages/index.ts';
import { verbOf } from './moves.ts';
import type { Move, Scoundrel } from './types.ts';

const phraseOf = (move: Move): string => (move.type === 'avoid' ? verbOf(move) : `${verbOf(move)} ${move.card}`);

function Line({ title, line }: { title: string; line: Schemas['ScoundrelLine'] }): VNode {
  return (
    <Fold title={title}>
      <ol class="line-of-play">
        {line.moves.map(({ move }, index) => (
          <li key={index}>
            <WithChips text={phraseOf(move)} />
          </li>
        ))}
      </ol>
    </Fold>
  );
}

function sentenceOf({ number, played, instead, proved }: Schemas['ScoundrelTurningPoint']): string {
  const said = words().analysis;
  const better = instead.moves[0];
  const loss = played ? said[proved ? 'lostAt' : 'seemsLostAt'](number, phraseOf(played.move)) : said.gaveUpAt(number);
  return better ? `${loss} ${said.instead(phraseOf(better.move))}` : loss;
}

export function Analysis({ analysis }: { analysis: Scoundrel['analysis'] }): VNode {
  const said = words().analysis;
  const { verdict, score, best, turningPoint, deck } = analysis;
  return (
    <>
      <Figures
        figures={[
          [said.yourScore, score],
          [said.bestScore, best.score],
        ]}
      />
      <p>
        {said.verdicts[verdict]} {turningPoint && <WithChips text={sentenceOf(turningPoint)} />}
      </p>
      <div>
        {turningPoint && <Line title={said.winFrom(turningPoint.number)} line={turningPoint.instead} />}
        <Line title={said.bestLine} line={best} />
        <Fold title={said.deal}>
          <p>{chipsOf(deck)}</p>
        </Fold>
      </div>
    </>
  );
}
