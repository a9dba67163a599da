import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { excerpt } from '../../text/safe-text.ts';
import { type Gesture, HANDS, type Hand, isGesture } from './gestures.ts';
import type { Misreading } from './messages/en.ts';
import { messages } from './messages/index.ts';
import { isSpellId } from './spells.ts';
import type { Submission, SubmittedPair } from './submission.ts';
import { MONSTER_NAME, ORDER, TARGET_NAME, WIZARD_NAME } from './targets.ts';

/** A gesture or `release`, then its spell, target and victim's hand. */
const DEED = /^([^:@/]+)(?::([^:@/]*))?(?:@([^:@/]*))?(?:\/([^:@/]*))?$/;
/** Two bare gestures with no space between them. */
const RUN_TOGETHER = /^[fpswdc>-]{2}$/;

const GESTURE_NAMES = new Map<string, Gesture>([
  ['fingers', 'F'],
  ['finger', 'F'],
  ['palm', 'P'],
  ['snap', 'S'],
  ['wave', 'W'],
  ['digit', 'D'],
  ['point', 'D'],
  ['clap', 'C'],
  ['stab', '>'],
  ['nothing', '-'],
  ['none', '-'],
]);

interface Deed {
  readonly word: string;
  readonly name: string;
  readonly spell: string | undefined;
  readonly target: string | undefined;
  readonly victimHand: Hand | undefined;
}

type Extras = Omit<Submission, keyof SubmittedPair | 'second'>;

export function parseMove(typed: string, language?: Language): Submission | Refusal {
  const english = messages.in(language).notation.read(typed);
  const move = readMove(english);
  if (!isRefusal(move) || move.values?.why === undefined || english.toLowerCase() === typed.toLowerCase()) return move;
  // The word at fault may have been put into English, so quote the whole of what was typed. `unreadable` gave the reason.
  return unreadable(typed.trim(), move.values.why as Misreading);
}

function readMove(notation: string): Submission | Refusal {
  const words = notation
    .toLowerCase()
    .replace(/[–—−]/g, '-')
    .replace(/[\s,]+/g, ' ')
    .replace(/ ?([:@/=]) ?/g, '$1')
    .split(' ')
    .filter((word) => word !== '' && word !== 'then')
    .flatMap((word) => (RUN_TOGETHER.test(word) ? [...word] : [word]));
  const extras: Extras = {};
  const hands: Deed[] = [];
  for (const word of words) {
    const refusal = word.includes('=') ? readSetting(word, extras) : readDeed(word, hands, extras);
    if (refusal) return refusal;
  }
  const pair = readPair(hands.slice(0, 2));
  if (isRefusal(pair)) return pair;
  if (hands.length === 2) return { ...pair, ...extras };
  const second = readPair(hands.slice(2));
  return isRefusal(second) ? second : { ...pair, second, ...extras };
}

function unreadable(word: string, why: Misreading): Refusal {
  return messages.refuse('bad-notation:word', { typed: excerpt(word), why }, 'notation');
}

function handNamed(text: string | undefined): Hand | undefined {
  return HANDS.find((hand) => hand === text);
}

function readDeed(word: string, hands: Deed[], extras: Extras): Refusal | null {
  const [, name, spell, target, victim] = DEED.exec(word) ?? [];
  if (name === undefined) return unreadable(word, 'deed');
  if (target !== undefined && !TARGET_NAME.test(target)) {
    return unreadable(word, 'target');
  }
  const victimHand = handNamed(victim);
  if (victim !== undefined && victimHand === undefined) return unreadable(word, 'victimHand');
  if (name !== 'release') {
    hands.push({ word, name, spell, target, victimHand });
    return null;
  }
  if (spell !== undefined) return unreadable(word, 'release');
  extras.release = { ...(target && { target }), ...(victimHand && { victimHand }) };
  return null;
}

function readSetting(word: string, extras: Extras): Refusal | null {
  const key = word.slice(0, word.indexOf('='));
  const value = word.slice(key.length + 1);
  if (key === 'element') {
    if (value !== 'fire' && value !== 'ice') return unreadable(word, 'element');
    extras.element = value;
  } else if (key === 'bank' || key === 'permanent') {
    const hand = handNamed(value);
    if (hand === undefined) return unreadable(word, 'hand');
    extras[`${key}Hand`] = hand;
  } else if (WIZARD_NAME.test(key)) {
    const gesture = gestureText(value);
    if (!isGesture(gesture)) return unreadable(word, 'charm');
    extras.charmGestures ??= {};
    extras.charmGestures[key] = gesture;
  } else if (MONSTER_NAME.test(key)) {
    if (!ORDER.test(value)) return unreadable(word, 'order');
    extras.monsterOrders ??= {};
    extras.monsterOrders[key] = value;
  } else {
    return unreadable(word, 'setting');
  }
  return null;
}

function gestureText(name: string): string {
  return GESTURE_NAMES.get(name) ?? name.toUpperCase();
}

function readPair(deeds: readonly Deed[]): SubmittedPair | Refusal {
  const pair: SubmittedPair = { left: '-', right: '-' };
  for (const [place, hand] of HANDS.entries()) {
    const deed = deeds[place];
    if (deed === undefined) break;
    const { word, spell, target, victimHand } = deed;
    const gesture = gestureText(deed.name);
    if (!isGesture(gesture)) return unreadable(word, 'gesture');
    if (spell !== undefined && spell !== 'none' && !isSpellId(spell)) {
      return unreadable(word, 'spell');
    }
    pair[hand] = gesture;
    if (spell) pair.spells = { ...pair.spells, [hand]: spell };
    if (target) pair.targets = { ...pair.targets, [hand]: target };
    if (victimHand) pair.victimHands = { ...pair.victimHands, [hand]: victimHand };
  }
  if (deeds.length === 2) return pair;
  return messages.refuse('bad-notation:pairs', {}, 'notation');
}

export function notateMove(move: Submission, language?: Language): string {
  const settings = { element: move.element, bank: move.bankHand, permanent: move.permanentHand };
  const english = [
    notatePair(move),
    ...(move.second ? ['then', notatePair(move.second)] : []),
    ...Object.entries({ ...move.monsterOrders, ...move.charmGestures, ...settings }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}=${value}`],
    ),
    ...(move.release ? [`release${marked('@', move.release.target)}${marked('/', move.release.victimHand)}`] : []),
  ].join(' ');
  return messages.in(language).notation.write(english);
}

function notatePair(pair: SubmittedPair): string {
  const { spells, targets, victimHands } = pair;
  return HANDS.map(
    (hand) =>
      pair[hand] + marked(':', spells?.[hand]) + marked('@', targets?.[hand]) + marked('/', victimHands?.[hand]),
  ).join(' ');
}

function marked(mark: string, value: string | undefined): string {
  return value === undefined ? '' : mark + value;
}
