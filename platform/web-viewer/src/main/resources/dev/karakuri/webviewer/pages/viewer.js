// Joins the page's controls to the engine, whose methods are those of Engine.java.

import {Clock} from './clock.js';
import {watchGestures} from './gestures.js';
import {fillPanel} from './panel.js';
import {watchForFiles} from './picking.js';
import {byId, canvas, fitCanvas, giveUp, showMessage, start} from './start.js';
import {enqueue, finish, open} from './work.js';

const FRAMES_PER_SECOND = 30;
const KEY_STEP = 0.04;
const KEY_ZOOM = 1.15;

const clock = new Clock();
clock.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
let engine;
/** The engine's description of what plays. */
let shown;
/** The latest of the user's choices, until its turn comes. Those before it are skipped. */
let wish = null;
let stale = true;
let contextLost = false;
let scrubbing = false;
let lastFrameAt = 0;

function present(show) {
  shown = show;
  clock.setScene(show.seconds, show.endless);
  if (!show.goesOn) clock.restart();
  stale = true;
}

function showPanel() {
  if (wish) return;
  fillPanel(shown, choose, (morph, weight) => {
    shown.expressions[morph].weight = weight;
    engine.setExpression(morph, weight);
    stale = true;
  });
}

function seek(seconds) {
  clock.seek(seconds);
  stale = true;
}

function moveView(...movement) {
  engine.moveView(...movement);
  stale = true;
}

function resetView() {
  engine.resetView();
  stale = true;
}

function draw() {
  stale = false;
  const failure = engine.draw(clock.sceneTime);
  if (failure) {
    clock.setPlaying(false);
    showMessage(failure);
  }
  const time = minutes(clock.time);
  const text = `${time} / ${minutes(clock.duration)}`;
  if (byId('time').textContent !== text) {
    byId('time').textContent = text;
    byId('timeline').ariaValueText = time;
  }
  byId('timeline').max = Math.ceil(clock.duration * FRAMES_PER_SECOND);
  byId('timeline').value = Math.round(clock.time * FRAMES_PER_SECOND);
}

function minutes(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, '0')}`;
}

function frame(now) {
  requestAnimationFrame(frame);
  if (!scrubbing) clock.advance((now - lastFrameAt) / 1000);
  lastFrameAt = now;
  byId('play').ariaLabel = clock.playing ? 'Pause' : 'Play';
  if (!contextLost && (fitCanvas() || stale || clock.playing)) draw();
}

function choose(list, index) {
  const mine = wish = {list, name: shown.choices[list].names[index]};
  enqueue(async () => {
    if (wish !== mine && wish?.list === list) return;
    if (wish === mine) wish = null;
    try {
      // A drop may have come first, and changed the list.
      if (shown.choices[list]?.names[index] === mine.name) present(await finish(engine, engine.choose(list, index)));
    } finally {
      showPanel();
    }
  });
}

async function play(listing) {
  const answer = await open(engine, listing);
  if (answer.title !== undefined) {
    present(answer);
    showPanel();
  }
  if (answer.music) await playMusic(answer.music, engine.takeMusic());
  if (answer.failures.length > 0) showMessage(answer.failures[0]);
}

function playMusic(name, bytes) {
  const audio = new Audio(URL.createObjectURL(new Blob([bytes])));
  return new Promise((done, fail) => {
    audio.onerror = () => {
      URL.revokeObjectURL(audio.src);
      fail(new Error(`${name}: is not music that this browser plays`));
    };
    audio.onloadedmetadata = () => {
      clock.setMusic(audio);
      byId('music-name').textContent = name;
      byId('music').hidden = false;
      stale = true;
      done();
    };
  });
}

function savePicture() {
  // The canvas keeps its pixels only until the browser has shown them.
  draw();
  canvas.toBlob(png => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(png);
    link.download = `${byId('title').textContent.replace(/\.\w+$/, '') || 'karakuri'}.png`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

function stepFrames(count) {
  clock.setPlaying(false);
  seek(clock.time + count / FRAMES_PER_SECOND);
}

function arrow(right, down) {
  return event => event.shiftKey ? moveView(0, 0, right, down, 1) : moveView(right, down, 0, 0, 1);
}

const togglePlaying = () => clock.setPlaying(!clock.playing);
const zoomIn = () => moveView(0, 0, 0, 0, KEY_ZOOM);
// These mean something else to a button, a slider or a list that has the focus.
const viewKeys = {
  ' ': togglePlaying,
  arrowleft: arrow(-KEY_STEP, 0),
  arrowright: arrow(KEY_STEP, 0),
  arrowup: arrow(0, -KEY_STEP),
  arrowdown: arrow(0, KEY_STEP),
};
const pageKeys = {
  '+': zoomIn,
  '=': zoomIn,
  '-': () => moveView(0, 0, 0, 0, 1 / KEY_ZOOM),
  ',': () => stepFrames(-1),
  '.': () => stepFrames(1),
  r: resetView,
  p: savePicture,
  o: () => byId('files').click(),
  escape: () => byId('message-close').click(),
};

function press(event) {
  const key = event.key.toLowerCase();
  const isForView = event.target === canvas || event.target === document.body || key === ' ' && event.target.type === 'range';
  const action = pageKeys[key] ?? (isForView ? viewKeys[key] : null);
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action(event);
  }
}

function enableControls() {
  document.body.addEventListener('keydown', press);
  byId('play').onclick = togglePlaying;
  byId('reset').onclick = canvas.ondblclick = resetView;
  byId('save').onclick = savePicture;
  byId('timeline').oninput = event => seek(event.target.valueAsNumber / FRAMES_PER_SECOND);
  byId('timeline').onpointerdown = () => { scrubbing = true; };
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, () => { scrubbing = false; });
  byId('music-remove').onclick = () => {
    clock.setMusic(null);
    byId('music').hidden = true;
    byId('open-files').focus();
    stale = true;
  };
  watchGestures(canvas, moveView);
  byId('transport').disabled = byId('controls').disabled = false;
}

byId('message-close').onclick = () => { byId('message').hidden = true; };
// libGDX listens on the document, and would keep Tab from moving the focus.
for (const type of ['keydown', 'keypress', 'keyup']) {
  document.body.addEventListener(type, event => event.stopPropagation());
}
canvas.addEventListener('webglcontextlost', () => { contextLost = true; });
canvas.addEventListener('webglcontextrestored', () => {
  contextLost = false;
  stale = true;
});
// A file that is dropped while the viewer starts waits its turn.
watchForFiles(listing => enqueue(() => shown && play(listing)));
enqueue(async () => {
  engine = await start('viewer');
  try {
    present(await finish(engine, engine.start()));
  } catch (error) {
    giveUp(error.message);
    return;
  }
  showPanel();
  enableControls();
  requestAnimationFrame(now => frame(lastFrameAt = now));
});
