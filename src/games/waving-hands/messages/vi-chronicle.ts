import { type Chronicle, causesNamed, type Demise, type Failure } from '../facts.ts';
import { LAST_TURN } from '../limits.ts';
import { type MonsterKind, STRENGTH } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import { notation, spells } from './vi-spells.ts';

export const MONSTERS: Readonly<Record<MonsterKind, string>> = {
  goblin: 'yêu tinh',
  ogre: 'chằn tinh',
  troll: 'quỷ núi',
  giant: 'người khổng lồ',
  'fire-elemental': 'tinh linh lửa',
  'ice-elemental': 'tinh linh băng',
};
export const HANDS = { left: 'trái', right: 'phải' };

export const named = (spell: SpellId): string => spells[spell].name;
export const on = (target: string | null): string => (target === null ? '' : ` lên ${notation.write(target)}`);
const into = (target: string | null): string => (target === null ? '' : ` vào ${target}`);
const titled = ({ monster, kind }: { monster: string; kind: MonsterKind }): string =>
  `${MONSTERS[kind].charAt(0).toUpperCase()}${MONSTERS[kind].slice(1)} ${monster}`;

const REASONS: Readonly<Record<Failure, string>> = {
  dispelled: 'Phá phép hủy mọi phép khác',
  absent: 'không có mục tiêu đó',
  invisible: 'không nhắm được pháp sư tàng hình',
  countered: 'bị Chặn phép cản lại',
  mirrors: 'phép lạc mất giữa hai tấm gương',
  masterless: 'tinh linh và quái vật mới gọi không thể có tay sai',
  stripped: 'Giải bùa xóa mọi bùa chú vừa tới',
  neutralised: 'nóng và lạnh triệt tiêu nhau',
  destroyed: 'mục tiêu đã bị tiêu diệt trước đó',
  clashed: 'các phép tâm trí khác nhau lên cùng một mục tiêu đều thất bại',
  'rival-charms': 'nhiều người cùng mê hoặc một mục tiêu thì đều thất bại',
  'mind-taken': 'một phép tâm trí vĩnh viễn đã chặn các phép mới',
  'no-effect': 'phép vô hiệu với loại mục tiêu này',
  shielded: 'bị khiên chặn lại',
  resisted: 'mục tiêu kháng được',
  quenched: 'Cầu lửa và Bão băng triệt tiêu nhau trên cùng mục tiêu',
  offset: 'Hồi sinh và Ngón tay tử thần triệt tiêu nhau',
};

function demise(cause: Demise): string {
  if (cause === 'wounds') return 'chết vì trọng thương';
  if (cause === 'disease') return 'chết vì bệnh';
  if (cause === 'poison') return 'chết vì trúng độc';
  if (cause === 'merged') return 'nhập vào tinh linh cùng loại có từ trước';
  if (cause === 'neutralised') return `bị tiêu diệt: ${REASONS.neutralised}`;
  return cause === 'masterless' ? 'tan biến, vì chủ của nó đã rời trận' : `bị ${named(cause)} giết chết`;
}

function held(spell: SpellId): string {
  if (spell === 'paralysis') return 'bị tê liệt, không thể tấn công';
  return spell === 'amnesia' ? 'bị mất trí nhớ, cứ nhắm vào mục tiêu cũ' : 'bị rối trí, không nghe lệnh';
}

export const chronicle: Chronicle = {
  'gesture-forced': ({ spell, wizard, hand, made, submitted }) =>
    `Vì trúng ${named(spell)}, tay ${HANDS[hand]} của ${wizard} ra ${made} thay vì ${submitted}.`,
  'spell-displaced': ({ wizard, spell, by }) =>
    `${named(spell)} của ${wizard} nhường chỗ cho ${named(by)}: một thủ ấn không thể kết thúc hai phép.`,
  'spell-banked': ({ caster, spell }) => `${caster} dùng Trì hoãn để giữ lại ${named(spell)}.`,
  'spell-cast': ({ caster, spell, target, outcome, reflected, released, permanent }) =>
    `${caster} ${released ? 'tung' : 'niệm'} ${named(spell)}${permanent ? ' vĩnh viễn' : ''}` +
    `${target === caster ? '' : on(target)}${reflected ? `; gương dội nó ngược về ${caster}` : ''}` +
    `${outcome === 'worked' ? '' : `, nhưng ${REASONS[outcome]}`}.`,
  'spell-cast-unseen': ({ caster, spell, target }) =>
    `${caster} niệm ${named(spell)}${on(target)}, nhưng không thấy được kết quả.`,
  'monster-summoned': (fact) => `${titled(fact)} xuất hiện${fact.controller ? ` và phục vụ ${fact.controller}` : ''}.`,
  'monster-charmed': (fact) => `${titled(fact)} giờ phục vụ ${fact.controller}.`,
  'monster-held': (fact) => `${titled(fact)} ${held(fact.spell)}.`,
  'monster-attacked': (fact) =>
    fact.outcome === 'hit'
      ? `${titled(fact)} đánh trúng ${fact.target}, gây ${STRENGTH[fact.kind]} sát thương.`
      : `${titled(fact)} lao${into(fact.target) || ' tới'}, nhưng ${REASONS[fact.outcome]}.`,
  'monster-died': (fact) => `${titled(fact)} ${demise(fact.cause)}.`,
  stabbed: ({ wizard, target, outcome }) =>
    outcome === 'hit'
      ? `${wizard} đâm trúng ${target}, gây 1 sát thương.`
      : `${wizard} đâm dao${into(target)}, nhưng ${REASONS[outcome]}.`,
  'storm-blew': ({ spell, target, outcome }) =>
    outcome === 'hit'
      ? `${named(spell)} quét qua ${target}, gây ${SPELLS[spell].damage} sát thương.`
      : `${named(spell)} không hại được ${target}: ${REASONS[outcome]}.`,
  'health-changed': (fact) =>
    `Máu của ${fact.being} ${fact.from === fact.to ? 'vẫn là' : `từ ${fact.from} ${fact.to < fact.from ? 'xuống' : 'lên'}`} ${fact.to} ` +
    `(${causesNamed(fact.causes, { spell: named, monster: (kind) => MONSTERS[kind], stab: 'dao đâm' })}).`,
  'enchantment-ended': ({ spell, being, by }) =>
    `${named(spell)} trên ${being} ${by ? `bị ${named(by)} hóa giải` : 'hết hiệu lực'}.`,
  'bank-emptied': ({ wizard, by }) => `${wizard} mất phép đang giữ vì ${named(by)}.`,
  'wizard-died': ({ wizard, cause }) => `${wizard} ${demise(cause)}.`,
  'wizard-surrendered': ({ wizard }) => `${wizard} xòe cả hai bàn tay, tức là đầu hàng.`,
  'wizard-forfeited': ({ wizard }) => `${wizard} bỏ cuộc và rời trận.`,
  'time-stopped': () => 'Thời gian ngừng trôi. Kẻ bất động không làm gì, không thấy gì và mất hết phòng vệ.',
  'duel-won': ({ wizard }) => `${wizard} thắng trận.`,
  'duel-drawn': ({ cause }) =>
    `Trận đấu hòa: ${cause === 'turn-limit' ? `đã qua ${LAST_TURN} lượt` : 'không còn pháp sư nào'}.`,
};
