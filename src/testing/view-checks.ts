// Checks of what a kind shows, and of what it hides.
import { THEMES } from '../drawing/themes.ts';
import { seededRandom } from '../games/random.ts';
import type { Viewer } from '../games/rules.ts';
import { copyOf } from '../lib/copy.ts';
import { itemAt, range } from '../lib/lists.ts';
import { type Check, type Trial, viewerAt } from './trial.ts';
import { assert, assertFits, assertJson, assertSame, difference, frozen } from './values.ts';

/** Drawing takes milliseconds, so only one in this many views is drawn. A prime, so that every viewer has turns. */
const DRAWN_ONE_IN = 17;

export const VIEW_CHECKS: readonly Check<Trial>[] = [
  {
    name: 'views',
    run(trial) {
      const { rules, viewers, options } = trial;
      for (const state of trial.positions()) {
        for (const viewer of viewers) {
          const view = rules.view(state, viewer);
          assertFits(rules.schemas.view, view, 'view');
          assertJson(view, 'view');
          // A schema that allows any field would let this through.
          const showsChance = rules.chance && options.disguise !== null && view === state;
          assert(!showsChance, 'The view is the state itself, with all that chance drew. Build it field by field.');
        }
      }
      for (const { states, moves, final } of trial.games) {
        for (const state of moves.length > 0 ? [itemAt(states, 1), final] : []) {
          for (const viewer of viewers) {
            assertFits(rules.schemas.result, rules.result(rules.view(state, viewer)), 'result');
          }
        }
      }
    },
  },
  {
    name: 'text',
    run(trial) {
      const { rules, viewers } = trial;
      for (const state of trial.positions()) {
        for (const viewer of viewers) {
          const text = rules.text(rules.view(state, viewer));
          const [slip] = /undefined|NaN|\[object/.exec(text) ?? [];
          assert(slip === undefined, `The text has "${slip}" in it: ${JSON.stringify(text)}`);
          assert(!text.endsWith('\n'), 'The text ends with a line break.');
        }
      }
    },
  },
  {
    name: 'pictures',
    run(trial) {
      const { rules, viewers } = trial;
      if (!rules.picture) return;
      const sights = trial.positions().flatMap((state) => viewers.map((viewer) => ({ state, viewer })));
      for (const [index, { state, viewer }] of sights.entries()) {
        if (index % DRAWN_ONE_IN !== 0) continue;
        const view = frozen(copyOf(rules.view(state, viewer)));
        const svg = rules.picture(view, { theme: itemAt(THEMES, index % THEMES.length) });
        assert(/<svg\s[^>]*\bxmlns=/.test(svg), 'The picture is not an <svg> element with an xmlns.');
        const [slip] = /undefined|NaN|Infinity|\[object/.exec(svg) ?? [];
        assert(slip === undefined, `The picture has "${slip}" in it.`);
      }
    },
  },
  {
    name: 'secrets',
    run(trial) {
      const { rules, viewers, options } = trial;
      if (!options.disguise) return;
      const random = seededRandom('disguise');
      let changed = false;
      // A picture is given only the view, but a kind could keep a secret aside as it makes one.
      const drawn = (state: object, viewer: Viewer): string | undefined =>
        rules.picture?.(rules.view(state, viewer), { theme: 'light' });
      let count = 0;
      for (const state of trial.positions()) {
        for (const viewer of viewers) {
          const disguised = options.disguise(state, viewer, random);
          changed ||= difference(disguised, state, 'state') !== null;
          const who = viewer.seat === null ? 'a spectator' : `seat ${viewer.seat}`;
          const message = `The view changes with what ${who} cannot know`;
          assertSame(rules.view(disguised, viewer), rules.view(state, viewer), 'view', message);
          if (count++ % DRAWN_ONE_IN !== 0) continue;
          assert(
            drawn(disguised, viewer) === drawn(state, viewer),
            `The picture changes with what ${who} cannot know.`,
          );
        }
      }
      assert(changed, '`disguise` never changed a state, so it proves nothing.');
    },
  },
  {
    name: 'spectators',
    run({ rules, games, seats, options: { disguise } }) {
      if (disguise === undefined) return;
      const random = seededRandom('spectator');
      const shown = (before: object, state: object): { view: object; chapters: unknown } => ({
        view: rules.view(state, viewerAt(null)),
        chapters: rules.history?.chapters(before, state, { seat: null, over: false }),
      });
      for (const { states } of games) {
        for (const [index, state] of states.slice(0, -1).entries()) {
          const before = states[index - 1] ?? state;
          const truth = shown(before, state);
          for (const seat of range(seats)) {
            const message = `While the game goes on, a spectator is shown what is hidden from seat ${seat}`;
            if (disguise === null) {
              const differs = `The kind is said to hide nothing, but seat ${seat} and a spectator see different things`;
              assertSame(rules.view(state, viewerAt(seat)), truth.view, 'view', differs);
            } else assertSame(shown(before, disguise(state, viewerAt(seat), random)), truth, 'spectator', message);
          }
        }
      }
    },
  },
];
