// Moves as people type them at a terminal.
import { describe, expect, test } from 'vitest';
import { notate, parse, split } from '../../src/games/stealth/moves.ts';
import { parseMove } from '../../src/games/waving-hands/notation.ts';

describe('stealth', () => {
  const read = (line: string, language = 'en') => split(line, language).map((one) => notate(parse(one, language)));

  test.each([
    ['en', 'u d l r'],
    ['en', 'UDLR'],
    ['en', ' North,south; go west,  move East\n'],
    ['es', 'norte, sur, oeste, este'],
    ['es', 'subir abajo izq der'],
    ['es', 'u d l r'],
    ['vi', 'bắc nam tây đông'],
    ['vi', 'đi lên, đi hướng nam, sang trai, dong'],
    ['vi', 'u d l r'],
  ])('in %s, %j is the four directions', (language, line) => {
    expect(read(line, language)).toEqual(['up', 'down', 'left', 'right']);
  });

  test('w is refused with both of its meanings', () => {
    expect(split('r w d').detail).toBe('"w" could be wait or west. Send the whole word.');
  });

  test("a throw's comma does not part two moves", () => {
    expect(read('rr, throw 2, 3, wait throw 1 0')).toEqual(['right', 'right', 'throw 2 3', 'wait', 'throw 1 0']);
    expect(read('ném 2,3 đợi', 'vi')).toEqual(['throw 2 3', 'wait']);
  });

  test.each([
    ['en', 'r r rigth d', 'rigth'],
    ['en', 'n e s', 'n'],
    ['en', 'throw 1 2 3', '3'],
    ['en', 'r throw 1', 'r throw 1'],
    ['en', ', ;', ', ;'],
    ['vi', 'đ', 'đ'],
  ])('in %s, %j is refused whole', (language, line, typed) => {
    expect(split(line, language)).toMatchObject({ code: 'invalid-request', values: { typed } });
  });
});

test.each([
  ['en', 'snap wave', 'S W'],
  ['en', 'Fingers, PALM:shield@w0', 'F P:shield@w0'],
  ['en', 'digit clap then point stab w1=snap', 'D C then D > w1=S'],
  ['es', 'chasquido saludo', 'S W'],
  ['es', 'dedos indice:dedo de la muerte luego palma palmada', 'F D:finger-of-death then P C'],
  ['es', 'snap wave', 'S W'],
  ['vi', 'búng vẫy', 'S W'],
  ['vi', 'mua ngon xoè tay rồi chỉ vỗ tay', 'F P then D C'],
])('Waving Hands reads gestures by name in %s: %j', (language, typed, letters) => {
  expect(parseMove(typed, language)).toEqual(parseMove(letters));
  expect(parseMove(letters)).toHaveProperty('left');
});
