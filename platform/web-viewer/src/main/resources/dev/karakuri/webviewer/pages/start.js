// What every page does first: sizes the canvas, and starts the compiled program on it.

export const byId = id => document.getElementById(id);
export const canvas = byId('canvas');

// Finer than this costs a phone more than it shows.
const MOST_PIXELS_PER_POINT = 2;

export function showMessage(text) {
  byId('message-text').textContent = text;
  byId('message').hidden = false;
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

/** Starts "viewer" or a game. Resolves to the viewer's engine and first description; after a failure, never. */
export function start(name) {
  return new Promise(resolve => {
    const failed = reason => {
      byId('busy').hidden = true;
      showMessage(`Karakuri cannot run here: ${reason}`);
    };
    if (!document.createElement('canvas').getContext('webgl2')) {
      failed('this browser has no WebGL 2, or has it turned off.');
      return;
    }
    window.karakuriPage = {
      failed,
      started(engine, description) {
        byId('busy').hidden = true;
        resolve({engine, description});
      },
    };
    const script = document.createElement('script');
    script.src = 'karakuri.js';
    script.onerror = () => failed('karakuri.js did not download.');
    script.onload = () => {
      byId('busy-text').textContent = 'Setting the scene';
      fitCanvas();
      window.main([name]);
    };
    document.head.append(script);
  });
}
