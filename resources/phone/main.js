// Getting in and choosing a seat. The game decides everything; this page only shows and asks.

import { finished, openBoard, saved, suspendBoard } from "./board.js";
import { $, fill, make, note, onSubmit, personTag, showOnly, store, stored } from "./dom.js";
import { connect, disconnect, send } from "./link.js";
import { ask, forgetPicks, heard } from "./picks.js";
import { leavePlay, showScreen, showThumbnail } from "./play.js";

let keys = {};

function keep(changed) {
  keys = changed;
  store("catchgames", { token: keys.token, secret: keys.secret });
}

function showMessage(words, button = "", act = null) {
  leavePlay();
  $("message-words").textContent = words;
  Object.assign($("message-button"), { textContent: button, hidden: !button, onclick: act });
  showOnly("message");
}

function showDoor(words) {
  leavePlay();
  $("door-words").textContent = words;
  $("code").value = "";
  showOnly("door");
}

function showSeats({ choices, waiting }) {
  if (waiting) return showMessage(waiting, "Choose again", () => send({ type: "stand" }));
  leavePlay();
  fill($("choices"), choices, ({ place, person, taken }) => {
    const tag = personTag(person, taken ? make("small", {}, "has a phone") : "");
    return make("button", { onclick: () => send({ type: "sit", place }) }, tag);
  });
  // In a crowd, the name box must not be left beneath everyone who has joined already.
  const isFull = choices.every(({ place, taken }) => taken || !place);
  $("seats").classList.toggle("full", isFull);
  showOnly("seats");
}

const handlers = {
  welcome: ({ token, secret }) => keep({ token, secret: secret || keys.secret }),
  refused({ words }) {
    disconnect();
    keep({});
    showDoor(words);
  },
  replaced() {
    disconnect();
    showMessage("Your seat is open in another tab.", "Play here", start);
  },
  seats: showSeats,
  screen: showScreen,
  board: openBoard,
  thumbnail: showThumbnail,
  note: ({ words }) => note(words),
  saved,
  finished,
  heard,
  ask,
  lost() {
    suspendBoard();
    forgetPicks();
  },
};

function start() {
  keep({ ...keys, ...stored("catchgames"), ...(location.hash && { secret: location.hash.slice(1, 200) }) });
  // The secret is kept out of the address bar, and so out of screenshots and shared tabs.
  history.replaceState(null, "", "/");
  if (keys.token || keys.secret) connect(() => keys, handlers);
  else showDoor("Type the code from the big screen.");
}

onSubmit("code-form", () => {
  const browser = stored("browser") || String(Math.random());
  store("browser", browser);
  keys = { code: $("code").value, browser };
  connect(() => keys, handlers);
});
onSubmit("name-form", () => send({ type: "addname", name: $("name").value }));
addEventListener("hashchange", start);
start();
