// The characters of a grid. This file imports nothing, so the playground can draw a map without the catalogues.
export const TILES = '.#SGabcABC^>v<~';
export const FLOOR = '.';
export const WALL = '#';
export const START = 'S';
export const GOAL = 'G';
export const DECAY = '~';
