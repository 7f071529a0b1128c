import { ROCK_OUTLINES } from '../../../channels/debris-shapes.js';
import type { DebrisRock } from '../../../channels/debris.js';
import { FULL_TURN, scatter } from './brush.js';
import type { Mipmap } from './picture.js';

type Point = readonly [x: number, y: number];

/** Paints a faceted rock of radius 1 about the origin, turned, and lit from the top left. */
export function paintRock(
  context: OffscreenCanvasRenderingContext2D,
  { shape, kind }: DebrisRock,
  angle: number,
  color: string,
) {
  const outline = ROCK_OUTLINES[shape] ?? ROCK_OUTLINES[0]!;
  const light = angle + 2.3;
  const [lightX, lightY] = [Math.cos(light), -Math.sin(light)];
  const isCut = kind === 'armoured';
  let draws = shape * 99;
  const roughness = () => (isCut ? 0 : scatter(++draws) - 0.5);

  /** Fills the path with light, or below 0 with shadow, and begins another. */
  const tint = (brightness: number) => {
    context.fillStyle = brightness > 0 ? '#fffaf0' : '#060618';
    context.globalAlpha = brightness > 0 ? brightness * 0.6 : -brightness;
    context.fill();
    context.beginPath();
  };
  const trace = (corners: readonly Point[]) =>
    corners.forEach((corner) => context.lineTo(...corner));
  const facet = (slope: number, a: Point, b: Point, c: Point) => {
    const facing = (a[0] + b[0] + c[0]) * lightX + (a[1] + b[1] + c[1]) * lightY;
    trace([a, b, c]);
    tint(facing * slope + roughness() * 0.16 - 0.1);
  };
  const disc = (brightness: number, x: number, y: number, radius: number) => {
    context.arc(x, y, radius, 0, FULL_TURN);
    tint(brightness);
  };
  const crater = (x: number, y: number, radius: number) => {
    disc(0.4, x - lightX * radius * 0.25, y - lightY * radius * 0.25, radius);
    disc(-0.55, x, y, radius);
  };

  context.rotate(angle);
  trace(outline);
  context.fillStyle = color;
  context.fill();
  context.beginPath();
  // The facets must not spill over the outline, which is what a shot hits.
  context.globalCompositeOperation = 'source-atop';
  const ridge = outline.map(([x, y]): Point => {
    const inset = isCut ? 0.72 : 0.58;
    return [x * inset + roughness() * 0.22, y * inset + roughness() * 0.22];
  });
  outline.forEach((corner, index) => {
    const inner = ridge[index]!;
    const innerBefore = ridge.at(index - 1)!;
    facet(0.27, corner, outline.at(index - 1)!, innerBefore);
    facet(isCut ? 0.3 : 0.22, corner, inner, innerBefore);
    facet(0.16, [0, 0], inner, innerBefore);
    if (isCut) crater(inner[0] * 0.75, inner[1] * 0.75, 0.055);
  });

  if (kind === 'splitting') {
    // prettier-ignore
    trace([[0, -0.7], [0.15, -0.2], [0.02, 0.2], [0.04, 0.7], [-0.15, 0.2], [-0.02, -0.2]]);
    tint(-0.85);
  } else if (kind === 'magnetic') {
    crater(0, 0, 0.36);
    disc(1.5, 0, 0, 0.16);
  } else if (!isCut) {
    for (let index = 0; index < 3; index++) {
      const [x, y] = ridge[(index * 3 + shape) % ridge.length]!;
      crater(x * 0.75, y * 0.75, 0.16 - index * 0.04);
    }
  }
}

/** The longer side of a page's picture on a rock of radius 1. A round one then fills the outline. */
const PICTURE_SIDE = 1.6;
/** How far its corners are from the centre. */
export const PICTURE_REACH = PICTURE_SIDE * Math.SQRT1_2;

/** Paints a page's picture as a rock. All kinds but the plain one keep their colour and outline. */
export function paintPictureRock(
  context: OffscreenCanvasRenderingContext2D,
  { shape, kind }: DebrisRock,
  angle: number,
  color: string,
  picture: Mipmap,
) {
  context.rotate(angle);
  if (kind === 'plain') return picture.draw(context, PICTURE_SIDE);
  for (const corner of ROCK_OUTLINES[shape] ?? ROCK_OUTLINES[0]!) context.lineTo(...corner);
  context.closePath();
  context.fillStyle = context.strokeStyle = color;
  context.globalAlpha = 0.55;
  context.fill();
  context.globalAlpha = 1;
  picture.draw(context, PICTURE_SIDE * 0.72);
  context.lineWidth = 0.13;
  context.lineJoin = 'round';
  context.stroke();
}
