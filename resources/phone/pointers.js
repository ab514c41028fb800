// Telling the pen or finger that draws from the hand that rests beside it.

const PALM_MS = 800; // how long after a pen was seen a touch on the board is taken for a palm
const BUTTON_PALM_MS = 300;
const PALM_WIDTH = 70;
const SLIDE = 5; // a finger draws once it has moved this far, which a resting hand doesn't
const TAP_MS = 400;
const IDLE_MS = 300;

let penSeenAt = -Infinity;
let active = null; // the pointer that is drawing, and where and when it last really moved

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function followPointers(canvas, { begin, move, end }) {
  const waiting = new Map(); // touches that have yet to show that they are a finger

  function start(event) {
    active = event;
    begin(event, event.button === 5);
  }

  // When the phone is turned, the board moves under a still finger. That is no line.
  let place = "";
  function letGoIfMoved() {
    const now = JSON.stringify(canvas.getBoundingClientRect());
    if (now === place) return;
    [place, active] = [now, null];
    waiting.clear();
    end();
  }

  for (const kind of ["pointerdown", "pointermove", "pointerup"]) addEventListener(kind, letGoIfMoved, true);

  const isFree = (event) => !active || (active.pointerType === "touch" && event.timeStamp - active.timeStamp > IDLE_MS);
  const isPalm = (event) => event.width > PALM_WIDTH || event.timeStamp - penSeenAt < PALM_MS;

  canvas.onpointerdown = (event) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    if (event.button && event.button !== 5) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") start(event);
    else if (!isPalm(event)) waiting.set(event.pointerId, event);
  };
  canvas.onpointermove = (event) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    const landed = waiting.get(event.pointerId);
    if (landed && distance(landed, event) > SLIDE) {
      const draws = isFree(event) && !isPalm(event);
      if (draws) waiting.delete(event.pointerId);
      else waiting.set(event.pointerId, event);
      if (draws) start(landed);
    }
    if (event.pointerId !== active?.pointerId) return;
    if (distance(active, event) > SLIDE) active = event;
    move(event);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    const landed = waiting.get(event.pointerId);
    waiting.delete(event.pointerId);
    const tapped = landed && event.type === "pointerup" && event.timeStamp - landed.timeStamp < TAP_MS;
    if (tapped && isFree(event) && !isPalm(event)) start(landed);
    if (event.pointerId !== active?.pointerId) return;
    active = null;
    end();
  };
  // iPhones would otherwise take a slow or repeated touch for selecting or zooming.
  canvas.addEventListener("touchstart", (event) => event.preventDefault());
  canvas.oncontextmenu = (event) => event.preventDefault();
}

// No button answers a touch that came or went while something was drawing.
let touch = null;
const isDrawing = (event) => !!active || event.timeStamp - penSeenAt < BUTTON_PALM_MS;

addEventListener("pointerdown", (event) => {
  if (!event.target.closest("button")) return;
  touch = event.pointerType === "touch" ? { palm: isDrawing(event), at: event.timeStamp } : null;
}, true);
addEventListener("click", (event) => {
  if (touch && (touch.palm || isDrawing(event) || penSeenAt > touch.at)) event.stopPropagation();
  touch = null;
}, true);
