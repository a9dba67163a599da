import { grammarOf } from '../../../text/grammar.ts';
import { vocabulary } from '../../../text/vocabulary.ts';
import type { Cell } from '../cells.ts';
import type { NotationWord, Posted, Words } from './en.ts';
import { story } from './vi-campaign.ts';
import { report } from './vi-report.ts';

const { listed, number, decimal } = grammarOf('vi');

const METALS = { a: 'vàng', b: 'bạc', c: 'đồng' };
const TOWARDS = { up: 'lên', down: 'xuống', left: 'sang trái', right: 'sang phải' };
const LANDMARKS = { start: 'ô xuất phát', goal: 'ô đích' };
const LISTS = { path: 'lộ trình', cells: 'danh sách ô' };
const GUARDS = {
  static: 'lính cố định',
  rotating: 'lính xoay',
  blinking: 'lính nhấp nháy',
  patrolling: 'lính tuần tra',
  mirror: 'gương',
  chaser: 'lính truy đuổi',
  sniper: 'xạ thủ',
  suspicion: 'lính đa nghi',
};

const place = ({ row, col }: Cell): string => `hàng ${row}, cột ${col}`;
const posted = ({ guard, type }: Posted): string => `Lính số ${guard} (${GUARDS[type]})`;
const misplaced = (wall: boolean): string => (wall ? 'trên tường' : 'ngoài bàn chơi');
const reach = (aura: number): string => (aura < 0 ? 'tắt' : String(aura));

export const vi: Words = {
  about: {
    title: 'Đột nhập',
    rules:
      'Hãy đi từ S đến G trên lưới ô mà không bị bắt. Mỗi lượt bạn bước một ô, chờ hoặc ném một viên đá; sau đó lính ' +
      'gác hành động, và bạn thua nếu ánh sáng của họ chiếu vào ô bạn đứng. Không có gì bị giấu. ' +
      'Chiến dịch mười hai màn lần lượt giới thiệu tám loại lính gác, chìa khóa và cửa, ô một chiều và ô giữ nhiệt; ' +
      'bạn cũng có thể chơi màn ngẫu nhiên hoặc gửi bản đồ của riêng mình. ' +
      'Thắng trong số lượt chuẩn sẽ được ba sao.',
    credit: 'Luật chơi dựa theo Night Ninja: Twilight Voyage của tiennm99. Các màn và cốt truyện là của chúng tôi.',
    notation:
      'Một hướng (`lên` hoặc `bắc`), `chờ` hoặc `ném HÀNG CỘT`. Hàng và cột được đếm từ 0, ở góc trên bên trái. ' +
      'Có thể gửi nhiều nước một lúc: `phải, chờ, xuống`.',
  },
  notation: vocabulary<NotationWord>({
    up: ['lên'],
    down: ['xuống'],
    left: ['trái', 'sang trái'],
    right: ['phải', 'sang phải'],
    north: ['bắc', 'hướng bắc'],
    south: ['nam', 'hướng nam'],
    west: ['tây', 'hướng tây'],
    east: ['đông', 'hướng đông'],
    move: ['đi'],
    wait: ['chờ', 'đợi'],
    throw: ['ném'],
  }),
  story,
  report,
  random: {
    easy: { name: 'dễ', description: 'Màn ngẫu nhiên nhỏ, có hai hoặc ba lính gác.' },
    medium: { name: 'vừa', description: 'Màn ngẫu nhiên cần tính trước, có tới năm lính gác.' },
    hard: { name: 'khó', description: 'Màn ngẫu nhiên lớn, có tới tám lính gác đủ loại.' },
  },
  refusals: {
    'off-board': (cell) => `Bàn chơi không có ${place(cell)}.`,
    wall: (cell) => `Có tường ở ${place(cell)}.`,
    'door-locked': (door) => `Cánh cửa ở ${place(door)} cần chìa ${METALS[door.key]} (${door.key}).`,
    'one-way': (tile) => `Ô một chiều ở ${place(tile)} chỉ vào được khi đi ${TOWARDS[tile.direction]}.`,
    'no-stones': () => 'Bạn không có viên đá nào để ném.',
    'out-of-range': (aim) => `Đá chỉ bay được từ 1 đến ${aim.range} ô, mà ${place(aim)} cách bạn ${aim.distance} ô.`,
    'throw-blocked': (wall) => `Bức tường ở ${place(wall)} chắn đường viên đá.`,
    'nobody-hears': (aim) =>
      `Không có lính xoay, lính tuần tra hay lính truy đuổi nào trong vòng ${aim.earshot} ô quanh ${place(aim)}.`,
    'invalid-request:move': ({ typed }) =>
      `"${typed}" không phải nước đi. Hãy gửi lên, xuống, trái, phải, chờ hoặc ném HÀNG CỘT.`,
    'invalid-request:wait-or-west': () => '"w" có thể là chờ hoặc hướng tây. Hãy gửi cả từ.',
    'invalid-request:level-and-layout': () => 'Chỉ gửi một trong ba: số màn, độ khó hoặc bản đồ.',
    'invalid-request:random-level': () =>
      'Đây là tường của một màn ngẫu nhiên. ' + 'Nó có thể là câu đố hằng ngày, nên không thể gửi lên hay nhờ giải.',
    'invalid-request:unknown-tile': (at) =>
      `Lưới có ký hiệu lạ "${at.tile}" ở ${place(at)}. Hãy dùng ${at.tiles.join(' ')}`,
    'invalid-request:ragged-row': ({ row, given, expected }) =>
      `Các hàng phải dài bằng nhau: hàng ${row} có ${given} ô, còn hàng 0 có ${expected} ô.`,
    'invalid-request:no-landmark': ({ landmark, tile }) => `Lưới chưa có ${LANDMARKS[landmark]}: cần một ô ${tile}.`,
    'invalid-request:second-landmark': (at) =>
      `Lưới có ${LANDMARKS[at.landmark]} thứ hai (${at.tile}) ở ${place(at)}: chỉ được có một.`,
    'invalid-request:princess-too-near': (start) =>
      `Khi có công chúa, ô xuất phát phải cách đích ít nhất ${start.least} ô, ` +
      `nhưng ${place(start)} chỉ cách ${start.distance} ô.`,
    'invalid-request:bad-entry': (at) =>
      `${posted(at)} có mục ${at.entry} trong ${LISTS[at.list]} nằm ${misplaced(at.wall)}, ở ${place(at)}.`,
    'invalid-request:leap': (to) =>
      `${posted(to)} không thể đi từ ${place({ row: to.fromRow, col: to.fromCol })} đến ${place(to)} trong một bước.`,
    'invalid-request:bad-post': (at) => `${posted(at)} đứng ${misplaced(at.wall)}, ở ${place(at)}.`,
    'invalid-request:post-on-start': (at) => `${posted(at)} đứng trên ô xuất phát của người chơi, ở ${place(at)}.`,
    'invalid-request:shared-post': (at) => `${posted(at)} đứng cùng ô với lính số ${at.other}, ở ${place(at)}.`,
    'level-locked': ({ level }) => `Màn ${level} đang khóa. Hãy thắng hoặc bỏ qua màn ${level - 1} để mở.`,
    'not-found': ({ level, levels }) => `Không có màn ${level}: chiến dịch gồm các màn từ 1 đến ${levels}.`,
    'assist-not-allowed:no-hints': ({ first, last }) =>
      `Chỉ các màn từ ${first} đến ${last} của chiến dịch mới có gợi ý.`,
    'assist-not-allowed:hint': ({ tier, needed, failures }) =>
      `Gợi ý ${tier} mở sau ${needed} lần thua ở màn này, và bạn đã thua ${failures} lần.`,
    'assist-not-allowed:skip': ({ needed, failures }) =>
      `Bạn được bỏ qua màn này sau ${needed} lần thua, và bạn đã thua ${failures} lần.`,
    'assist-not-allowed:last-level': () => 'Không thể bỏ qua màn cuối.',
    'game-over': () => 'Ván chơi đã kết thúc.',
  },
  legend: {
    now: 'Hiện tại',
    next: 'Lượt sau',
    player: 'bạn',
    goal: 'đích',
    wall: 'tường',
    lit: 'đang sáng',
    warm: 'còn nóng',
    danger: 'lượt sau có thể bị bắt',
    watched: 'trong tầm của lính đa nghi',
    decay: 'giữ nhiệt: vẫn khiến bạn bị bắt thêm một lượt sau khi hết sáng',
    guard: (type) => GUARDS[type],
    oneWay: (direction) => `chỉ vào khi đi ${TOWARDS[direction]}`,
    key: (key) => `chìa ${METALS[key]}`,
    door: (key) => `cửa ${METALS[key]}`,
  },
  guards: {
    line: (type, at, habit) => `${GUARDS[type]} ở ${at}: ${habit}.`,
    static: (aura, cycle) =>
      `quầng sáng đang ${aura < 0 ? reach(aura) : `rộng ${aura}`}, theo chu kỳ ${cycle.map(reach).join(', ')}`,
    rotating: (facing, next) => `luồng sáng 5 ô đang chiếu ${TOWARDS[facing]}, lượt sau chiếu ${TOWARDS[next]}`,
    blinking: (on, cells) => `${on ? 'đang bật, lượt sau tắt' : 'đang tắt, lượt sau bật'}. Chiếu vào ${cells}`,
    patrolling: (facing, corners, loops, step) =>
      `nhìn ${TOWARDS[facing]}, soi ô trước mặt và ô bên phải hắn. Đi từ ${corners.join(' đến ')}` +
      `${loops ? ', nghỉ rồi đi vòng nữa' : ' rồi quay lại'}; lượt sau ${step ? `bước ${TOWARDS[step]}` : 'đứng nghỉ'}`,
    mirror: (clockwise) => `bẻ luồng sáng một góc vuông ${clockwise ? 'theo' : 'ngược'} chiều kim đồng hồ`,
    chaser: (facing, radius, home) =>
      `nhìn ${TOWARDS[facing]} và soi ô trước mặt. Đuổi theo khi bạn ở trong vòng ` +
      `${radius} ô, nếu không thì quay về ${home}`,
    stillSniper: (facing) => `ngắm ${TOWARDS[facing]} và không bao giờ xoay`,
    quickSniper: (facing, next) => `đang ngắm ${TOWARDS[facing]}, lượt sau ngắm ${TOWARDS[next]}`,
    sniper: (facing, next, wait, cadence) =>
      `đang ngắm ${TOWARDS[facing]}, ${wait} lượt nữa ngắm ${TOWARDS[next]}. Mỗi hướng giữ ${cadence} lượt`,
    brief: {
      aura: (aura, radius) => `quầng ${reach(aura)}/${radius}`,
      lights: (cells) => `soi ${cells}`,
      senses: (radius) => `tầm ${radius}`,
      turnsIn: (wait, cadence) => `↻ sau ${wait}, mỗi ${cadence} lượt`,
    },
    moods: { calm: 'bình thản', alert: 'CẢNH GIÁC', alarmed: 'báo động' },
    suspicion: (mood, range) => `${mood}. Đừng kết thúc hai lượt liền trong vòng ${range} ô quanh hắn`,
  },
  board: {
    ownLevel: 'Màn tự tạo',
    randomLevel: (difficulty) => `Màn ngẫu nhiên: ${difficulty}`,
    level: (level, name) => `Màn ${level}: ${name}`,
    turn: (turn, par) => `Lượt ${turn}${par === null ? '' : `, chuẩn ${par}`}.`,
    position: (cell) => `Bạn đang ở ${place(cell)}.`,
    keys: (keys) => `Chìa khóa: ${listed(keys.map((key) => `${METALS[key]} (${key})`))}.`,
    stones: (stones) => `Còn ${stones} viên đá.`,
    wave: (wave) => `Ánh sáng của công chúa đã lan ${wave} ô từ đích, và mỗi lượt lại lan thêm.`,
    princess: (distance) => `Công chúa sẽ phát hiện bạn trong vòng ${distance} ô quanh đích.`,
    decayAll: 'Mọi ô đều vẫn khiến bạn bị bắt thêm một lượt sau khi hết sáng.',
    tileAt: (tile, at) => `${tile} ở ${at}`,
    underfoot: (tiles) => `Dưới chân: ${listed(tiles)}.`,
    aim: 'Hãy tới G. Lính gác đi sau bạn, và khi đó ánh sáng của họ không được chiếu trúng bạn.',
    aids: { undo: 'hoàn tác', preview: 'xem trước' },
    barred: (aids) => `Màn này không cho ${aids.join(' hay ')}.`,
    moves: (moves) => `Nước đi: ${moves.join(', ')}`,
    throws: (targets) => `Hoặc ném HÀNG CỘT, vào: ${targets.join(' ')}`,
    won: (turns, stars) => `Bạn đã tới đích sau ${turns} lượt: được ${stars} trên 3 sao.`,
    givenUp: 'Ván chơi đã bị bỏ dở.',
    lost: 'Ván này đã thua.',
    concealed: 'Màn chơi được giấu khi người khác vẫn còn chơi được.',
    caughtByWave: 'Bị bắt: ánh sáng của công chúa đã chiếu tới bạn.',
    caughtByWarmth: 'Bị bắt: ô đó vẫn còn nóng.',
    caughtByLight: (type, at) => `Bị bắt: ${GUARDS[type]} ở ${at} đã soi trúng ô của bạn.`,
    caughtByContact: (type) => `Bị bắt: bạn đã đâm sầm vào ${GUARDS[type]}.`,
  },
  tiers: {
    mechanic: (failures) => `Cơ chế của màn chơi. Các màn từ 2 đến 11 có gợi ý, mở sau ${failures} lần thua.`,
    strategy: (failures) => `Chiến thuật cho màn chơi, mở sau ${failures} lần thua.`,
    move: (failures) =>
      `Nước đầu tiên của cách thắng nhanh nhất, hoặc lời báo đã hết cách thắng, mở sau ${failures} lần thua. ` +
      'Từ đó, các ván của bạn ở màn này không được xếp hạng. ' +
      'Với màn ngẫu nhiên và bản đồ tự tạo, mọi mức đều cho gợi ý này ngay từ đầu.',
  },
  hint: {
    nextMove: (move, turns) => `Hãy đi nước "${move}". Từ đây, cách thắng nhanh nhất mất ${turns} lượt.`,
    noWin: (canUndo) => `Từ đây không còn cách thắng. Hãy ${canUndo ? 'hoàn tác hoặc ' : ''}chơi lại từ đầu.`,
    noWinFound: 'Đã tìm đến giới hạn mà chưa thấy cách thắng từ đây.',
  },
  levels: {
    headings: {
      level: 'Màn',
      name: 'Tên',
      status: 'Trạng thái',
      par: 'Chuẩn',
      best: 'Kỷ lục',
      stars: 'Sao',
      failures: 'Thua',
      hints: 'Gợi ý',
    },
    statuses: { locked: 'khóa', open: 'mở', skipped: 'đã bỏ qua', completed: 'đã thắng', skippable: 'được bỏ qua' },
  },
  solution: {
    unknown: (states) => `Chưa rõ: việc tìm kiếm dừng ở giới hạn, sau ${number(states)} trạng thái.`,
    unsolvable: (states) => `Không có lời giải: đã xét hết ${number(states)} trạng thái.`,
    solved: (turns, par, states) => `Giải được trong ${turns} lượt (chuẩn ${par}), sau ${number(states)} trạng thái:`,
  },
  scoring: {
    fewest: 'Ít lượt nhất',
    average: 'Số lượt trung bình',
    decimal,
    histogram: 'Số lượt để thắng',
    order:
      'Màn chiến dịch xếp theo ván thắng ít lượt nhất, rồi đến số lần thua ít nhất. ' +
      'Màn ngẫu nhiên xếp theo điểm, mỗi sao một điểm, rồi đến số lượt trung bình. Phải thắng mới có tên trong bảng.',
  },
};
