// Painting marks on the phone's own canvas, in board coordinates and with the desktop's widths.

import { CORNER, ERASER, ERASER_RADIUS, INKS, SIZE, SMALLEST_DOT, THICKEST, THINNEST } from "./constants.js";

const midway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const heading = (a, b) => Math.atan2(b[1] - a[1], b[0] - a[0]);

// Paints the piece of a stroke that ends at one of its points. One past the last gives the tail.
export function paintPiece(context, { points, ink }, index) {
  const [before, knot, next] = [index - 2, index - 1, index].map((at) => points[Math.min(Math.max(at, 0), points.length - 1)]);
  const pressed = points.length === 1 && index === 1 ? SMALLEST_DOT : THINNEST + (THICKEST - THINNEST) * knot[3];
  context.lineWidth = 2 * (ink === ERASER ? ERASER_RADIUS : pressed);
  context.strokeStyle = ink === ERASER ? "white" : INKS[ink];
  context.lineCap = context.lineJoin = "round";
  const [x, y] = midway(knot, next);
  context.beginPath();
  context.moveTo(...midway(before, knot));
  if (Math.cos(heading(knot, next) - heading(before, knot)) < Math.cos(CORNER)) context.lineTo(knot[0], knot[1]);
  context.quadraticCurveTo(knot[0], knot[1], x + 0.01, y); // a line of no length isn't painted
  context.stroke();
}

// The strokes and wipes that no undo has taken back.
export function standing(marks) {
  const left = [];
  for (const mark of marks) mark.type === "undo" ? left.pop() : left.push(mark);
  return left;
}

// The paper is painted, because a browser's forced dark mode recolours a background but not a canvas.
function wipe(context) {
  context.fillStyle = "white";
  context.fillRect(0, 0, ...SIZE);
}

export function paintAll(context, marks) {
  wipe(context);
  for (const mark of standing(marks)) {
    if (mark.type === "clear") wipe(context);
    else for (let index = 0; index <= mark.points.length; index++) paintPiece(context, mark, index);
  }
}
