// Long work, one piece after another, with its progress on the page.

import {byId, canvas, showMessage, showProgress} from './start.js';
import {decodeWebp} from './webp.js';

const MOST_BYTES = 2 ** 30;
const CHUNK_BYTES = 2 ** 24;
const READING_SHARE = 0.15;
// Steps of one kind that end sooner than this share a frame.
const PAINT_MILLISECONDS = 50;

let queue = Promise.resolve();
let waiting = 0;
let paintedAt = 0;

/** Runs a task after those before it. What it throws is shown. */
export function enqueue(task) {
  if (waiting++ === 0) byId('message').hidden = true;
  queue = queue.then(task).catch(error => showMessage(error.message)).finally(() => {
    if (--waiting === 0) byId('busy').hidden = true;
  });
}

/** Shows a step, and lets the browser paint it before the engine keeps it busy. */
async function announce(text, share) {
  const isNews = byId('busy').hidden || text !== byId('busy-text').textContent;
  if (!isNews && performance.now() - paintedAt < PAINT_MILLISECONDS) return;
  showProgress(text, share);
  await new Promise(done => {
    requestAnimationFrame(() => setTimeout(done));
    // A hidden tab has no frames.
    if (document.hidden) setTimeout(done);
  });
  paintedAt = performance.now();
}

/** Takes the engine from its first answer to its last, which it returns. The bar starts at the share that is done. */
export async function finish(engine, json, done = 0) {
  for (;;) {
    const answer = JSON.parse(json);
    if (answer.error) throw new Error(answer.error);
    if (answer.next === undefined) return answer;
    await announce(answer.next, done + (1 - done) * answer.progress);
    const webp = engine.wantedWebp();
    const image = webp && await decodeWebp(webp);
    if (image) engine.giveWebp(image.width, image.height, image.pixels);
    if (canvas.getContext('webgl2').isContextLost()) {
      await new Promise(restored => canvas.addEventListener('webglcontextrestored', restored, {once: true}));
    }
    json = engine.step();
  }
}

/** Reads a promised list of {path, file}, and returns the engine's last answer about them. */
export async function open(engine, listing) {
  await announce('Reading the files', 0);
  const files = (await listing).filter(({path}) => !/(^|\/)(\.|__MACOSX\/)/.test(path));
  if (files.length === 0) throw new Error('There is no file in that.');
  const total = files.reduce((sum, {file}) => sum + file.size, 0);
  if (total > MOST_BYTES) throw new Error('One drop may hold 1 GiB, and this holds more.');
  let read = 0;
  const contents = await Promise.all(files.map(async ({path, file}) => {
    const bytes = new Int8Array(file.size);
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      const chunk = await file.slice(at, at + CHUNK_BYTES).arrayBuffer()
        .catch(() => { throw new Error(`${path}: could not be read`); });
      bytes.set(new Int8Array(chunk), at);
      read += chunk.byteLength;
      byId('busy-bar').value = READING_SHARE * read / total;
    }
    return bytes;
  }));
  files.forEach(({path}, index) => engine.addFile(path, contents[index]));
  return finish(engine, engine.open(), READING_SHARE);
}
