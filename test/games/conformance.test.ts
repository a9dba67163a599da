import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kinds } from '../../src/games/kinds.ts';
import { seededRandom } from '../../src/games/random.ts';
import { range } from '../../src/lib/lists.ts';
import { isRefusal } from '../../src/lib/refusal.ts';
import { accepted, contextOf, type Kit, playOut, viewerAt } from './kit.ts';

const kits: Kit[] = Object.values(import.meta.glob('./*/kit.ts', { eager: true, import: 'kit' }));
const SEEDS = range(8).map((number) => `conformance-${number}`);

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('every registered kind has a kit', () => {
  expect(kits.map((kit) => kit.rules)).toEqual(expect.arrayContaining([...kinds]));
});

describe.each(kits.map((kit) => [kit.rules.name, kit] as const))('%s', (_, kit) => {
  const { rules } = kit;

  test('its examples fit its schemas, and the example move is legal in the example game', () => {
    const options = rules.schemas.options.parse(rules.examples.options);
    const dictionary = kit.tables.find((table) => table.dictionary)?.dictionary ?? null;
    const used = rules.dictionaryOf?.(options) ? dictionary : null;
    const state = rules.start(accepted(rules.configure(options, used)).setup, rules.seats.min, contextOf('x', 0, used));
    accepted(rules.apply(state, 0, rules.schemas.move.parse(rules.examples.move), contextOf('x', 1, used)));
    for (const tool of rules.tools ?? []) {
      const output = accepted(tool.run(tool.input?.schema.parse(tool.input.example), null));
      expect(tool.output.parse(output)).toEqual(output);
      expect(tool.text(output)).not.toBe('');
    }
  });

  test('empty options give the first variant', () => {
    expect(accepted(rules.configure(rules.schemas.options.parse({}), null)).variant).toBe(rules.about.variants[0].name);
  });

  test('the recorded game is unchanged', async () => {
    const { states, moves } = playOut(kit, kit.tables[0], 'recorded');
    const board = (state) => rules.text(rules.view(state, viewerAt(0)));
    const lines = moves.map(({ seat, move }) => `seat ${seat}: ${rules.notate(move)}`);
    const record = [board(states[0]), lines.join('\n'), board(states.at(-1))].join('\n\n');
    await expect(`${record}\n`).toMatchFileSnapshot(`./${rules.name}/fixtures/recorded.txt`);
  });

  describe.each(kit.tables)('$name', (table) => {
    const dictionary = table.dictionary ?? null;
    const viewers = [...range(table.seats).map((seat) => viewerAt(seat)), viewerAt(null), viewerAt(null, true)];
    let played: ReturnType<typeof playOut>[] | undefined;
    const games = () => {
      played ??= SEEDS.map((seed) => playOut(kit, table, seed));
      return played;
    };
    /** Up to a dozen positions of each game, the first and last among them. */
    const positions = () =>
      games().flatMap(({ states }) =>
        states.filter((_, index) => index % Math.ceil(states.length / 12) === 0 || index === states.length - 1),
      );

    test('random play ends, with an outcome and figures for each seat and nobody to move', () => {
      for (const { final } of games()) {
        expect(rules.outcomes(final)).toHaveLength(table.seats);
        expect(rules.toMove(final)).toEqual([]);
        const score = rules.scoring.score(final, 0);
        expect(score === null || Number.isInteger(score)).toBe(true);
        const figures = rules.scoring.figures({
          wins: 1,
          losses: 0,
          draws: 0,
          scores: score === null ? {} : { [score]: 1 },
        });
        expect(rules.scoring.schema.parse(figures)).toEqual(figures);
      }
    });

    test('a replay from the seed, stored as JSON at each step, gives the same state', () => {
      for (const { seed, setup, moves, final } of games()) {
        let state = rules.start(throughJson(setup), table.seats, contextOf(seed, 0, dictionary));
        moves.forEach(({ seat, move }, index) => {
          const context = contextOf(seed, index + 1, dictionary);
          state = accepted(rules.apply(throughJson(state), seat, throughJson(move), context)).state;
        });
        expect(state).toEqual(final);
        expect(throughJson(final)).toEqual(final);
      }
    });

    test('moves fit their schema, and notation round-trips in any case and spacing', () => {
      for (const { states, moves, seed } of games()) {
        moves.forEach(({ seat, move }, index) => {
          expect(rules.schemas.move.parse(move)).toEqual(move);
          const typed = `  ${rules.notate(move).toUpperCase().replaceAll(' ', '   ')} `;
          const parsed = accepted(rules.parse(typed, rules.view(states[index], viewerAt(seat))));
          const applied = accepted(rules.apply(states[index], seat, parsed, contextOf(seed, index + 1, dictionary)));
          expect(applied.state).toEqual(states[index + 1]);
        });
      }
    });

    test('any notation is read as a move or refused with a declared code', () => {
      const { states, moves, seed } = games()[0];
      const view = rules.view(states[0], viewerAt(0));
      const words = [...rules.about.notation.examples, ...moves.map(({ move }) => rules.notate(move))].flatMap((text) =>
        text.split(/\b/),
      );
      const word = fc.oneof(
        fc.constantFrom(...words, ' ', '__proto__', 'constructor'),
        fc.string({ unit: 'grapheme' }),
      );
      const codes = ['invalid-request', ...Object.keys(rules.refusals)];
      const property = fc.property(fc.array(word, { maxLength: 8 }), (parts) => {
        const parsed = rules.parse(parts.join(''), view);
        const outcome = isRefusal(parsed)
          ? parsed
          : rules.apply(states[0], 0, rules.schemas.move.parse(parsed), contextOf(seed, 1, dictionary));
        if (isRefusal(outcome)) expect(codes).toContain(outcome.code);
      });
      fc.assert(property, { seed: 1, numRuns: 1000 });
    });

    test('views and results fit their schemas, with no field beyond them', () => {
      for (const state of positions()) {
        for (const viewer of viewers) {
          const view = rules.view(state, viewer);
          expect(rules.schemas.view.parse(view)).toEqual(view);
          expect(rules.text(view)).not.toMatch(/undefined|NaN|\[object|\n$/);
        }
      }
      for (const { states, moves } of games()) {
        for (const viewer of viewers) {
          for (const state of moves.length > 0 ? [states[1], states.at(-1)] : []) {
            const result = rules.result(rules.view(state, viewer));
            expect(rules.schemas.result.parse(result)).toEqual(result);
          }
        }
      }
    });

    test('a forfeit by any seat leaves it the loser, and by all seats ends the game', () => {
      for (const state of positions().filter((position) => rules.outcomes(position) === null)) {
        const seats = range(table.seats).filter((seat) => !rules.isOut?.(state, seat));
        const context = () => contextOf('forfeit', 0, dictionary);
        const after = rules.forfeit(state, [seats[0]], context());
        expect(rules.toMove(after)).not.toContain(seats[0]);
        expect(rules.outcomes(after)?.[seats[0]] ?? (rules.isOut?.(after, seats[0]) && 'lost')).toBe('lost');
        const deserted = rules.forfeit(state, seats, context());
        expect(rules.outcomes(deserted)).toHaveLength(table.seats);
        expect(rules.outcomes(deserted)).not.toContain('won');
        const view = rules.view(deserted, viewerAt(0));
        expect(rules.schemas.view.parse(view)).toEqual(view);
      }
    });

    test.runIf(kit.disguise)('changing only what a viewer cannot know leaves their view the same', () => {
      const random = seededRandom('disguise');
      let changed = 0;
      for (const state of positions()) {
        for (const viewer of viewers) {
          const disguised = kit.disguise(state, viewer, random);
          if (JSON.stringify(disguised) !== JSON.stringify(state)) changed++;
          expect(rules.view(disguised, viewer)).toEqual(rules.view(state, viewer));
        }
      }
      expect(changed).toBeGreaterThan(0);
    });

    test('while a game goes on, a spectator is shown nothing that is hidden from any seat', () => {
      const random = seededRandom('spectator');
      const shown = (before, state) => {
        const view = rules.view(state, viewerAt(null));
        return { view, chapters: rules.history?.chapters(before, state, { seat: null, over: false }) };
      };
      for (const { states } of games()) {
        for (const [index, state] of states.slice(0, -1).entries()) {
          const before = states[index - 1] ?? state;
          const truth = JSON.stringify(shown(before, state));
          for (const seat of range(table.seats)) {
            // A kind with no disguise says that it hides nothing, so each seat must see all that a spectator does.
            if (kit.disguise === null) expect(rules.view(state, viewerAt(seat))).toEqual(shown(before, state).view);
            else expect(JSON.stringify(shown(before, kit.disguise(state, viewerAt(seat), random)))).toBe(truth);
          }
        }
      }
    });

    test.runIf(rules.bots)('every bot moves legally', () => {
      const random = seededRandom('bots');
      for (const state of positions()) {
        for (const seat of rules.toMove(state)) {
          const move = rules.bots.decide(
            rules.view(state, viewerAt(seat)),
            random.pick(rules.bots.roster).name,
            random,
          );
          expect(rules.apply(state, seat, rules.schemas.move.parse(move), contextOf())).toHaveProperty('state');
        }
      }
    });
  });
});
