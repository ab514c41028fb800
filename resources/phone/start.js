// Loads the page, or says why it can't. Very old browsers must parse this file, so it keeps to ES5.

if (window.HTMLDialogElement && window.ResizeObserver && window.PointerEvent && [].at) {
  var main = document.createElement("script");
  main.type = "module";
  main.src = "/main.js";
  document.body.appendChild(main);
} else {
  document.getElementById("message-words").textContent =
    "This browser is too old for the game. Use iOS 15.4, Chrome 92, Firefox 98 or later, or play at the computer.";
}
