/** What is said about each level. `hints` has tiers 1 and 2: the first level needs none, and none would help in the last. */
const stages = {
  quay: {
    name: 'The Quay',
    story: 'You step off the night ferry with a letter for the princess, ten years overdue.',
    teaches: 'Moving: walls stop you, and the shorter way earns the stars.',
    hints: null,
  },
  braziers: {
    name: 'Braziers',
    story: 'The dockers have gone home and left their fires breathing.',
    teaches: 'Static guards, whose auras shrink and flare again, and waiting for your moment.',
    hints: {
      mechanic:
        'An aura shrinks by one each turn, goes dark, then flares to full size, walls or not. Only the light ' +
        'after your move counts, so you may follow it in as it shrinks.',
      strategy:
        'Stop just outside each aura, and set off on the turn after it flares. Never cut across a brazier ' +
        'itself: it flares before you are clear. The goal is safe even when lit.',
    },
  },
  locks: {
    name: 'The Locks',
    story: 'The canal runs one way through every lock, and so must you.',
    teaches: 'One-way tiles: enter along the arrow, and leave in any direction.',
    hints: {
      mechanic: 'An arrow only decides how its tile is entered. Once on it you may wait there, or leave by any side.',
      strategy:
        'Keep to the west bank, cross by the arrow at 6,2 and climb to the one at 4,4. Leave that sideways, and ' +
        'pause on each corner round the brazier at 5,5.',
    },
  },
  fishMarket: {
    name: 'The Fish Market',
    story: 'The watchman is nearly asleep. He doubts his eyes once, but never twice.',
    teaches: 'Suspicion guards, who catch you on your second turn running in their range, and a rotating beam.',
    hints: {
      mechanic:
        'A suspicion guard lets you end one turn in its range, but not two in a row: in, out, in is safe. Walls ' +
        'do not hide you from it.',
      strategy:
        'Zigzag round the north-east rim of the square, in and out of range by turns. Do any waiting outside ' +
        'it, so that you pass the brazier while it is low.',
    },
  },
  countingHouse: {
    name: 'The Counting House',
    story: 'No letter enters the upper city without a stamp, and the stamps are locked away.',
    teaches: 'Keys and doors: one key opens every door of its colour.',
    hints: {
      mechanic:
        'Walk over a key to keep it for good; it then opens every door with the same letter. A shut door stops ' +
        'you, but not light.',
      strategy:
        "Fetch gold from the top, and enter the vault by either gold door. The silver key lies in the watcher's " +
        'range, so take it from the left and step straight back.',
    },
  },
  tarStreet: {
    name: 'Tar Street',
    story: 'They tarred the lanes at dusk, and the tar holds the heat of every lamp.',
    teaches: 'Decay cells, which stay deadly for a turn after their light goes, and a blinking guard.',
    hints: {
      mechanic:
        'A decay cell is deadly while lit and for one turn more. Under a lamp that blinks every other turn, it ' +
        'is never safe at all.',
      strategy:
        'Each long wall has one gap without tar: 3,7 and then 6,3. Step in as the lamp goes off. Last, reach ' +
        '9,5 on the turn that the brazier above it goes dark.',
    },
  },
  longGallery: {
    name: 'The Long Gallery',
    story: 'One lantern lights the whole gallery, if the mirrors are hung just so.',
    teaches: 'Mirrors, which bend a beam and give it back its full reach.',
    hints: {
      mechanic:
        'When the rotating guard points right, two mirrors carry its beam down the whole gallery. That is one ' +
        'turn in four, so you have three steps between shelters.',
      strategy:
        'The key is at the far end of the beam. Shelter at (0,4), (0,6), (2,7), (4,7) and (7,6), then take ' +
        'the key and drop through the arrow below it.',
    },
  },
  crossroads: {
    name: 'The Crossroads',
    story: 'Four avenues meet at the clock tower, and the marksman on it can see to the end of each.',
    teaches: 'Snipers, whose beams have no limit but turn slowly, and a guard on patrol.',
    hints: {
      mechanic:
        'A sniper lights a whole avenue for two turns, then turns clockwise, so each avenue is dark for six. A ' +
        'patrol lights the cell ahead and the one on its right.',
      strategy:
        'Enter an avenue just as the beam leaves it. The south-west quarter has no patrol: cross to 6,0, go ' +
        'round to 9,4, and follow the south avenue up to 7,6 while it is dark.',
    },
  },
  changingTheGuard: {
    name: 'Changing the Guard',
    story: 'The sentries at the gate have not been out of step in years. You pick up two pebbles.',
    teaches: 'Stones: a guard who hears one stops to look, and a patrol stays a turn late for good.',
    hints: {
      mechanic:
        'A stone holds every patrol within 2 of where it lands for one turn, and it never makes the time up. ' +
        'Throw where only one guard hears, and you change how the guards line up.',
      strategy:
        'No amount of waiting opens either gate. Delay the first sentry alone, and cross 3,4 and 3,5 in two ' +
        'steps. Then delay the second, so that it no longer shuts 5,5 just before the sniper lights 5,4.',
    },
  },
  glasshouse: {
    name: 'The Glasshouse',
    story: 'The panes stay hot long after the lanterns have passed. You have one pebble left.',
    teaches: 'Mirrors over decay cells, and a stone that turns a beam away.',
    hints: {
      mechanic:
        'A beam over decay cells leaves only two safe turns in four. A rotating guard who hears a stone faces ' +
        'it, and turns on from there, which can put its next sweep off.',
      strategy:
        'Save the stone for the hot walk in row 5. Take two steps along it, throw at 5,5 so that the guard ' +
        'above faces down, and take two more. The way round by the north needs no stone, but misses par.',
    },
  },
  kennelGate: {
    name: 'The Kennel Gate',
    story: 'The last gate has no lock. It has a hound, and the hound has never needed one.',
    teaches: 'Chasers, among nearly all the rest, with no preview.',
    hints: {
      mechanic:
        'A chaser walks towards you while you are within its radius, and otherwise goes home. It is as fast as ' +
        'you, so with one at your heels you cannot wait; but a stone stops it for a turn.',
      strategy:
        'Lure the hound up the east side of the pillar, run round the west side, and beat it to the gate. Count ' +
        'the guards beyond before you start, and use a stone where you would have waited.',
    },
  },
  princess: {
    name: 'The Princess',
    story: 'She has watched the road for this letter for ten years. Nobody comes near her unseen.',
    teaches: "The princess's wave, and that a letter can arrive even if its bearer is caught.",
    hints: null,
  },
};

const acts = {
  harbour: 'The Harbour',
  canals: 'The Canals',
  oldTown: 'The Old Town',
  upperCity: 'The Upper City',
  gardens: 'The Gardens',
  palace: 'The Palace',
};

export const story = { acts, stages };

export type Story = typeof story;
