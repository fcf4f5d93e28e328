import type { Colour } from '../../src/types';

/** The shade that the page gives to each colour's name. */
export const PALETTE: Readonly<Record<Colour, string>> = {
  lightgreen: '#a5dc86',
  green: '#5fae4e',
  darkgreen: '#1f6b33',
  black: '#15171a',
  grey: '#5d6168',
  white: '#ffffff',
  red: '#d6453d',
  darkred: '#8c2420',
  pink: '#f4a9b8',
  brown: '#684222',
  yellow: '#f7d354',
};
