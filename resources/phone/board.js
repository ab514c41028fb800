// The drawer's board. Marks are painted at once, and streamed to the game, which keeps the true copy.

import { ERASER, INKS, MOST_SAMPLES, SIZE } from "./constants.js";
import { $, make, note, store, stored } from "./dom.js";
import { paintAll, paintPiece, standing } from "./ink.js";
import { send, sentAt } from "./link.js";
import { followPointers } from "./pointers.js";

const FLUSH_MS = 40;
const MOST_POINTS_A_MESSAGE = 500;
const FINGER_PRESSURE = 0.65;
const INK_NAMES = ["Black", "Red", "Blue", "Green", "Orange", "Brown"];

const canvas = $("board");
const context = canvas.getContext("2d");
let board = stored("board"); // kept, even through a reload, until the game can take no more of it
let drawing = false, synced = false, finishSent = false;
let sent = null; // how many samples the game has; null until it says
let clockStart = 0, lastMs = 0;
let stroke = null;
let lastColour = 0;

const samples = (mark) => mark.points?.length ?? 1;
const countSamples = (marks) => marks.reduce((sum, mark) => sum + samples(mark), 0);
const within = (value, low, high) => Math.min(Math.max(value, low), high);
const isOurs = (key) => JSON.stringify(key) === JSON.stringify(board?.key);
const keep = () => store("board", board);

let total = board ? countSamples(board.marks) : 0;

export function openBoard({ key, marks, clock_ms }) {
  if (!isOurs(key)) sync();
  sent = countSamples(marks);
  if (!isOurs(key) || total < sent) {
    [board, total, stroke] = [{ key, marks, ink: isOurs(key) ? board.ink : 0, done: null }, sent, null];
    finishSent = false;
  }
  [clockStart, lastMs, drawing, synced] = [sentAt() - clock_ms, 0, true, false];
  chooseInk(board.ink);
  fit();
}

export function closeBoard(seated = true) {
  lift();
  flushBoard();
  drawing = false;
  if (seated) sync();
  fit();
}

// Drawing goes on without a link. What the game missed is sent when it next says what it has.
export function suspendBoard() {
  [sent, synced, finishSent] = [null, false, false];
}

function sync() {
  if (board && !synced) synced = send({ type: "sync", board: board.key, samples: total, done: !!board.done });
}

export function saved({ board: key, samples: had }) {
  if (!isOurs(key) || drawing) return;
  if (had === null) board = null;
  sent = had;
  keep();
  flushBoard();
}

export function finish(event, second) {
  if (!drawing || board.done) return;
  lift();
  board.done = { ms: clockAt(event), second };
  keep();
  flushBoard();
  if (!finishSent) note("Done! It counts from now, once the link is back");
}

export function finished({ board: key }) {
  if (!isOurs(key)) return;
  [board.done, finishSent] = [null, false];
  keep();
}

export function flushBoard() {
  if (!board || sent === null) return;
  let start = 0;
  for (const whole of sent < total ? board.marks : []) {
    const end = start + samples(whole);
    while (sent < end) {
      const from = sent - start;
      const mark = whole.points ? { ...whole, points: whole.points.slice(from, from + MOST_POINTS_A_MESSAGE) } : whole;
      if (!send({ type: "ink", board: board.key, after: sent, mark, continues: from > 0 })) return;
      sent += samples(mark);
    }
    start = end;
  }
  if (board.done && !finishSent) finishSent = send({ type: "finish", board: board.key, ...board.done });
}

function fit() {
  const [width, height] = SIZE;
  const scale = Math.min($("frame").clientWidth / width, $("frame").clientHeight / height);
  const dots = scale * Math.min(devicePixelRatio, 2);
  Object.assign(canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  Object.assign(canvas, { width: width * dots, height: height * dots });
  context.scale(dots, dots);
  paintAll(context, drawing ? board.marks : []);
}

function makeInkButton(index) {
  const button = make("button", { onclick: () => chooseInk(index) }, INK_NAMES[index]);
  button.style.setProperty("--ink", INKS[index]);
  return button;
}

function chooseInk(ink) {
  if (!board) return;
  board.ink = ink;
  if (ink !== ERASER) lastColour = ink;
  keep();
  [$("eraser"), ...$("inks").children].forEach((button, at) => button.setAttribute("aria-pressed", at - 1 === ink));
}

function clockAt(event) {
  lastMs = Math.max(lastMs, Math.round(event.timeStamp - clockStart));
  return lastMs;
}

function hasRoom() {
  if (total >= MOST_SAMPLES) note("This board is full");
  return total < MOST_SAMPLES;
}

function addPoint(event) {
  if (!stroke) return;
  const box = canvas.getBoundingClientRect();
  const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map(
    (share, axis) => Math.round(within(share, -1, 2) * SIZE[axis] * 10) / 10,
  );
  const last = stroke.points.at(-1);
  if ((last?.[0] === x && last[1] === y) || !hasRoom()) return;
  const pressure = event.pointerType === "pen" ? event.pressure || (last?.[3] ?? 0) : FINGER_PRESSURE;
  stroke.points.push([x, y, clockAt(event), Math.round(within(pressure, 0, 1) * 1000) / 1000]);
  total++;
  paintPiece(context, stroke, stroke.points.length - 1);
}

function begin(event, erases) {
  lift();
  if (!drawing || board.done || !hasRoom()) return;
  board.marks.push((stroke = { type: "stroke", points: [], ink: erases ? ERASER : board.ink }));
  addPoint(event);
}

function lift() {
  if (!stroke) return;
  paintPiece(context, stroke, stroke.points.length);
  stroke = null;
  keep();
}

function addMark(type, event) {
  if (!drawing || board.done || !standing(board.marks).length || !hasRoom()) return;
  lift();
  board.marks.push({ type, ms: clockAt(event) });
  total++;
  keep();
  paintAll(context, board.marks);
}

followPointers(canvas, { begin, move: addPoint, end: lift });
addEventListener("pagehide", keep);
$("inks").append(...INKS.map((_, index) => makeInkButton(index)));
$("eraser").onclick = () => chooseInk(ERASER);
$("take-back").onclick = (event) => addMark("undo", event);
$("wipe").onclick = (event) => {
  addMark("clear", event);
  chooseInk(lastColour);
};
new ResizeObserver(fit).observe($("frame"));
setInterval(flushBoard, FLUSH_MS);
