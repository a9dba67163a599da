import { grammarOf } from '../../text/grammar.ts';
import type * as en from '../en/refusals.ts';
import type { KeyPurpose, Limit, Purpose } from '../facts.ts';
import { refusals as core } from './core.ts';

const { listed, number } = grammarOf('vi');

const PURPOSES: Record<Purpose, string> = {
  game: 'tạo ván mới',
  daily: 'chơi câu đố hằng ngày',
  round: 'chơi một vòng đấu',
  challenge: 'ra lời thách đố',
  rivals: 'đấu với người khác',
  join: 'tham gia một ván',
  play: 'chơi',
  skip: 'bỏ qua một màn',
  list: 'xem danh sách này',
  dictionary: 'thêm từ điển',
  me: 'dùng "me"',
  current: 'dùng "current"',
  latest: 'dùng "latest"',
};

const KEY_PURPOSES: Record<KeyPurpose, string> = {
  route: 'làm việc này',
  ranked: 'quyết định một ván có được xếp hạng hay không',
  seed: 'chọn mã sinh cho ván đấu với người khác',
  ban: 'cấm một người chơi',
  name: 'đặt tên cho người chơi của ứng dụng',
  manage: 'quản lý người chơi khác',
  delete: 'xóa người chơi của ứng dụng',
};

type Narrowed = Parameters<(typeof en.refusals)['not-found:latest']>[0];

const sought = ({ kind, variant, daily }: Narrowed): string =>
  `ván ${variant ?? kind} ${daily === null ? '' : daily ? 'hằng ngày ' : 'luyện tập '}nào`;

const where = ({ group }: Narrowed): string => (group === null ? '' : ' trong nhóm này');

const COUNTED: Record<Limit, string> = {
  requests: 'yêu cầu',
  games: 'ván mới',
  solving: 'yêu cầu giải hoặc xem lại',
  pictures: 'ảnh PNG',
  apps: 'ứng dụng mới',
  players: 'người chơi và tên mới',
  appPlayers: 'người chơi, tên và token mới',
  dictionaries: 'từ điển mới',
  appDictionaries: 'từ điển mới, tính chung cho người chơi của một ứng dụng hoặc một địa chỉ',
  wrongCodes: 'lần nhập sai mã',
  failedLogins: 'yêu cầu có khóa hoặc token sai',
};

const WANTED = { replay: 'bản xem lại', analysis: 'bản phân tích' };

export const issues: typeof en.issues = {
  longId: 'Mã định danh có tối đa 128 ký tự',
  id: 'Mã định danh gồm chữ cái không dấu, chữ số hoặc _.:@|+-, và không được chỉ có dấu chấm',
  variant: 'Tên biến thể gồm 1 đến 64 chữ cái không dấu, chữ số hoặc _.-, bắt đầu bằng chữ cái hoặc chữ số',
  blankName: 'Tên không được để trống',
  timeZone: 'Không rõ múi giờ này. Hãy dùng tên IANA, như Asia/Ho_Chi_Minh',
  metadata: 'Các khóa và giá trị chỉ được chiếm tổng cộng 1024 byte',
  code: 'Mã gồm bốn chữ cái',
  date: 'Ngày phải từ năm 1970 đến 8999',
  calendarDate: 'Cần một ngày có thật, ví dụ 2026-03-14',
  nameOrBan: 'Hãy cho biết tên, hoặc người chơi có bị cấm hay không',
  idempotencyKey: 'Idempotency-Key gồm 1 đến 255 ký tự ASCII hiển thị được',
};

export const refusals: typeof en.refusals = {
  ...core,

  // Apps, players and groups
  'player-required:header': ({ purpose }) =>
    `Cần có người chơi để ${PURPOSES[purpose]}. Hãy nêu người chơi trong tiêu đề X-Player.`,
  'player-required:token': ({ purpose }) =>
    `Cần có người chơi để ${PURPOSES[purpose]}. Hãy đăng ký bằng POST /v1/players, rồi gửi token dưới dạng "Authorization: Bearer TOKEN".`,
  'player-required:events': () => 'Khách phải nêu một ván cụ thể, bằng ?game=ID.',
  banned: () => 'Bạn đã bị cấm nên không thể bắt đầu, tham gia hay chơi ván nào.',
  'forbidden:key': ({ purpose }) => `Cần khóa của ứng dụng để ${KEY_PURPOSES[purpose]}.`,
  'forbidden:group': ({ group }) => `Nhóm “${group}” cần khóa của ứng dụng, hoặc token được cấp cho nhóm đó.`,
  'forbidden:other-player': () => 'Token của một người chơi không dùng thay cho người khác được. Hãy bỏ X-Player.',
  'forbidden:add-player': () => 'Phải có khóa của ứng dụng mới thêm được người chơi vào ứng dụng đó.',
  'forbidden:outside-groups': ({ group }) =>
    `Token này chỉ thấy người khác trong các nhóm của nó. Hãy nêu một nhóm trong "group", ví dụ “${group}”.`,
  'forbidden:no-token': () => 'Việc này thay token của một người chơi, nên hãy gửi token đó thay vì khóa của ứng dụng.',
  'forbidden:no-admin': () =>
    'Việc này cần ADMIN_TOKEN, nhưng máy chủ chưa có. Hãy đặt nó, hoặc dùng lệnh "umpire apps".',
  'forbidden:new-app': () =>
    'Máy chủ này chỉ tạo ứng dụng cho yêu cầu từ chính máy của nó. Hãy chạy "umpire apps create NAME" ở đó, hoặc đặt ADMIN_TOKEN, hoặc "PUBLIC_APPS=on".',
  'forbidden:metrics': () =>
    'Máy chủ này chỉ đưa số liệu cho chính máy của nó. Để đọc từ máy khác, hãy đặt ADMIN_TOKEN.',
  'unauthorized:expired': () => 'Token này đã hết hạn.',
  'not-found:app': ({ app }) => `Không có ứng dụng “${app}”.`,
  'alias-taken': ({ alias }) => `Mã định danh “${alias}” thuộc về nhóm khác, hoặc đã có ván riêng.`,
  'unauthorized:guest': ({ tokenServes }) =>
    `Việc này cần khóa của ứng dụng${tokenServes ? ' hoặc token của người chơi' : ''}, dưới dạng "Authorization: Bearer …".`,
  'unauthorized:admin': () => 'Việc này cần ADMIN_TOKEN của máy chủ, dưới dạng "Authorization: Bearer TOKEN".',
  'unauthorized:scheme': () => 'Tiêu đề Authorization phải gồm "Bearer", rồi đến khóa hoặc token.',
  'unauthorized:keyless': () => 'X-Player phải đi kèm khóa của ứng dụng.',
  'unauthorized:no-guests': () => 'Máy chủ này không nhận khách. Hãy gửi khóa hoặc token.',
  'unauthorized:no-public-play': () => 'Máy chủ này không mở cho chơi công khai.',
  'unauthorized:unknown': () => 'Khóa hoặc token này không tồn tại, hoặc đã bị thu hồi.',
  'unauthorized:gone': () => 'Người chơi này không còn nữa.',
  'invalid-request:me': () => 'Mã định danh "me" được dành riêng cho người chơi đang gửi yêu cầu.',
  'invalid-request:x-player': ({ tooLong }) => `X-Player: ${tooLong ? issues.longId : issues.id}.`,
  'not-found:player': ({ player }) => `Không có người chơi “${player}”.`,
  'not-found:group': ({ group }) => `Ứng dụng này chưa có nhóm “${group}”. Nhóm được tạo cùng ván đầu tiên của nó.`,

  // Requests that cannot be read
  'not-found:route': ({ kinds }) =>
    `Không có đường dẫn này. Hãy tạo ván mới bằng POST /v1/TÊN/games, với TÊN là ${listed(kinds, 'or')}. Xem thêm ở /docs.`,
  'method-not-allowed': ({ allowed, method }) => `Đường dẫn này nhận ${listed(allowed, 'or')}, không nhận ${method}.`,
  'malformed-request:url': () => 'Không đọc được URL hoặc tiêu đề Host của yêu cầu.',
  'malformed-request:encoding': ({ line }) =>
    `Văn bản ở dòng ${line} không phải UTF-8. Hãy lưu lại bằng UTF-8, hoặc nêu bảng mã trong Content-Type.`,
  'malformed-request:cut-short': () => 'Nội dung yêu cầu bị đứt giữa chừng.',
  'malformed-request:form': () => 'Hãy gửi thẳng nội dung, đừng gói trong biểu mẫu: với curl, hãy dùng --data-binary.',
  'malformed-request:not-an-object': ({ example }) => `Nội dung phải là một đối tượng JSON, như ${example}`,
  'malformed-request:json': ({ position, example }) =>
    `Nội dung không phải JSON hợp lệ${position === null ? '' : `: lỗi ở vị trí ${position}`}.` +
    (example === null ? '' : ` Ví dụ đúng: ${example}`),
  'too-large': ({ most, unit }) => `Nội dung chỉ được tối đa ${most} ${unit}.`,
  'unsupported-encoding': () => 'Hãy gửi nội dung không nén, và bỏ Content-Encoding.',
  'invalid-request:cursor': () =>
    'Con trỏ đó không thuộc danh sách này. Hãy gửi nguyên giá trị "next" của một phản hồi trước.',
  'cursor-expired': () =>
    'Dữ liệu đã được khôi phục hoặc di chuyển sau khi cấp con trỏ đó. Hãy bắt đầu lại mà không có con trỏ, hoặc với "now".',
  'idempotency-key-reused': () => 'Idempotency-Key đó đã được dùng cho một yêu cầu khác.',
  'internal-error': ({ requestId }) => `Đã có lỗi ở phía chúng tôi. Nhật ký ghi lỗi này với mã yêu cầu ${requestId}.`,

  // Requests that are nearly right
  'invalid-request:parameter': ({ parameter, meant, parameters }) =>
    `Đường dẫn này không có tham số "${parameter}".${meant === null ? '' : ` Có phải ý bạn là "${meant}"?`} Nó chỉ nhận ${listed(parameters)}.`,
  'invalid-request:parameter-twice': ({ parameter }) =>
    `Tham số "${parameter}" xuất hiện hai lần. Hãy chỉ gửi một lần.`,
  'invalid-request:field-in-query': ({ field }) =>
    `"${field}" phải nằm trong nội dung, không phải trên URL. Với curl, hãy gửi nó sau -d.`,
  'method-not-allowed:new-game': ({ kinds }) =>
    `Đường dẫn này chỉ liệt kê các ván. Để tạo ván mới, hãy POST đến /v1/TÊN/games, với TÊN là ${listed(kinds, 'or')}.`,
  'invalid-request:name-alone': () => 'X-Player-Name phải đi cùng khóa của ứng dụng và X-Player.',
  'invalid-request:name-encoding': () => 'X-Player-Name phải là UTF-8 mã hóa phần trăm, và không chứa NUL.',
  'invalid-request:name-length': ({ most }) => `X-Player-Name: tên chỉ được dài tối đa ${most} ký tự.`,
  'malformed-request:no-fields': () => 'Đường dẫn này không nhận trường nào. Hãy để trống nội dung.',
  'not-found:near-route': ({ meant }) => `Không có đường dẫn này. Có phải ý bạn là ${meant}?`,
  'not-found:ending': ({ start, endings }) => `Không có đường dẫn này. Sau ${start} phải là ${listed(endings, 'or')}.`,
  'not-found:other-kinds': ({ kind, ending, offering, endings }) =>
    `Trò ${kind} không có ${ending}, chỉ ${listed(offering)} mới có. Hãy thử ${listed(endings, 'or')}.`,
  'not-found:section': ({ sections }) => `Luật có các mục từ 1 đến ${sections}.`,
  'invalid-request:many-moves': ({ most, given }) =>
    `Mỗi yêu cầu chỉ đi được ${most} nước, mà yêu cầu này có ${given} nước.`,
  'invalid-request:command': ({ typed, game, canHint, canUndo, rules }) =>
    `"${typed}" không phải nước đi hợp lệ. ` +
    (canHint ? `Để xin gợi ý, hãy POST đến ${game}/hint. ` : 'Ở đây không có gợi ý. ') +
    (canUndo ? 'Để hoàn tác, hãy POST đến …/undo. ' : '') +
    `Để bỏ cuộc, hãy POST đến ${canHint ? '…' : game}/resign. Luật chơi ở ${rules}.`,

  // Limits and outages
  'rate-limited:count': ({ most, of, per, weighed, retryAfter }) =>
    `Giới hạn mỗi ${per === 'hour' ? 'giờ' : 'phút'} là ${number(most)} ${COUNTED[of]}` +
    `${weighed ? ', và một phản hồi lớn được tính thành nhiều yêu cầu' : ''}. Hãy thử lại sau ${retryAfter} giây.`,
  'rate-limited:time': ({ seconds, retryAfter }) =>
    `Giới hạn mỗi phút là ${seconds} giây để giải và xem lại. Hãy thử lại sau ${retryAfter} giây.`,
  'rate-limited:waiting': ({ most }) => `Giới hạn là ${most} yêu cầu chờ và luồng sự kiện cùng một lúc.`,
  'rate-limited:app-waiting': ({ most }) =>
    `Giới hạn là ${most} yêu cầu chờ và luồng sự kiện cùng một lúc, tính chung cho người chơi của một ứng dụng hoặc một địa chỉ.`,
  'rate-limited:stored': ({ megabytes, retryAfter }) =>
    `Giới hạn là ${megabytes} MB ván mới và nước đi mỗi phút, tính chung cho người chơi của một ứng dụng hoặc một địa chỉ. Hãy thử lại sau ${retryAfter} giây.`,
  'unavailable:database': () => 'Cơ sở dữ liệu không phản hồi. Hãy thử lại với cùng Idempotency-Key.',
  'unavailable:outdated': () => 'Một phiên bản mới hơn đã nâng cấp cơ sở dữ liệu, nên máy chủ này đã ngừng phục vụ.',
  'unavailable:unwritable': () => 'Cơ sở dữ liệu đã đầy hoặc đang ở chế độ chỉ đọc.',
  'unavailable:readers': () => 'Có quá nhiều người đang chờ tin mới.',
  'unavailable:queue': () => 'Có quá nhiều yêu cầu đang chờ. Hãy thử lại.',
  'unavailable:overloaded': () => 'Máy chủ đang quá tải. Hãy thử lại.',
  'unavailable:closing': () => 'Máy chủ đang tắt.',
  'unavailable:recounting': () => 'Thống kê của ứng dụng này đang được tính lại. Hãy thử lại sau giây lát.',
  'unavailable:solvers-busy': () => 'Mọi máy giải đều đang bận. Hãy thử lại sau giây lát.',
  'unavailable:solver-late': () => 'Máy giải đã hết thời gian. Hãy thử lại sau.',
  'unavailable:no-png': () =>
    'Máy chủ này không tạo được PNG vì bộ dựng ảnh không có bản cho nền tảng của nó. Hãy dùng "picture.svg".',
  'unavailable:game-busy': () => 'Ván này đang nhận quá nhiều yêu cầu. Hãy thử lại.',
  'unavailable:player-busy': () => 'Người chơi này đang liên tục tạo ván mới. Hãy thử lại.',
  'unavailable:old-server': () => 'Ván này cần phiên bản máy chủ mới hơn.',

  // Games, seats and moves
  'invalid-request:kind': ({ kinds }) => `Không có trò chơi này. Hãy chọn ${listed(kinds, 'or')}.`,
  'invalid-request:variant': ({ variant, variants }) =>
    `Không có biến thể “${variant}”. Hãy chọn ${listed(variants, 'or')}.`,
  'invalid-request:built-in-variant': ({ variant, made }) =>
    `“${variant}” là biến thể có sẵn, còn các tùy chọn này ứng với “${made}”. Hãy đặt một tên riêng.`,
  'invalid-request:variant-colon': () => 'Tên biến thể tự đặt không được có dấu hai chấm.',
  'invalid-request:no-dailies': () => 'Chỉ trò chơi một người có yếu tố ngẫu nhiên mới có câu đố hằng ngày.',
  'invalid-request:no-chance': ({ variant }) =>
    `"${variant}" lần nào cũng là một câu đố, nên không có câu đố hằng ngày hay vòng đấu. Hãy chọn biến thể có rút ngẫu nhiên.`,
  'invalid-request:daily-rigged': () => 'Mọi người đều chơi cùng một câu đố, nên bạn không thể tự chọn.',
  'invalid-request:daily-custom': () =>
    'Ván "custom" không có câu đố hằng ngày. Câu đố hằng ngày cần một biến thể có tên và giữ nguyên luật.',
  'invalid-request:team-group': () => 'Ván đồng đội phải thuộc về một nhóm. Hãy gửi kèm "group".',
  'invalid-request:team-field': ({ field }) => `Ván đồng đội không nhận "${field}".`,
  'not-found:team': ({ kind }) => `Nhóm này chưa có ván đồng đội ${kind} nào. Hãy bắt đầu một ván trước.`,
  'invalid-request:two-seats': () => 'Không ai được ngồi hai chỗ trong cùng một ván.',
  'invalid-request:no-move': ({ example }) => `Hãy gửi một nước đi, ví dụ: ${example}`,
  'not-found:game': () => 'Không có ván này, hoặc bạn không được xem. Hãy kiểm tra mã ván, trò chơi và token của bạn.',
  'not-found:code': ({ kind, code }) => `Không có ván ${kind} nào mang mã ${code}.`,
  'not-found:current': ({ kind, group }) =>
    `Bạn không có ván ${kind} nào đang chơi dở${group === null ? '' : ' trong nhóm này'}. Hãy bắt đầu một ván trước.`,
  'not-found:level': ({ levels }) => `Chỉ có các màn từ 1 đến ${levels}.`,
  'not-found:deleted-player': () => 'Một người chơi của ván này vừa bị xóa.',
  'forbidden:seen-puzzle': () =>
    'Bạn đã ra câu đố này, hoặc đã thấy nó trước khi người chơi của bạn bị xóa, nên bạn không thể chơi.',
  'forbidden:maker-joins': () => 'Bạn là người ra câu đố này, nên phải để người khác giải.',
  'forbidden:maker-acts': () => 'Bạn là người ra câu đố này, nên chỉ được xem.',
  'forbidden:uninvited': () => 'Bạn không có lời mời nào để từ chối. Muốn rời ván, hãy bỏ cuộc.',
  'forbidden:unseated': () => 'Hãy tham gia ván trước đã.',
  'forbidden:open-daily': ({ until }) =>
    `Người khác vẫn còn chơi được câu đố này, nên phần này được giữ kín đến ${until}.`,
  'no-free-seat:player': () => 'Ván này đã hết chỗ.',
  'no-free-seat:bot': () => 'Không có chỗ trống như vậy cho máy.',
  'game-not-over': ({ wanted }) => `Ván phải kết thúc rồi mới có ${WANTED[wanted]}.`,
  'not-your-turn:waiting': () => 'Ván chưa bắt đầu: vẫn còn chỗ trống.',
  'stale-step': ({ step, given }) => `Ván đang ở bước ${step}, không phải bước ${given}. Hãy tải lại ván trước khi đi.`,
  'too-many-moves:moves': ({ most }) =>
    `Mỗi ván có tối đa ${number(most)} nước đi và lần hoàn tác. Hãy bỏ cuộc rồi bắt đầu ván khác.`,
  'too-many-moves:hints': ({ most }) => `Mỗi người được tối đa ${number(most)} gợi ý trong một ván.`,

  // Dailies, rounds, variants and rematches
  'not-found:current-narrowed': (values) =>
    `Bạn không có ${sought(values)} đang chơi dở${where(values)}. Hãy bắt đầu một ván trước.`,
  'not-found:latest': (values) => `Người chơi này chưa chơi xong ${sought(values)}${where(values)}.`,
  'game-not-over:rematch': () => 'Hãy chơi xong ván này rồi mới xin đấu lại.',
  'invalid-request:attempt-field': ({ field, beside }) =>
    `Không thể gửi "${field}" cùng với "${beside}", vì câu đố và luật chơi đã được ấn định.`,
  'invalid-request:round-field': ({ field }) => `Vòng đấu này có “${field}” khác. Hãy bỏ trường đó.`,
  'invalid-request:round-group': ({ round }) => `Để lấy vòng đấu “${round}”, hãy cho biết nhóm.`,
  'not-found:round': ({ round }) => `Không có vòng đấu “${round}”.`,
  'not-found:current-round': ({ kind }) => `Nhóm này không có vòng đấu ${kind} nào đang mở. Hãy mở một vòng trước.`,
  'not-found:latest-round': ({ kind }) => `Nhóm này chưa có vòng đấu ${kind} nào đã đóng.`,
  'not-found:attempt': () => 'Bạn không có ván nào như vậy trong vòng đấu đó.',
  'round-closed': () => 'Vòng đấu này đã đóng.',
  'forbidden:own-round': () => 'Bạn đã chọn câu đố của vòng đấu này, nên không thể chơi.',
  'forbidden:close-round': () => 'Chỉ người mở vòng đấu hoặc khóa của ứng dụng mới đóng được vòng đấu.',
  'forbidden:first-again': () =>
    'Không ai khác chơi vòng đấu trước của bạn trong nhóm này, nên lần này bạn không được chơi đầu tiên. Hãy bắt đầu sau khi đã có người khác chơi.',
  'forbidden:rushed-round': () => 'Bạn không thể chơi vòng đấu do chính mình mở nếu nó ngắn hơn một phút.',
  'forbidden:rivals-playing': () => 'Bạn cũng chơi vòng đấu này, nên không thể đóng khi vẫn còn người đang chơi.',
  'too-many-rounds': ({ most }) => `Bạn chỉ được mở ${most} vòng đấu cùng lúc. Hãy đóng bớt trước.`,
  'daily-begun': ({ date }) => `Đã có người bắt đầu câu đố của ngày ${date}, nên không thể đổi nữa.`,
  'daily-begun:over': ({ date }) => `Ngày ${date} đã qua, nên không thể đổi câu đố của ngày đó.`,
  'invalid-request:daily-unchosen': () => 'Hãy gửi thứ ấn định câu đố, như "secret", "deck" hoặc "seed".',
  'invalid-request:daily-rules': ({ variant }) =>
    `Làm vậy sẽ đổi luật của “${variant}”. Hãy chỉ gửi đáp án, bộ bài hoặc mã sinh hợp với luật đó.`,
  'forbidden:past-daily': ({ date }) => `Câu đố của ngày ${date} chưa đóng, nên chưa thể chơi để luyện tập.`,
  'not-found:past-daily': ({ date }) => `Vào ngày ${date}, các câu đố hằng ngày này chưa bắt đầu.`,
  'invalid-request:daily-date': ({ given }) =>
    `“${given}” không phải là ngày hợp lệ. Hãy viết theo dạng 2026-03-14, hoặc dùng "today", "yesterday" hay "tomorrow".`,
  'not-found:variant': ({ variant }) => `Không có biến thể “${variant}”.`,
  'forbidden:unsaved-variant': ({ variant, meant }) =>
    `Không có biến thể đã lưu nào tên “${variant}”, và phải có khóa của ứng dụng mới dùng được biến thể chưa lưu.${meant === null ? '' : ` Có phải ý bạn là “${meant}”?`}`,
  'invalid-request:variant-option': ({ variant, option }) =>
    `Biến thể “${variant}” đã được lưu với luật khác. Hãy bỏ “${option}”, hoặc bỏ tên biến thể.`,
  'invalid-request:variant-unknown': ({ variant, meant, variants }) =>
    `Không có biến thể “${variant}”.${meant === null ? '' : ` Có phải ý bạn là “${meant}”?`} Các biến thể hiện có: ${variants.join(', ')}. Để tạo biến thể mới, hãy lưu nó hoặc gửi kèm các tùy chọn.`,
  'invalid-request:variant-name': ({ variant }) => `“${variant}” là biến thể có sẵn, nên không thể sửa hay xóa.`,
  'invalid-request:variant-rigged': () => 'Biến thể chỉ lưu luật chơi, nên không thể chọn sẵn đáp án hay bộ bài.',
  'forbidden:variants': ({ most }) =>
    `Mỗi ứng dụng được lưu tối đa ${most} biến thể cho mỗi trò chơi. Hãy xóa bớt trước.`,

  // Statistics
  'invalid-request:not-dailies': () =>
    'Đường dẫn này không thể loại trừ câu đố hằng ngày. Hãy bỏ "daily" hoặc gửi daily=true.',
  'invalid-request:dated-all': () => 'Kỳ "all" không có ngày. Hãy bỏ một trong hai.',
  'invalid-request:own-opponent': () => 'Đối thủ phải là một người chơi khác.',
  'invalid-request:lone-opponent': () =>
    'Thành tích đối đầu cần hai người chơi. Hãy nêu người thứ nhất bằng ?player=ID.',
  'invalid-request:no-opponents': () => 'Trò này chơi một mình nên không có đối thủ.',
  'invalid-request:backward-range': ({ from, to }) => `Ngày bắt đầu ${from} nằm sau ngày kết thúc ${to}.`,
  'invalid-request:long-series': ({ most }) =>
    `Một chuỗi số liệu có tối đa ${most} dòng. Hãy thu hẹp khoảng ngày hoặc gộp theo chu kỳ dài hơn.`,
  'game-not-over:void': () => 'Chỉ có thể hủy kết quả của ván đã kết thúc.',

  // Lists
  'forbidden:others-games': () => 'Cần khóa của ứng dụng để xem các ván của người chơi khác.',

  // Events and webhooks
  'invalid-request:event-type': ({ type, types }) =>
    `${type === '' ? 'Hãy nêu một loại sự kiện' : `Không có loại sự kiện "${type}"`}. Hãy chọn trong số ${listed(types)}.`,
  'invalid-request:event-of-app': ({ type }) =>
    `“${type}” không thuộc ván hay người chơi nào. Hãy đọc bằng khóa của ứng dụng, không kèm "X-Player" hay "game".`,
  'invalid-request:event-daily': ({ type, daily }) =>
    `Không có sự kiện “${type}” nào khớp với "daily=${daily}". Hãy bỏ một trong hai.`,
  'invalid-request:webhook-url': () => 'Hãy nhập một URL đầy đủ, bắt đầu bằng https:// hoặc http://.',
  'invalid-request:webhook-password': () =>
    'URL không được chứa tên người dùng hay mật khẩu. Thay vào đó, hãy kiểm tra chữ ký của mỗi lần gửi.',
  'invalid-request:webhook-address': ({ host }) =>
    `"${host}" không phải là địa chỉ công khai. Muốn gọi đến đó, máy chủ phải liệt kê nó trong WEBHOOK_ALLOW.`,
  'not-found:webhook': () => 'Ứng dụng này không có webhook đó.',
  'too-many-webhooks': ({ most }) => `Mỗi ứng dụng có tối đa ${most} webhook. Hãy xóa bớt một cái trước.`,
};
