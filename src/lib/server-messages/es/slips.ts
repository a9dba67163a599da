import type * as en from '../en/slips.ts';

export const slips: typeof en.slips = {
  'invalid-request:parameter': ({ parameter, meant }) =>
    `Esta ruta no tiene el parámetro "${parameter}". ¿Querías decir "${meant}"?`,
  'invalid-request:field-in-query': ({ field }) =>
    `"${field}" va en el cuerpo, no en la URL. Con curl, envíalo después de -d.`,
  'invalid-request:name-alone': () => 'X-Player-Name debe ir junto a la clave de una aplicación y a X-Player.',
  'invalid-request:name-encoding': () => 'X-Player-Name debe ir en UTF-8 con codificación porcentual, y sin NUL.',
  'invalid-request:name-length': ({ most }) => `X-Player-Name: un nombre tiene ${most} caracteres como máximo.`,
};
