// What every page does first: sizes the canvas, and starts the compiled program on it.

export const byId = id => document.getElementById(id);
export const canvas = byId('canvas');

// Finer than this costs a phone more than it shows.
const MOST_PIXELS_PER_POINT = 2;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showMessage(text) {
  byId('message-text').textContent = text;
  byId('message').hidden = false;
}

export function showProgress(text, share) {
  byId('busy-text').textContent = text;
  byId('busy-bar').value = share;
  byId('busy').hidden = false;
}

export function giveUp(reason) {
  byId('busy').hidden = true;
  showMessage(`Karakuri cannot run here: ${reason}`);
}

/** Gives the canvas the pixels of its place on the page. Returns whether that changed it, and so cleared it. */
export function fitCanvas() {
  const scale = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
  const width = Math.max(1, Math.round(canvas.clientWidth * scale));
  const height = Math.max(1, Math.round(canvas.clientHeight * scale));
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, {width, height});
  return true;
}

/**
 * Starts "viewer", or a game, which calls captions(status, help). Resolves to the viewer's engine, or once the game has
 * drawn; after a failure, never.
 */
export function start(name, captions) {
  // libGDX's backend would end the program here, though the Back button brings the page back as it was left.
  addEventListener('pagehide', event => event.stopImmediatePropagation());
  return new Promise(started => {
    if (!document.createElement('canvas').getContext('webgl2')) {
      giveUp('this browser has no WebGL 2, or has it turned off.');
      return;
    }
    window.karakuriPage = {started, captions, progress: showProgress, failed: giveUp};
    document.head.append(element('script', {
      src: 'karakuri.js',
      onerror: () => giveUp('karakuri.js did not download.'),
      onload() {
        showProgress('Starting', 0.05);
        fitCanvas();
        window.main([name]);
      },
    }));
  });
}
