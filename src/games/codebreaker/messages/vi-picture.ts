import type { PictureWords } from './en-picture.ts';

export const vi: PictureWords = {
  marks: { exact: 'đúng chỗ', present: 'sai chỗ', absent: 'không có' },
  inOrder: 'theo thứ tự đã đoán',
  numbered: 'Số sau dấu # là thứ tự trong danh sách ký hiệu.',
  earlier: (count) => `Đã ẩn ${count} lượt đoán trước`,
  concealed: 'Các lượt đoán được giấu khi người khác còn chơi được.',
};
