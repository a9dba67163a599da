import { grammarOf } from '../../../text/grammar.ts';
import type * as en from './en-report.ts';

const { plural } = grammarOf('es');

export const report: typeof en.report = {
  cost: (cost, unguarded) =>
    `Los guardias cuestan ${plural(cost, 'turno')}: sin ellos, la victoria más rápida lleva ${unguarded}.`,
  guard: (guard, at) => `Guardia ${guard} en ${at}`,
  needed: (part, turns) =>
    `${part}: con efecto. En su ausencia, ${turns === null ? 'no se puede ganar' : `se gana en ${plural(turns, 'turno')}`}.`,
  unneeded: (part) => `${part}: sin efecto.`,
  unknown: (part) => `${part}: no se sabe, porque la búsqueda llegó a su límite.`,
  mechanics: {
    static: 'Guardias fijos',
    rotating: 'Guardias giratorios',
    blinking: 'Guardias intermitentes',
    patrolling: 'Patrulleros',
    mirror: 'Espejos',
    chaser: 'Perseguidores',
    sniper: 'Tiradores',
    suspicion: 'Vigías',
    reflection: 'El desvío de los haces',
    doors: 'Puertas',
    'one-way': 'Casillas de sentido único',
    decay: 'Rescoldos',
    stones: 'Piedras',
    'last-stone': 'La última piedra',
    princess: 'La princesa',
  },
};
