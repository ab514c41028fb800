// A seated phone's screen: the line of news, the clock, the host's card and whatever can be pressed.

import { closeBoard, finish } from "./board.js";
import { $, fill, make, onSubmit, personTag, propUrl, showOnly, store, stored } from "./dom.js";
import { send, sentAt } from "./link.js";
import { noteScreen, pick, tap } from "./picks.js";

const GAP = { label: "", look: "plain" };

let screen, timerRead;

export function showScreen(next) {
  const withLook = (...looks) => next.buttons.filter(({ look }) => looks.includes(look));
  const inZone = (zone) => next.buttons.filter((button) => button.zone === zone);
  const [typing] = withLook("type");
  const buzzing = withLook("buzz").length > 0;
  noteScreen(next);
  if (next.word?.text !== screen?.word?.text || next.lit > screen?.lit) nudge();
  if (!next.word?.text) closeBoard();
  if (!next.cards.length) showThumbnail({ url: "" });
  [screen, timerRead] = [next, sentAt()];

  const { me, word } = screen;
  const states = { lit: screen.lit, drawing: word, reading: screen.cards.length, idle: !screen.buttons.length };
  for (const [name, on] of Object.entries({ ...states, typing, buzzing })) $("play").classList.toggle(name, !!on);
  $("play").dataset.colour = me.colour;
  $("play").dataset.stamp = screen.stamp;
  fill($("me"), [me], personTag);
  for (const id of ["score", "title", "prompt"]) $(id).textContent = screen[id];
  $("latest").textContent = screen.note;
  $("prop").src = propUrl(screen.prop);
  fill($("cards"), screen.cards, makeCard);
  $("word-text").textContent = word ? word.text || "Get ready" : "";
  $("word").style.setProperty("--size", Math.min(1.8, Math.max(1.1, 15 / $("word-text").textContent.length)));
  $("word-prop").hidden = !word?.prop;
  if (word?.prop) $("word-prop").src = propUrl(word.prop);

  // Each zone keeps its places for as long as anything in it is on offer, so nothing slides under a finger.
  const [extras, rare, undo] = [inZone("extras"), withLook("rare"), inZone("undo")];
  if (rare.length || undo.length) extras.push(...undo, rare.length ? { label: "More", look: "more" } : GAP);
  if (screen.may_stand) extras.push({ label: "Not you? Choose again", look: "stand" });
  fill($("seats-zone"), inZone("seats"), makeButton);
  fill($("step-zone"), inZone("step"), makeButton);
  fill($("extras-zone"), extras, makeButton);
  fill($("rare"), rare, makeButton);
  if (!rare.length) $("more").close();
  showClock();
  showOnly("play");
  showAnswerBox(typing?.offer);
}

export function leavePlay() {
  screen = null;
  noteScreen(null);
  closeBoard(false);
  fill($("cards"), [], makeCard);
  $("word-text").textContent = "";
  showThumbnail({ url: "" });
}

export function showThumbnail({ url }) {
  $("thumbnail").hidden = !url;
  if (url) $("thumbnail").src = url;
  else $("thumbnail").removeAttribute("src");
}

function nudge() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

function makeCard({ heading, answer, accept, hint, covered }) {
  const card = make(covered ? "details" : "div", { className: "card" });
  card.append(make(covered ? "summary" : "small", {}, heading), make("p", { dir: "auto" }, answer));
  if (accept.length) card.append(make("small", { className: "accept" }, `Also: ${accept.join(" · ")}`));
  if (hint) card.append(make("small", {}, `Hint: ${hint}`));
  return card;
}

function makeButton({ offer, label, look, person, enabled = true }) {
  const button = make("button", { className: look, disabled: !enabled || !label }, person ? personTag(person) : label);
  if (person) button.dataset.colour = person.colour;
  button.setAttribute("aria-label", label);
  const special = {
    more: () => $("more").showModal(),
    stand: () => send({ type: "stand" }),
    done: (event) => finish(event, false),
    second: (event) => finish(event, true),
    rare() {
      $("more").close();
      pick({ offer });
    },
  };
  button.onclick = special[look] ?? ((event) => tap(offer, event, button));
  if (look === "buzz") {
    // It goes as the finger lands. Without preventDefault, lifting would tap whatever took its place.
    button.addEventListener("touchstart", (event) => event.preventDefault());
    button.onpointerdown = (event) => tap(offer, event, button);
    button.addEventListener("touchend", raiseKeyboard); // which comes even if the buzzer has gone
    button.onclick = (event) => event.detail || tap(offer, event, button); // by keyboard
  }
  return button;
}

// A draft belongs to one offer, so it outlasts a reload or a pause. A second try starts from the first.
function showAnswerBox(offer) {
  const form = $("answer-form");
  const waited = form.classList.contains("waiting");
  if (waited && mayBuzz()) return;
  const wasHidden = form.hidden;
  form.classList.remove("waiting");
  form.hidden = !offer;
  if (!offer) return $("answer").blur();
  const draft = stored("draft");
  if (wasHidden || (waited && !$("answer").value)) $("answer").value = draft?.offer === offer ? draft.text : "";
  if (wasHidden) $("answer").focus();
  keepDraft();
}

// An iPhone raises its keyboard only from inside a touch, which may end before the buzz has been decided.
function raiseKeyboard() {
  if (!answerOffer()) {
    if (!(screen?.typed && mayBuzz())) return;
    Object.assign($("answer-form"), { hidden: false, className: "waiting" });
    $("answer").value = "";
  }
  $("answer").blur();
  $("answer").focus();
}

const mayBuzz = () => screen.buttons.some(({ look, enabled = true }) => look === "buzz" && enabled);
const answerOffer = () => screen?.buttons.find(({ look }) => look === "type")?.offer;
const keepDraft = () => store("draft", { offer: answerOffer(), text: $("answer").value });

function noteTyping() {
  if (!answerOffer()) return;
  keepDraft();
  send({ type: "typing" });
}

function showClock() {
  const timer = screen?.timer;
  const counting = screen?.word?.text === "";
  $("clock").hidden = !timer || counting;
  $("count").textContent = "";
  if (!timer) return;
  const left = Math.max(0, timer.limit_ms - timer.elapsed_ms - (timer.running ? performance.now() - timerRead : 0));
  $("clock").textContent = Math.ceil(left / 1000);
  $("clock").style.setProperty("--left", left / timer.limit_ms);
  if (counting) $("count").textContent = Math.max(1, Math.ceil(left / 1000));
}

onSubmit("answer-form", () => answerOffer() && pick({ offer: answerOffer(), text: $("answer").value }));
for (const kind of ["input", "compositionupdate"]) $("answer").addEventListener(kind, noteTyping);
$("play").onclick = (event) => {
  if (event.target.closest("button, form, details, #frame") || !screen?.stamp) return;
  if (answerOffer()) raiseKeyboard();
  else tap(0, event); // It may have been meant for a button that has only just gone.
};
setInterval(showClock, 200);
