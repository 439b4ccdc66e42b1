// Joins the page's controls to the engine, whose methods are those of Engine.java.

import {Clock} from './clock.js';
import {watchGestures} from './gestures.js';
import {fillPanel} from './panel.js';
import {watchForFiles} from './picking.js';
import {byId, canvas, fitCanvas, showMessage, start} from './start.js';

const FRAMES_PER_SECOND = 30;
const MOST_BYTES = 2 ** 30;
const READING_SHARE = 0.3;
const KEY_STEP = 0.04;
const KEY_ZOOM = 1.15;

const clock = new Clock();
clock.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
let stale = true;
let contextLost = false;
let lastFrameAt = 0;
let work = Promise.resolve();

byId('message-close').onclick = () => { byId('message').hidden = true; };
// libGDX listens on the document, and would keep Tab from moving the focus.
for (const type of ['keydown', 'keypress', 'keyup']) {
  document.body.addEventListener(type, event => event.stopPropagation());
}
const {engine, description} = await start('viewer');

function present(show) {
  fillPanel(show, choose, (morph, weight) => {
    engine.setExpression(morph, weight);
    stale = true;
  });
  clock.duration = show.seconds;
  byId('timeline').max = Math.ceil(show.seconds * FRAMES_PER_SECOND);
  seek(0);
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
  const failure = engine.draw(clock.time);
  if (failure) {
    clock.setPlaying(false);
    showMessage(failure);
  }
  const time = minutes(clock.time);
  byId('timeline').value = Math.round(clock.time * FRAMES_PER_SECOND);
  byId('timeline').ariaValueText = time;
  byId('time').textContent = `${time} / ${minutes(clock.duration)}`;
}

function minutes(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, '0')}`;
}

function frame(now) {
  requestAnimationFrame(frame);
  clock.advance((now - lastFrameAt) / 1000);
  lastFrameAt = now;
  byId('play').ariaLabel = clock.playing ? 'Pause' : 'Play';
  if (!contextLost && (fitCanvas() || stale || clock.playing)) draw();
}

/** Shows a step, and lets the browser paint it before the engine keeps it busy. */
function showProgress(text, share) {
  byId('busy-text').textContent = text;
  byId('busy-bar').value = share;
  byId('busy').hidden = false;
  return new Promise(done => document.hidden ? setTimeout(done) : requestAnimationFrame(() => setTimeout(done)));
}

/** Runs tasks one after another. What one throws is shown. */
function enqueue(task) {
  work = work.then(() => {
    byId('message').hidden = true;
    return task();
  }).catch(error => showMessage(error.message)).finally(() => {
    byId('busy').hidden = true;
    stale = true;
  });
}

function answerOf(json) {
  const answer = JSON.parse(json);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function choose(list, index) {
  enqueue(async () => {
    await showProgress('Setting the scene', 0.5);
    present(answerOf(engine.choose(list, index)));
  });
}

async function open(listing) {
  await showProgress('Looking at the files', 0);
  const files = (await listing).filter(({path}) => !/(^|\/)(\.|__MACOSX\/)/.test(path));
  if (files.length === 0) throw new Error('There is no file in that.');
  const total = files.reduce((sum, {file}) => sum + file.size, 0);
  if (total > MOST_BYTES) throw new Error('These files hold more than 1 GiB; choose fewer.');
  const contents = [];
  for (const {path, file} of files) {
    byId('busy-text').textContent = `Reading ${path}`;
    byId('busy-bar').value = READING_SHARE * contents.length / files.length;
    contents.push(await file.arrayBuffer().catch(() => { throw new Error(`${path}: could not be read`); }));
  }
  files.forEach(({path}, index) => engine.addFile(path, new Int8Array(contents[index])));
  contents.length = 0;
  let step = answerOf(engine.openStep());
  while (step.next !== undefined) {
    await showProgress(`Loading ${step.next}`, READING_SHARE + (1 - READING_SHARE) * step.progress);
    step = answerOf(engine.openStep());
  }
  if (step.title !== undefined) present(step);
  if (step.music) await playMusic(step.music, engine.takeMusic());
  if (step.failures.length > 0) showMessage(step.failures[0]);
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
document.body.addEventListener('keydown', event => {
  const key = event.key.toLowerCase();
  const action = pageKeys[key] ?? (event.target === canvas || event.target === document.body ? viewKeys[key] : null);
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action(event);
  }
});

byId('play').onclick = togglePlaying;
byId('reset').onclick = resetView;
byId('save').onclick = savePicture;
byId('timeline').oninput = event => seek(event.target.valueAsNumber / FRAMES_PER_SECOND);
byId('music-remove').onclick = () => {
  clock.setMusic(null);
  byId('music').hidden = true;
  stale = true;
};
canvas.addEventListener('webglcontextlost', () => { contextLost = true; });
canvas.addEventListener('webglcontextrestored', () => {
  contextLost = false;
  stale = true;
});
watchGestures(canvas, moveView);
watchForFiles(listing => enqueue(() => open(listing)));
present(JSON.parse(description));
byId('transport').disabled = byId('controls').disabled = false;
requestAnimationFrame(now => frame(lastFrameAt = now));
