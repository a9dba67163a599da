import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_SIZE } from '../../../src/games/stealth/cells.ts';
import { DECAY, FLOOR, WALL } from '../../../src/games/stealth/signs.ts';
import { Dialog } from '../../frame/dialog.tsx';
import { creating, useOpener } from '../../frame/open-game.ts';
import { request } from '../../frame/request.ts';
import { isUnderWay } from '../../frame/types.ts';
import { Button, type Choice, Fold, range, Select } from '../../frame/widgets.tsx';
import { words } from '../messages/index.ts';
import type { Game, Layout } from '../types.ts';
import { painted, resized, type Tool } from './draft.ts';
import { Palette } from './palette.tsx';
import { Plan } from './plan.tsx';
import { Report } from './report.tsx';
import { useDraft } from './use-draft.ts';

const MIN_SIZE = 3;
const MOST_STONES = 5;

const numbers = (least: number, most: number): Choice<number>[] =>
  range(most - least + 1).map((index) => [least + index, `${least + index}`]);

/** For sharing a layout, and for the fields that have no control. */
function AsJson({ layout, read }: { layout: Layout; read(json: string): void }): VNode {
  const said = words().editor;
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => setTyped(null), [layout]);
  return (
    <Fold title={said.json}>
      <textarea
        rows={6}
        spellcheck={false}
        aria-label={said.json}
        value={typed ?? JSON.stringify(layout)}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button class="small" action={typed !== null && (() => read(typed))}>
        {said.useJson}
      </Button>
    </Fold>
  );
}

export function Editor({ game, close }: { game: Game; close(): void }): VNode {
  const said = words().editor;
  const { layout, solution, trouble, isSolving, edit, solve, read } = useDraft();
  const [tool, setTool] = useState<Tool>({ tile: WALL });
  const opener = useOpener();
  const [refused, setRefused] = useState<Layout | null>(null);
  const answer = useRef<HTMLDivElement>(null);
  const [rows, cols] = [layout.grid.length, layout.grid[0]?.length ?? 0];
  const fault = trouble ?? (refused === layout ? opener.trouble : null);
  // On a phone the answer is below the map.
  useLayoutEffect(() => {
    if (solution || fault) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [solution, fault]);

  function start(): void {
    setRefused(layout);
    opener.open((signal) => request(creating(game.kind, { layout }), { signal }));
  }

  return (
    <Dialog title={said.open} close={close}>
      <div class="editor">
        <Plan
          layout={layout}
          route={solution?.moves ?? null}
          drags={'tile' in tool && [WALL, FLOOR, DECAY].includes(tool.tile)}
          paint={(cell) => edit((now) => painted(now, tool, cell))}
        />
        <div class="stack">
          <Palette tool={tool} choose={setTool} />
          <div class="row pair">
            <Select
              label={said.rows}
              choices={numbers(MIN_SIZE, MAX_SIZE)}
              chosen={rows}
              choose={(count) => edit((now) => resized(now, count, cols))}
            />
            <Select
              label={said.cols}
              choices={numbers(MIN_SIZE, MAX_SIZE)}
              chosen={cols}
              choose={(count) => edit((now) => resized(now, rows, count))}
            />
            <Select
              label={said.stones}
              choices={numbers(0, MOST_STONES)}
              chosen={layout.stones ?? 0}
              choose={(stones) => edit((now) => ({ ...now, stones }))}
            />
          </div>
          <div class="row end">
            <Button action={!isSolving && solve}>{isSolving ? said.solving : said.solve}</Button>
            <Button class="primary" action={start}>
              {said.play}
            </Button>
          </div>
          <div ref={answer} aria-live="polite">
            {solution && <Report solution={solution} />}
            {fault && (
              <p class="bad" role="alert">
                {fault}
              </p>
            )}
          </div>
          {isUnderWay(game) && <p class="quiet">{said.staysInHall}</p>}
          <AsJson layout={layout} read={read} />
        </div>
      </div>
    </Dialog>
  );
}
