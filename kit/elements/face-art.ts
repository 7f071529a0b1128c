// The faces, on a grid from -24 to 24 both ways. Each is a list of shapes, back to front.
import type { Look } from '../../channels/looks.js';

/** A shape with no fill is a line in ink. */
type Shape = readonly [path: string, fill?: string];

const INK = '#262236';
const WHITE = '#fff';
const ROSE = '#ff8fa8';

const oval = (x: number, y: number, wide: number, high = wide) =>
  `M${x - wide} ${y}a${wide} ${high} 0 10${2 * wide} 0a${wide} ${high} 0 10${-2 * wide} 0`;

const ovals = (x: number, y: number, wide: number, high = wide) =>
  oval(x, y, wide, high) + oval(-x, y, wide, high);

/** A path of absolute points, and its mirror image. */
const both = (path: string) =>
  path + path.replace(/([\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => ` -${x} ${y}`);

const eyes = (x: number, y: number, size = 2.3): Shape[] => [
  [ovals(x, y, size, size * 1.2), INK],
  [oval(x + 0.7, y - 1, 0.9) + oval(0.7 - x, y - 1, 0.9), WHITE],
];

const snout = (y: number, nose = INK): Shape[] => [
  [`M-4 ${y + 4}q2 2.5 4-1q2 3.5 4 1`],
  [oval(0, y + 0.6, 2.5, 1.8), nose],
];

export const FACE_ART: Record<Look['face'], readonly Shape[]> = {
  fox: [
    [both('M3 -9L16 -19Q19 -10 16 -1'), '#d9531a'],
    [both('M9 -9L15 -14L15 -5'), INK],
    ['M-20 6Q-16-12 0-12T20 6Q10 18 0 19T-20 6', '#f4752c'],
    [both('M20 6Q7 0 0 14L0 19Q10 18 20 6'), WHITE],
    [oval(0, 14.5, 3, 2.3), INK],
    ...eyes(7, 1),
  ],
  panda: [
    [ovals(12, -11, 6), INK],
    [oval(0, 3, 17.5, 15.5), WHITE],
    [both('M4 -2Q9 -6 13 2Q14 8 9 7Q2 5 4 -2'), INK],
    [ovals(7.5, 0.5, 1.6), WHITE],
    ...snout(8),
  ],
  frog: [
    [oval(0, 5, 19, 13) + ovals(9, -8, 7.5), '#4db24a'],
    [ovals(9, -8, 5), WHITE],
    ['M-11 5Q0 8 11 5Q8 15 0 15T-11 5', INK],
    [oval(0, 12.5, 4.5, 2.4), ROSE],
    ...eyes(8.5, -8),
  ],
  cat: [
    [both('M3 -9L16 -18L17 1'), '#4b4763'],
    [oval(0, 4, 17.5, 14.5), '#4b4763'],
    [both('M9 -9L14 -13L14.5 -5'), ROSE],
    [ovals(7.5, 1, 4.2, 3.8), '#ffe45e'],
    [ovals(7.5, 1, 1.3, 3.2), INK],
    [ovals(3.2, 11, 4.6, 3.8), WHITE],
    [both('M10 9L21 7M10 12L20 14')],
    [oval(0, 8, 2.4, 1.7), ROSE],
  ],
  owl: [
    ['M-16-17L-6-12H6L16-17Q21 19 0 19T-16-17', '#8d5a3b'],
    [ovals(7.5, -1, 8), '#ffe9c4'],
    ['M-3 5L0 2 3 5 0 11', '#ffa41c'],
    ['M-9 12l2 2 2-2M5 12l2 2 2-2'],
    ...eyes(7.5, -1, 3.6),
  ],
  rabbit: [
    [ovals(6.5, -10, 4.6, 12) + oval(0, 8, 15, 12.5), WHITE],
    [ovals(6.5, -12, 2, 7) + ovals(10.5, 11, 2.6, 1.8), '#ffc2cf'],
    ['M-2 14v3.5h4V14'],
    ...snout(9, ROSE),
    ...eyes(6.5, 5, 2),
  ],
  penguin: [
    [oval(0, 2, 17.5), INK],
    ['M0-3C-9-16-21 5-9 15Q0 21 9 15C21 5 9-16 0-3', WHITE],
    ['M-5 6Q0 2 5 6L0 12', '#ffa41c'],
    ['M0-15q0-4 4-5M0-15q-1-3-4-4'],
    ...eyes(6.5, 1),
  ],
  pig: [
    [both('M5 -11Q13 -19 18 -14Q19 -7 14 -3'), '#e8688c'],
    [oval(0, 3, 17.5, 15.5), '#ffc4d0'],
    [oval(0, 7, 7, 5), '#f4829f'],
    [ovals(2.6, 7, 1.1, 1.8), INK],
    ['M-3 14.5q4 2 8-1'],
    ...eyes(8, -1, 2),
  ],
  bear: [
    [ovals(12, -11, 6) + oval(0, 3, 17.5, 15.5), '#a2683f'],
    [ovals(12.5, -11.5, 3) + oval(0, 9.5, 8, 6.5), '#f6d7ab'],
    ...snout(7),
    ...eyes(7.5, -0.5),
  ],
  robot: [
    ['M0-11v-6'],
    [oval(0, -18, 2.8) + ovals(16, 3, 3.5, 5), '#ef4a4a'],
    ['M-9-12H9q7 0 7 7V10q0 7-7 7H-9q-7 0-7-7V-5q0-7 7-7', '#f3f6fc'],
    ['M-7-6H7a5.5 5.5 0 010 11H-7a5.5 5.5 0 010-11', INK],
    [ovals(6, -0.5, 2.5), '#5ff2ff'],
    ['M-6 10q6 4 12 0'],
  ],
};
