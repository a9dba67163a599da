// The wizards and monsters, each with the id by which notation aims at it.
import type { Canvas } from '../../../drawing/canvas.ts';
import { type Block, column, INNER } from '../../../drawing/layout.ts';
import { meter } from '../../../drawing/meter.ts';
import { at, box, type Markup, outline } from '../../../drawing/svg.ts';
import { range } from '../../../lib/lists.ts';
import { type BeingText, beingsOf } from '../being-text.ts';
import { FULL_HEALTH } from '../limits.ts';
import type { Words } from '../messages/en.ts';
import type { View } from '../view-schema.ts';

const GAP = 6;
const PADDING = 8;
const CARD_WIDTH = (INNER - GAP) / 2;
const MOST_MONSTERS = 6;

function idTag(canvas: Canvas, id: string): { width: number; markup: Markup } {
  const { ink, panel } = canvas.colours;
  const width = canvas.measure(id, 11) + 8;
  const label = canvas.text(id, width / 2, -0.5, { size: 11, fill: panel, anchor: 'middle' });
  return { width, markup: box(0, -8, width, 16, { rx: 5, fill: ink }) + label };
}

function wizardFace(canvas: Canvas, { id, title, hp, notes }: BeingText): Block {
  const width = CARD_WIDTH - 2 * PADDING;
  const tag = idTag(canvas, id);
  const name = canvas.text(title, tag.width + 5, 0, { size: 14, width: width - tag.width - 5 });
  const health =
    meter(canvas, hp, FULL_HEALTH, width - 26) + canvas.text(String(hp), width, 0, { size: 17, anchor: 'end' });
  const said = canvas.paragraph(notes.join(', '), { size: 11, fill: canvas.colours.quiet, width });
  return column([{ height: 38, markup: at(0, 8, tag.markup, name) + at(0, 30, health) }, said], 3);
}

function wizardCards(canvas: Canvas, wizards: readonly BeingText[], marked: string | null): Block[] {
  const { well, accent } = canvas.colours;
  return range(Math.ceil(wizards.length / 2)).map((line) => {
    const faces = wizards
      .slice(2 * line, 2 * line + 2)
      .map((wizard) => ({ ...wizardFace(canvas, wizard), id: wizard.id }));
    const height = Math.max(...faces.map((face) => face.height)) + 2 * PADDING;
    const cards = faces.map(({ id, markup }, place) =>
      at(
        place * (CARD_WIDTH + GAP),
        0,
        box(0, 0, CARD_WIDTH, height, { rx: 9, ...outline(id === marked ? accent : well, 1.5, well) }),
        at(PADDING, PADDING, markup),
      ),
    );
    return { height, markup: cards.join('') };
  });
}

function monsterLine(canvas: Canvas, { id, title, hp, notes }: BeingText, { beings }: Words): Block {
  const tag = idTag(canvas, id);
  const said = canvas.paragraph([title, beings.health(hp), ...notes].join(', '), {
    size: 12,
    width: INNER - tag.width - 5,
  });
  return { height: said.height, markup: at(0, 8, tag.markup) + at(tag.width + 5, 0, said.markup) };
}

export function beingsBlock(canvas: Canvas, view: View, words: Words): Block {
  const { wizards, monsters } = beingsOf(view, words);
  const more = monsters.length - MOST_MONSTERS;
  return column(
    [
      ...wizardCards(canvas, wizards, view.over ? view.winner : view.you),
      ...monsters.slice(0, MOST_MONSTERS).map((monster) => monsterLine(canvas, monster, words)),
      more > 0 && canvas.paragraph(words.board.more(more), { size: 12, fill: canvas.colours.quiet }),
    ],
    GAP,
  );
}
