// Plays a game sample. Its touch controls press the keys that the game reads, so the game knows nothing of them.

import {byId, canvas, element, fitCanvas, start} from './start.js';

// libGDX's backend reads the old keyCode.
const SPACE = 32, LEFT = 37, UP = 38, RIGHT = 39, DOWN = 40;
// The share of the stick's radius within which it is at rest.
const DEAD_ZONE = 0.35;

const held = new Set();

function hold(keyCode, down) {
  if (held.has(keyCode) === down) return;
  if (down) held.add(keyCode); else held.delete(keyCode);
  document.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', {keyCode}));
}

/** Calls follow with each event of a finger that lands on the element, and with null when it lifts. */
function track(element, follow) {
  element.onpointerdown = event => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    follow(event);
  };
  element.onpointermove = event => { if (element.hasPointerCapture(event.pointerId)) follow(event); };
  element.onpointerup = element.onpointercancel = () => follow(null);
  element.oncontextmenu = event => event.preventDefault();
}

const stick = byId('stick');
track(stick, event => {
  const {left, top, width} = stick.getBoundingClientRect();
  const x = event ? 2 * (event.clientX - left) / width - 1 : 0;
  const y = event ? 2 * (event.clientY - top) / width - 1 : 0;
  const reach = Math.max(1, Math.hypot(x, y));
  stick.firstElementChild.style.translate = `${64 * x / reach}% ${64 * y / reach}%`;
  hold(LEFT, x / reach < -DEAD_ZONE);
  hold(RIGHT, x / reach > DEAD_ZONE);
  hold(UP, y / reach < -DEAD_ZONE);
  hold(DOWN, y / reach > DEAD_ZONE);
});
for (const button of byId('buttons').children) {
  track(button, event => {
    button.classList.toggle('held', event !== null);
    hold(Number(button.dataset.key), event !== null);
  });
}
addEventListener('keydown', event => { if (event.keyCode >= SPACE && event.keyCode <= DOWN) event.preventDefault(); });
new ResizeObserver(fitCanvas).observe(canvas);
addEventListener('pointerdown', () => byId('tip').classList.add('read'), {once: true});

function showCaptions(status, help) {
  byId('status').textContent = status;
  if (byId('keys').hasChildNodes()) return;
  for (const entry of help.split(/ {2,}/)) {
    const [key, action] = entry.split(': ');
    byId('keys').append(element('span', {}, element('kbd', {}, key), ` ${action}`));
  }
}

await start(document.body.dataset.game, showCaptions);
byId('busy').hidden = true;
