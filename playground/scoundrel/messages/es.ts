import { grammarOf } from '../../../src/text/grammar.ts';
import type { Words } from './en.ts';

const { plural } = grammarOf('es');

export const es: Words = {
  weaponRule: 'Contra qué sirve un arma usada',
  newRun: 'Nueva partida',
  room: 'Sala',
  playIt: 'Jugarla',
  undoCosts: 'Deshacer deja la partida fuera de las estadísticas.',
  roles: { monster: 'monstruo', weapon: 'arma', potion: 'poción' },
  verbs: { fight: 'Atacar', punch: 'Sin arma', equip: 'Equipar', drink: 'Beber', avoid: 'Evitar sala' },
  effects: { blocks: (value) => `bloquea ${value}`, wasted: 'no cura', unhurt: 'sin daño', fatal: 'mortal' },
  pack: {
    health: 'Salud',
    weapon: 'Arma',
    deck: 'Mazo',
    cards: (count) => (count === 1 ? 'carta' : 'cartas'),
    bareHands: 'Ninguna',
    fresh: 'sin estrenar',
    spent: 'gastada',
    upTo: (reach) => `sirve hasta ${reach}`,
  },
  status: {
    toPlay: (count) => `Juega ${plural(count, 'carta')}; una se queda.`,
    lastRoom: 'Última sala: juega todas las cartas.',
    took: (damage) => `Pierdes ${damage}.`,
    healed: (health) => `Recuperas ${health}.`,
    doomed: 'Sin salida: no saldrás con vida de esta sala. Cada monstruo que mates antes sube tu puntuación.',
    concealed: 'Las cartas se ocultan mientras otros puedan jugar este reparto.',
    won: '¡Has superado la mazmorra!',
    died: 'Has muerto.',
    left: 'Has abandonado la mazmorra.',
    score: (score) => `Puntuación: ${score}.`,
  },
  toCome: {
    title: 'Cartas por salir',
    monster: 'Monstruos',
    weapon: 'Armas',
    potion: 'Pociones',
    avoided: 'Evitadas, que volverán en este orden',
  },
  questions: {
    undo: {
      title: '¿Deshacer la jugada?',
      text: 'Deshacer permite ver lo que viene, así que la partida quedará fuera de tus estadísticas y de las clasificaciones.',
      yes: 'Sí, deshacer',
    },
    fatal: { title: 'Este golpe te matará', text: 'Aún puedes salir con vida de esta sala.', yes: 'Luchar igualmente' },
  },
  analysis: {
    yourScore: 'Tu puntuación',
    bestScore: 'La mejor hallada',
    verdicts: {
      winnable: 'Este reparto se podía ganar.',
      unwinnable: 'Nadie habría podido ganar este reparto.',
      unknown: 'La búsqueda no ha hallado ninguna victoria, pero no puede descartarla.',
    },
    lostAt: (number, move) => `Se perdió en la jugada ${number}: ${move}.`,
    seemsLostAt: (number, move) => `Parece que se perdió en la jugada ${number}: ${move}.`,
    gaveUpAt: (number) => `Te rendiste en la jugada ${number}.`,
    instead: (move) => `Desde ahí se ganaba empezando así: ${move}.`,
    winFrom: (number) => `La victoria desde la jugada ${number}`,
    bestLine: 'La mejor línea',
    deal: 'El reparto, de arriba abajo',
  },
  keys: [
    { key: '1–4', does: 'Jugar esa carta, con el arma si sirve' },
    { key: 'Mayús 1–4', does: 'Luchar sin arma' },
    { key: 'A', does: 'Evitar la sala' },
    { key: 'U, R', does: 'Deshacer y rehacer' },
    { key: '?', does: 'Pista' },
    { key: 'Intro', does: 'Hacer la jugada de la pista' },
    { key: 'Mayús Intro', does: 'Jugar otra' },
  ],
};
