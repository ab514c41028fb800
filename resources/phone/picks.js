// Sending taps, with what this screen showed before them, and saying so when one can't be sent.

import { flushBoard } from "./board.js";
import { REACTION_MS } from "./constants.js";
import { $, note } from "./dom.js";
import { send } from "./link.js";

let shown = []; // when each recent screen went up, and the game's stamp on it
let unheard = [];
let asked = null;

export function noteScreen(screen) {
  const now = performance.now();
  if (!screen) shown = [];
  else if (shown.at(-1)?.stamp !== screen.stamp) shown = [...shown.slice(-50), { at: now, stamp: screen.stamp }];
  if (!screen?.buttons.some(({ offer }) => offer === asked)) $("ask").close();
}

// A tap at a spot may have been aimed at what was there a moment ago. The game decides.
export function tap(offer, event, button = null) {
  const seen = shown.filter(({ at }) => at <= event.timeStamp - REACTION_MS).at(-1)?.stamp ?? 0;
  pick({ offer, at: event.timeStamp, seen, spot: [event.clientX, event.clientY] }, button);
}

export function pick(fields, button = null) {
  flushBoard();
  if (!send({ type: "pick", at: performance.now(), ...fields })) return note("No link to the game: that wasn't sent");
  unheard.push(button);
  button?.classList.add("pressed");
}

export function heard() {
  unheard.shift()?.classList.remove("pressed");
}

export function forgetPicks() {
  if (unheard.length) note("The link dropped: your last tap may not have counted");
  while (unheard.length) heard();
}

export function ask({ offer, question }) {
  asked = offer;
  $("question").textContent = question;
  if (!$("ask").open) $("ask").showModal();
}

$("yes").onclick = (event) => pick({ offer: asked, spot: [event.clientX, event.clientY], confirmed: true });
