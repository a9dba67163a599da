import { grammarOf } from '../../../text/grammar.ts';
import type { PictureWords } from './en-picture.ts';

const { plural } = grammarOf('es');

export const es: PictureWords = {
  marks: { exact: 'en su sitio', present: 'en otro sitio', absent: 'no está' },
  inOrder: 'en el orden del intento',
  numbered: 'El número tras # es la posición en la lista de símbolos.',
  earlier: (count) => `${plural(count, 'intento anterior', 'intentos anteriores')} sin mostrar`,
  concealed: 'Los intentos se ocultan mientras otros puedan jugar.',
};
