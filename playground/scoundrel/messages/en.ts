import { grammarOf } from '../../../src/text/grammar.ts';

const { plural } = grammarOf('en');

export const en = {
  weaponRule: 'What a used weapon may strike',
  newRun: 'New run',
  room: 'Room',
  playIt: 'Play it',
  undoCosts: 'Undo takes a run out of the stats.',
  roles: { monster: 'monster', weapon: 'weapon', potion: 'potion' },
  verbs: { fight: 'Strike', punch: 'Punch', equip: 'Equip', drink: 'Drink', avoid: 'Avoid room' },
  effects: { blocks: (value: number) => `blocks ${value}`, wasted: 'wasted', unhurt: 'unhurt', fatal: 'fatal' },
  pack: {
    health: 'Health',
    weapon: 'Weapon',
    deck: 'Deck',
    cards: (count: number): string => (count === 1 ? 'card' : 'cards'),
    bareHands: 'Bare hands',
    fresh: 'fresh',
    spent: 'spent',
    upTo: (reach: number) => `strikes up to ${reach}`,
  },
  status: {
    toPlay: (count: number) => `Play ${plural(count, 'card')}; one stays.`,
    lastRoom: 'The last room: play every card.',
    took: (damage: number) => `You took ${damage}.`,
    healed: (health: number) => `You healed ${health}.`,
    doomed: 'Doomed: every way through this room kills you. Each monster that you kill first raises your score.',
    concealed: 'The cards are hidden while others can still play this deal.',
    won: 'You cleared the dungeon!',
    died: 'You died.',
    left: 'You left the dungeon.',
    score: (score: number) => `Score ${score}.`,
  },
  toCome: {
    title: 'Cards to come',
    monster: 'Monsters',
    weapon: 'Weapons',
    potion: 'Potions',
    avoided: 'Avoided, and returning in this order',
  },
  questions: {
    undo: {
      title: 'Undo this move?',
      text: 'Undo lets you look ahead, so it takes this run out of your stats and the leaderboards.',
      yes: 'Yes, undo',
    },
    fatal: { title: 'This blow will kill you', text: 'There is still a way through this room.', yes: 'Fight anyway' },
  },
  analysis: {
    yourScore: 'Your score',
    bestScore: 'Best found',
    verdicts: {
      winnable: 'This deal could be won.',
      unwinnable: 'Nobody could have won this deal.',
      unknown: 'The search found no win, but could not rule one out.',
    },
    lostAt: (number: number, move: string) => `It was lost at move ${number}: ${move}.`,
    seemsLostAt: (number: number, move: string) => `It seems to have been lost at move ${number}: ${move}.`,
    gaveUpAt: (number: number) => `You gave up at move ${number}.`,
    instead: (move: string) => `A win from there begins: ${move}.`,
    winFrom: (number: number) => `The win from move ${number}`,
    bestLine: 'The best line',
    deal: 'The deal, top first',
  },
  keys: [
    { key: '1–4', does: 'Play that card, with the weapon where it may strike' },
    { key: 'Shift 1–4', does: 'Fight with bare hands' },
    { key: 'A', does: 'Avoid the room' },
    { key: 'U, R', does: 'Undo and redo' },
    { key: '?', does: 'Hint' },
    { key: 'Enter', does: 'Play the hinted move' },
    { key: 'Shift Enter', does: 'Play again' },
  ],
};

export type Words = typeof en;
