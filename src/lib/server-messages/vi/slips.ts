import type * as en from '../en/slips.ts';

export const slips: typeof en.slips = {
  'invalid-request:parameter': ({ parameter, meant }) =>
    `Đường dẫn này không có tham số "${parameter}". Có phải ý bạn là "${meant}"?`,
  'invalid-request:field-in-query': ({ field }) =>
    `"${field}" phải nằm trong nội dung, không phải trên URL. Với curl, hãy gửi nó sau -d.`,
  'invalid-request:name-alone': () => 'X-Player-Name phải đi cùng khóa của ứng dụng và X-Player.',
  'invalid-request:name-encoding': () => 'X-Player-Name phải là UTF-8 mã hóa phần trăm, và không chứa NUL.',
  'invalid-request:name-length': ({ most }) => `X-Player-Name: tên chỉ được dài tối đa ${most} ký tự.`,
};
