import type * as en from './en-report.ts';

export const report: typeof en.report = {
  cost: (cost, unguarded) =>
    `Lính gác làm tốn thêm ${cost} lượt: không có họ thì thắng nhanh nhất mất ${unguarded} lượt.`,
  guard: (guard, at) => `Lính số ${guard} ở ${at}`,
  needed: (part, turns) =>
    `${part}: cần thiết. Nếu bỏ đi thì ${turns === null ? 'không thể thắng' : `thắng sau ${turns} lượt`}.`,
  unneeded: (part) => `${part}: không cần thiết.`,
  unknown: (part) => `${part}: chưa rõ, vì việc tìm kiếm đã chạm giới hạn.`,
  mechanics: {
    static: 'Lính cố định',
    rotating: 'Lính xoay',
    blinking: 'Lính nhấp nháy',
    patrolling: 'Lính tuần tra',
    mirror: 'Gương',
    chaser: 'Lính truy đuổi',
    sniper: 'Xạ thủ',
    suspicion: 'Lính đa nghi',
    reflection: 'Việc bẻ luồng sáng',
    doors: 'Cửa',
    'one-way': 'Ô một chiều',
    decay: 'Ô giữ nhiệt',
    stones: 'Đá',
    'last-stone': 'Viên đá cuối cùng',
    princess: 'Công chúa',
  },
};
