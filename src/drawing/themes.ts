export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const light = {
  panel: '#fffdf8',
  well: '#f1ece0',
  line: '#d9d1bf',
  edge: '#8f8773',
  ink: '#22262b',
  quiet: '#655f53',
  accent: '#17695a',
  onAccent: '#ffffff',
  bad: '#b02a22',
  gold: '#8a5d00',
  felt: '#24584b',
};
export type Colours = Readonly<typeof light>;

/** The playground's colours. */
export const COLOURS: Readonly<Record<Theme, Colours>> = {
  light,
  dark: {
    panel: '#1b2129',
    well: '#252d37',
    line: '#38434f',
    edge: '#728092',
    ink: '#e9e6df',
    quiet: '#a3adb9',
    accent: '#63d0b5',
    onAccent: '#0c221d',
    bad: '#ff9187',
    gold: '#f2c45a',
    felt: '#14332d',
  },
};
