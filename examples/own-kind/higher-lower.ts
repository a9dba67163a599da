// A whole kind of game. Umpire adds its routes, OpenAPI schemas, dailies, clocks, replays, stats and leaderboards.
import { type Description, hintSchema, type Language, type Rules, z } from 'umpire-games';
import { messages } from './messages.ts';

const HIGHEST = 100;
const GUESSES = 7;

const options = z.strictObject({});
const move = z.strictObject({ guess: z.int().min(1).max(HIGHEST) }).meta({ id: 'HigherLowerMove' });
const result = z.object({ found: z.boolean() }).meta({ id: 'HigherLowerResult' });
const view = z
  .object({
    range: z.object({ least: z.int(), most: z.int() }).nullable().describe('Null while it could spoil a daily.'),
    guessesLeft: z.int(),
    outcome: z.enum(['won', 'lost']).nullable(),
  })
  .meta({ id: 'HigherLowerView' });
type Move = z.infer<typeof move>;
type View = z.infer<typeof view>;

interface State {
  readonly secret: number;
  readonly least: number;
  readonly most: number;
  readonly guesses: number;
  readonly outcome: View['outcome'];
}

function describe(language?: Language): Description {
  const { title, rules, credit, variant, notation, tier, histogram, order } = messages.in(language);
  const about: Description['about'] = {
    title,
    rules: rules(HIGHEST, GUESSES),
    credit,
    variants: [{ name: 'standard', description: variant(HIGHEST) }],
    notation: { description: notation, examples: ['50'] },
  };
  return { about, tiers: [tier], histogram, order };
}

export const higherLower: Rules<z.infer<typeof options>, object, State, Move, View> = {
  name: 'higher-lower',
  version: 1,
  about: describe().about,
  messages,
  describe,
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: { 'ruled-out': 'An earlier guess has ruled that number out.' },
  schemas: { options, move, result, view },
  examples: { options: {}, move: { guess: 50 } },

  configure: () => ({ setup: {}, variant: 'standard', rigged: false }),
  start: (_setup, _seats, { random }) => ({
    secret: 1 + random.below(HIGHEST),
    least: 1,
    most: HIGHEST,
    guesses: 0,
    outcome: null,
  }),
  apply(state, _seat, { guess }) {
    const { secret, least, most } = state;
    if (guess < least || guess > most) return messages.refuse('ruled-out', { least, most });
    const guesses = state.guesses + 1;
    if (guess === secret) return { state: { secret, least: guess, most: guess, guesses, outcome: 'won' } };
    const range = guess < secret ? { least: guess + 1, most } : { least, most: guess - 1 };
    return { state: { secret, ...range, guesses, outcome: guesses === GUESSES ? 'lost' : null } };
  },
  forfeit: (state) => ({ ...state, outcome: 'lost' }),
  toMove: ({ outcome }) => (outcome === null ? [0] : []),
  outcomes: ({ outcome }) => (outcome === null ? null : [outcome]),

  // Field by field, so that the secret cannot slip out. All that follows sees only the view.
  view: ({ least, most, guesses, outcome }, { concealed }) => ({
    range: concealed ? null : { least, most },
    guessesLeft: GUESSES - guesses,
    outcome,
  }),
  result: ({ outcome }) => ({ found: outcome === 'won' }),
  text({ range, guessesLeft, outcome }, _begun, language) {
    const words = messages.in(language);
    if (outcome !== null) return outcome === 'won' ? words.found(GUESSES - guessesLeft) : words.notFound;
    return `${range ? `${words.range(range)} ` : ''}${words.left(guessesLeft)}`;
  },
  parse(notation) {
    const parsed = move.safeParse({ guess: Number(notation) });
    return parsed.data ?? messages.refuse('invalid-request', { highest: HIGHEST });
  },
  notate: ({ guess }) => String(guess),

  hints: {
    tiers: [messages.in().tier],
    schema: hintSchema.extend({ move }).meta({ id: 'HigherLowerHint' }),
    give({ range }, tier) {
      const guess = range ? Math.floor((range.least + range.most) / 2) : 1;
      return { tier, code: 'halve', values: { guess }, text: messages.in().hint(guess), move: { guess } };
    },
    word: ({ values }, language) => messages.in(language).hint(Number(values.guess)),
  },
  scoring: {
    score: ({ outcome, guesses }) => (outcome === 'won' ? guesses : null),
    schema: z.object({}),
    figures: () => ({}),
    columns: () => [],
    histogram: messages.in().histogram,
    order: messages.in().order,
    standing: ({ wins, losses }) => [wins, -losses],
  },
};
