import { grammarOf } from '../../../text/grammar.ts';
import { vocabulary } from '../../../text/vocabulary.ts';
import type { Cell } from '../cells.ts';
import type { NotationWord, Posted, Words } from './en.ts';
import { story } from './es-campaign.ts';
import { report } from './es-report.ts';

const { plural, listed, decimal } = grammarOf('es');

const METALS = { a: 'oro', b: 'plata', c: 'cobre' };
const TOWARDS = { up: 'hacia arriba', down: 'hacia abajo', left: 'a la izquierda', right: 'a la derecha' };
const LANDMARKS = { start: 'salida', goal: 'meta' };
const LISTS = { path: 'ruta', cells: 'lista de casillas' };
/** All are masculine. */
const GUARDS = {
  static: 'guardia fijo',
  rotating: 'guardia giratorio',
  blinking: 'guardia intermitente',
  patrolling: 'patrullero',
  mirror: 'espejo',
  chaser: 'perseguidor',
  sniper: 'tirador',
  suspicion: 'vigía',
};

const place = ({ row, col }: Cell): string => `la fila ${row}, columna ${col}`;
const posted = ({ guard, type }: Posted): string => `El guardia ${guard} (${GUARDS[type]})`;
const misplaced = (wall: boolean): string => (wall ? 'sobre un muro' : 'fuera del tablero');
const within = (cells: number): string => `a ${plural(cells, 'casilla')} o menos`;
const reach = (aura: number): string => (aura < 0 ? 'apagada' : String(aura));

export const es: Words = {
  about: {
    title: 'Sigilo',
    rules:
      'Cruza una cuadrícula de S a G sin que te atrapen. En cada turno das un paso, esperas o lanzas una piedra; ' +
      'después actúan los guardias, y pierdes si su luz cae en tu casilla. Nada está oculto. Una campaña de ' +
      'doce niveles presenta ocho tipos de guardia, llaves y puertas, casillas de sentido único y casillas que guardan ' +
      'el calor; también puedes jugar niveles aleatorios o enviar tu propio mapa. ' +
      'Ganar sin superar el par da tres estrellas.',
    credit:
      'Las reglas siguen las de Night Ninja: Twilight Voyage, de tiennm99. Los niveles y su historia son nuestros.',
    notation:
      'Una dirección (`arriba` o `norte`), `esperar` o `lanzar FILA COLUMNA`. Las filas y columnas se cuentan desde 0, ' +
      'arriba a la izquierda. Puedes enviar varias jugadas a la vez: `derecha, esperar, abajo`.',
  },
  notation: vocabulary<NotationWord>({
    up: ['arriba', 'subir'],
    down: ['abajo', 'bajar'],
    left: ['izquierda', 'izq'],
    right: ['derecha', 'der'],
    north: ['norte'],
    south: ['sur'],
    west: ['oeste'],
    east: ['este'],
    move: ['mover'],
    wait: ['esperar', 'espera'],
    throw: ['lanzar', 'lanza', 'tirar'],
  }),
  story,
  report,
  random: {
    easy: { name: 'fácil', description: 'Un nivel aleatorio pequeño, con dos o tres guardias.' },
    medium: { name: 'medio', description: 'Un nivel aleatorio que pide un plan, con hasta cinco guardias.' },
    hard: { name: 'difícil', description: 'Un nivel aleatorio grande, con hasta ocho guardias de cualquier tipo.' },
  },
  refusals: {
    'off-board': (cell) => `El tablero no tiene ${place(cell)}.`,
    wall: (cell) => `Hay un muro en ${place(cell)}.`,
    'door-locked': (door) => `La puerta de ${place(door)} necesita la llave de ${METALS[door.key]} (${door.key}).`,
    'one-way': (tile) =>
      `La casilla de ${place(tile)} es de sentido único: solo se entra yendo ${TOWARDS[tile.direction]}.`,
    'no-stones': () => 'No tienes piedras que lanzar.',
    'out-of-range': (aim) => `Una piedra vuela de 1 a ${aim.range} casillas, y ${place(aim)} está a ${aim.distance}.`,
    'throw-blocked': (wall) => `El muro de ${place(wall)} corta el paso a la piedra.`,
    'nobody-hears': (aim) =>
      `No hay ningún guardia giratorio, patrullero ni perseguidor ${within(aim.earshot)} de ${place(aim)}.`,
    'invalid-request:move': ({ typed }) =>
      `«${typed}» no es una jugada. Escribe arriba, abajo, izquierda, derecha, esperar o lanzar FILA COLUMNA.`,
    'invalid-request:wait-or-west': () => '«w» puede ser esperar u oeste. Escribe la palabra entera.',
    'invalid-request:level-and-layout': () => 'Envía solo uno de los tres: un nivel, una dificultad o un mapa.',
    'invalid-request:random-level': () =>
      'Estos muros son los de un nivel aleatorio. ' +
      'Puede ser un reto diario, así que no se puede enviar ni resolver.',
    'invalid-request:unknown-tile': (at) =>
      `La cuadrícula tiene un signo desconocido, «${at.tile}», en ${place(at)}. Usa ${at.tiles.join(' ')}`,
    'invalid-request:ragged-row': ({ row, given, expected }) =>
      `Las filas deben medir lo mismo: la fila ${row} tiene ${plural(given, 'casilla')} y la fila 0 tiene ${expected}.`,
    'invalid-request:no-landmark': ({ landmark, tile }) =>
      `La cuadrícula no tiene ${LANDMARKS[landmark]}: necesita una ${tile}.`,
    'invalid-request:second-landmark': (at) =>
      `La cuadrícula tiene una segunda ${LANDMARKS[at.landmark]} (${at.tile}) en ${place(at)}: solo puede tener una.`,
    'invalid-request:princess-too-near': (start) =>
      `Con princesa, la salida debe estar al menos a ${start.least} casillas de la meta, ` +
      `pero en ${place(start)} está a ${start.distance}.`,
    'invalid-request:bad-entry': (at) =>
      `${posted(at)} tiene el elemento ${at.entry} de su ${LISTS[at.list]} ${misplaced(at.wall)}, en ${place(at)}.`,
    'invalid-request:leap': (to) =>
      `${posted(to)} no puede ir de ${place({ row: to.fromRow, col: to.fromCol })} a ${place(to)} en un solo paso.`,
    'invalid-request:bad-post': (at) => `${posted(at)} empieza ${misplaced(at.wall)}, en ${place(at)}.`,
    'invalid-request:post-on-start': (at) => `${posted(at)} empieza en la salida del jugador, en ${place(at)}.`,
    'invalid-request:shared-post': (at) =>
      `${posted(at)} empieza en la misma casilla que el guardia ${at.other}, en ${place(at)}.`,
    'level-locked': ({ level }) =>
      `El nivel ${level} está bloqueado. Supera o salta el nivel ${level - 1} para abrirlo.`,
    'not-found': ({ level, levels }) => `No existe el nivel ${level}: la campaña va del 1 al ${levels}.`,
    'assist-not-allowed:no-hints': ({ first, last }) =>
      `Solo hay pistas en los niveles del ${first} al ${last} de la campaña.`,
    'assist-not-allowed:hint': ({ tier, needed, failures }) =>
      `La pista ${tier} se abre con ${plural(needed, 'fallo')} en este nivel, y llevas ${failures}.`,
    'assist-not-allowed:skip': ({ needed, failures }) =>
      `Podrás saltar este nivel con ${plural(needed, 'fallo')}, y llevas ${failures}.`,
    'assist-not-allowed:last-level': () => 'El último nivel no se puede saltar.',
    'game-over': () => 'La partida ha terminado.',
  },
  legend: {
    now: 'Ahora',
    next: 'Próximo turno',
    player: 'tú',
    goal: 'meta',
    wall: 'muro',
    lit: 'iluminada',
    warm: 'caliente',
    danger: 'peligro en el próximo turno',
    watched: 'al alcance de un vigía',
    decay: 'rescoldo: mortal un turno más tras irse la luz',
    guard: (type) => GUARDS[type],
    oneWay: (direction) => `se entra yendo ${TOWARDS[direction]}`,
    key: (key) => `llave de ${METALS[key]}`,
    door: (key) => `puerta de ${METALS[key]}`,
  },
  guards: {
    line: (type, at, habit) => `${GUARDS[type]} en ${at}: ${habit}.`,
    static: (aura, cycle) =>
      `aura ${aura < 0 ? reach(aura) : `de ${aura}`} ahora; su ciclo es ${cycle.map(reach).join(', ')}`,
    rotating: (facing, next) => `su haz de 5 apunta ${TOWARDS[facing]}, y luego ${TOWARDS[next]}`,
    blinking: (on, cells) =>
      `${on ? 'ahora encendido, luego apagado' : 'ahora apagado, luego encendido'}. Ilumina ${cells}`,
    patrolling: (facing, corners, loops, step) =>
      `mira ${TOWARDS[facing]} e ilumina la casilla de delante y la de su derecha. Va de ${corners.join(' a ')}` +
      `${loops ? ', se para y da otra vuelta' : ' y vuelve'}; ahora ${step ? `irá ${TOWARDS[step]}` : 'se parará'}`,
    mirror: (clockwise) =>
      `desvía un haz en sentido ${clockwise ? 'horario, a su derecha' : 'antihorario, a su izquierda'}`,
    chaser: (facing, radius, home) =>
      `mira ${TOWARDS[facing]} e ilumina la casilla de delante. Va hacia ti mientras estés ` +
      `${within(radius)} y, si no, vuelve a ${home}`,
    stillSniper: (facing) => `apunta ${TOWARDS[facing]} y nunca gira`,
    quickSniper: (facing, next) => `apunta ${TOWARDS[facing]}, y luego ${TOWARDS[next]}`,
    sniper: (facing, next, wait, cadence) =>
      `apunta ${TOWARDS[facing]}, y ${TOWARDS[next]} dentro de ${plural(wait, 'turno')}. Gira cada ${cadence} turnos`,
    brief: {
      aura: (aura, radius) => `aura ${reach(aura)} de ${radius}`,
      lights: (cells) => `ilumina ${cells}`,
      senses: (radius) => `alcance ${radius}`,
      turnsIn: (wait, cadence) => `↻ en ${wait}, cada ${cadence}`,
    },
    moods: { calm: 'tranquilo', alert: 'ALERTA', alarmed: 'ha dado la alarma' },
    suspicion: (mood, range) => `${mood}. No acabes dos turnos seguidos ${within(range)} de él`,
  },
  board: {
    ownLevel: 'Tu propio nivel',
    randomLevel: (difficulty) => `Nivel aleatorio: ${difficulty}`,
    level: (level, name) => `Nivel ${level}: ${name}`,
    turn: (turn, par) => `Turno ${turn}${par === null ? '' : `, par ${par}`}.`,
    position: (cell) => `Estás en ${place(cell)}.`,
    keys: (keys) => `Llaves: ${listed(keys.map((key) => `${METALS[key]} (${key})`))}.`,
    stones: (stones) => `${stones === 1 ? 'Te queda' : 'Te quedan'} ${plural(stones, 'piedra')}.`,
    wave: (wave) => `La luz de la princesa llega a ${plural(wave, 'casilla')} de la meta, y crece cada turno.`,
    princess: (distance) => `La princesa te descubrirá ${within(distance)} de la meta.`,
    decayAll: 'Todas las casillas siguen siendo mortales un turno tras irse la luz.',
    tileAt: (tile, at) => `${tile} en ${at}`,
    underfoot: (tiles) => `Bajo los pies: ${listed(tiles)}.`,
    aim: 'Llega a G. Los guardias actúan después de ti, y entonces su luz no debe tocarte.',
    aids: { undo: 'opción de deshacer', preview: 'vista previa' },
    barred: (aids) => `Este nivel no tiene ${aids.join(' ni ')}.`,
    moves: (moves) => `Jugadas: ${moves.join(', ')}`,
    throws: (targets) => `O lanzar FILA COLUMNA, a: ${targets.join(' ')}`,
    won: (turns, stars) => `Has llegado a la meta en ${plural(turns, 'turno')}: ${plural(stars, 'estrella')} de 3.`,
    givenUp: 'La partida se ha abandonado.',
    lost: 'La partida se ha perdido.',
    concealed: 'El nivel se oculta mientras otros puedan jugarlo.',
    caughtByWave: 'Te han atrapado: te ha alcanzado la luz de la princesa.',
    caughtByWarmth: 'Te han atrapado: la casilla seguía caliente.',
    caughtByLight: (type, at) => `Te han atrapado: la luz del ${GUARDS[type]} de ${at} ha caído en tu casilla.`,
    caughtByContact: (type) => `Te han atrapado: has chocado con el ${GUARDS[type]}.`,
  },
  tiers: {
    mechanic: (failures) =>
      `Cómo funciona la mecánica del nivel. Hay pistas en los niveles del 2 al 11, a partir de ${failures} fallos.`,
    strategy: (failures) => `Una estrategia para el nivel, a partir de ${failures} fallos.`,
    move: (failures) =>
      `La primera jugada de la victoria más rápida, o el aviso de que ya no hay ninguna, a partir de ${failures} fallos. ` +
      'Desde entonces, tus partidas de ese nivel no puntúan en la clasificación. ' +
      'En un nivel aleatorio o en tu propio mapa, todas las pistas son esta, desde el principio.',
  },
  hint: {
    nextMove: (move, turns) => `Juega «${move}». Desde aquí, la victoria más rápida lleva ${plural(turns, 'turno')}.`,
    noWin: (canUndo) =>
      `Desde aquí ya no se puede ganar. ${canUndo ? 'Deshaz la jugada o empieza' : 'Empieza'} de nuevo.`,
    noWinFound: 'La búsqueda ha llegado a su límite sin hallar una victoria desde aquí.',
  },
  levels: {
    headings: {
      level: 'N.º',
      name: 'Nombre',
      status: 'Estado',
      par: 'Par',
      best: 'Mejor',
      stars: '★',
      failures: 'Fallos',
      hints: 'Pistas',
    },
    statuses: {
      locked: 'bloqueado',
      open: 'abierto',
      skipped: 'saltado',
      completed: 'superado',
      skippable: 'saltable',
    },
  },
  solution: {
    unknown: (states) => `No se sabe: la búsqueda llegó a su límite tras ${plural(states, 'estado')}.`,
    unsolvable: (states) => `Sin solución: ninguna victoria en un total de ${plural(states, 'estado')}.`,
    solved: (turns, par, states) =>
      `Resuelto en ${plural(turns, 'turno')} (par ${par}), tras ${plural(states, 'estado')}:`,
  },
  scoring: {
    fewest: 'Mínimo de turnos',
    average: 'Media de turnos',
    decimal,
    histogram: 'Turnos para ganar',
    order:
      'En un nivel de la campaña, por la victoria con menos turnos y, después, por menos derrotas. ' +
      'En los aleatorios, por puntos, uno por estrella, y después por la media de turnos. Hay que ganar para aparecer.',
  },
};
