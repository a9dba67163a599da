import type * as en from '../en/stats.ts';

export const stats: typeof en.stats = {
  labels: {
    player: 'Jugador',
    rating: 'Puntuación',
    games: 'Partidas',
    wins: 'Victorias',
    losses: 'Derrotas',
    draws: 'Empates',
    winRate: '% de victorias',
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    dailyStreak: 'Racha diaria',
    bestDailyStreak: 'Mejor racha diaria',
  },
  band: (from, to) => `${from} a ${to}`,
  allVariants: 'todas las variantes',
  everyone: 'todos los jugadores',
  inGroup: (subject, group) => `${subject} en ${group}`,
  allTime: 'clasificación histórica',
  periods: {
    day: (date) => `día ${date}`,
    week: (date) => `semana del ${date}`,
    month: (date) => `mes que empieza el ${date}`,
  },
  nobody: 'Todavía no hay nadie en esta clasificación.',
  absent: (name) => `${name} aún no figura en esta clasificación.`,
  resets: (date, timeZone) => `Se reinicia el ${date} (${timeZone}).`,
};
