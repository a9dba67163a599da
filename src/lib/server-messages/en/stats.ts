// Stats and leaderboards as text.

export const stats = {
  labels: {
    player: 'Player',
    rating: 'Rating',
    games: 'Games',
    wins: 'Wins',
    losses: 'Losses',
    draws: 'Draws',
    winRate: 'Win rate',
    streak: 'Streak',
    bestStreak: 'Best streak',
    dailyStreak: 'Daily streak',
    bestDailyStreak: 'Best daily streak',
  },
  band: (from: number, to: number) => `${from} to ${to}`,
  allVariants: 'all variants',
  everyone: 'everyone',
  inGroup: (subject: string, group: string) => `${subject} in ${group}`,
  allTime: 'all time',
  /** Each takes the period's first date. */
  periods: {
    day: (date: string) => `the day of ${date}`,
    week: (date: string) => `the week of ${date}`,
    month: (date: string) => `the month of ${date}`,
  },
  nobody: 'Nobody is on this board yet.',
  absent: (name: string) => `${name} is not on this board yet.`,
  resets: (date: string, timeZone: string) => `It resets on ${date} (${timeZone}).`,
};
