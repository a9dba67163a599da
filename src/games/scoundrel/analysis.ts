import { itemAt } from '../../lib/lists.ts';
import { FULL, firstThatFits } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { hanging, paragraph, widthIn } from '../../text/wrapping.ts';
import type { Analysis, Line } from '../rules.ts';
import { messages } from './messages/index.ts';
import { notate, notated } from './notation.ts';
import { movesOf, positionOf } from './planning.ts';
import { finalScore, playLegal, type State, statusOf } from './rules.ts';
import { type Move, type Report, reportSchema, type ScoredLine, type TurningPoint } from './schemas.ts';
import { type Route, wideningSearch } from './search/beam.ts';
import { trained } from './search/trained.ts';
import { view } from './view.ts';

/** The budget: the beam's widths for the deal, and for each of the six or so positions tried along a lost run. */
export interface Budget {
  readonly deal: readonly number[];
  readonly probe: readonly number[];
}
const BUDGET: Budget = { deal: [250, 2000], probe: [32, 600] };

const PLAYER = { seat: 0, concealed: false, canUndo: false, canRedo: false };

function search(state: State, widths: readonly number[]): Route {
  return wideningSearch(trained, positionOf(view(state, PLAYER), state.deck, 0), widths);
}

/** Plays the route by the rules, so that the score given is the one that the moves earn. */
function lineOf(start: State, route: Route): ScoredLine {
  const moves: Move[] = [];
  let state = start;
  for (const { exit } of route.legs) {
    const inRoom = movesOf(exit, state.room);
    state = inRoom.reduce(playLegal, state);
    moves.push(...inRoom);
  }
  return { score: finalScore(state), moves: moves.map(notated) };
}

/** A win that is lost never comes back, so the move that lost it can be found by halving. */
function findTurningPoint({ states, moves }: Line<State, Move>, win: Route, widths: readonly number[]): TurningPoint {
  let alive = { index: 0, win };
  // The run's end: its last state, or after a forfeit one past that.
  let lost = { index: states.filter((state) => statusOf(state) === 'in-progress').length, proved: true };
  while (lost.index - alive.index > 1) {
    const index = Math.floor((alive.index + lost.index) / 2);
    const route = search(itemAt(states, index), widths);
    if (route.score > 0) alive = { index, win: route };
    else lost = { index, proved: route.exhaustive };
  }
  const played = moves[alive.index];
  return {
    number: alive.index + 1,
    played: played === undefined ? null : notated(played),
    instead: lineOf(itemAt(states, alive.index), alive.win),
    proved: lost.proved,
  };
}

export function analyse(line: Line<State, Move>, budget: Budget = BUDGET): Report {
  const start = itemAt(line.states, 0);
  const score = finalScore(line.final);
  const route = search(start, budget.deal);
  const playedBest = score >= route.score && !line.final.forfeited;
  const best = playedBest ? { score, moves: line.moves.map(notated) } : lineOf(start, route);
  const failure = route.exhaustive ? 'unwinnable' : 'unknown';
  return {
    verdict: best.score > 0 ? 'winnable' : failure,
    deck: [...start.room, ...start.deck],
    score,
    best,
    turningPoint: score <= 0 && route.score > 0 ? findTurningPoint(line, route, budget.probe) : null,
  };
}

type Detail = 'moves' | 'cards';

/** A card alone takes the verb that fits it, so a long line can leave the verbs out. */
function moveLines({ moves }: ScoredLine, detail: Detail, width: number, language?: Language): string[] {
  const notations = moves.map(({ move }) => {
    const notation = notate(move, language);
    return detail === 'moves' || move.type === 'avoid' ? notation : notation.slice(notation.indexOf(move.card));
  });
  return hanging('  ', notations, ',', width);
}

function turningSentence({ number, played, instead, proved }: TurningPoint, language?: Language): string {
  const words = messages.in(language).analysis;
  const loss = played === null ? words.forfeited(number) : words.lostAt(number, notate(played.move, language), proved);
  return `${loss} ${words.instead(instead.score)}`;
}

function text({ verdict, deck, score, best, turningPoint }: Report, language?: Language, style = FULL): string {
  const words = messages.in(language).analysis;
  const width = widthIn(style);
  const written = (detail: Detail): string =>
    [
      words.verdicts[verdict],
      words.scores(score, best.score),
      ...moveLines(best, detail, width, language),
      ...(turningPoint === null
        ? []
        : [
            '',
            ...paragraph(turningSentence(turningPoint, language), '', '', width),
            ...moveLines(turningPoint.instead, detail, width, language),
          ]),
      '',
      words.deal,
      ...hanging('  ', deck, '', width),
    ].join('\n');
  return style.compact ? firstThatFits<Detail>(['moves', 'cards'], written) : written('moves');
}

export const analysis: Analysis<State, Move, Report> = { schema: reportSchema, analyse: (line) => analyse(line), text };
