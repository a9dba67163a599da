import type * as en from '../en/stats.ts';

export const stats: typeof en.stats = {
  labels: {
    player: 'Người chơi',
    rating: 'Hệ số',
    games: 'Số ván',
    wins: 'Thắng',
    losses: 'Thua',
    draws: 'Hòa',
    winRate: 'Tỉ lệ thắng',
    streak: 'Chuỗi thắng',
    bestStreak: 'Chuỗi thắng dài nhất',
    dailyStreak: 'Chuỗi ngày thắng',
    bestDailyStreak: 'Chuỗi ngày thắng dài nhất',
  },
  band: (from, to) => `${from} đến ${to}`,
  allVariants: 'mọi biến thể',
  everyone: 'mọi người',
  inGroup: (subject, group) => `${subject} trong nhóm ${group}`,
  allTime: 'từ trước đến nay',
  periods: {
    day: (date) => `ngày ${date}`,
    week: (date) => `tuần bắt đầu từ ${date}`,
    month: (date) => `tháng bắt đầu từ ${date}`,
  },
  nobody: 'Bảng xếp hạng này chưa có ai.',
  absent: (name) => `${name} chưa có tên trong bảng xếp hạng này.`,
  resets: (date, timeZone) => `Bảng được làm mới vào ngày ${date} (${timeZone}).`,
};
