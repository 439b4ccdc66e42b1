// Mouse and touch on the canvas.

const ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_LINE = 33;

/** Calls moveView(turnRight, turnDown, slideRight, slideDown, zoom), with lengths in heights of the canvas. */
export function watchGestures(canvas, moveView) {
  const pointers = new Map();
  const spread = () => {
    const [first, second] = pointers.values();
    return Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
  };
  canvas.addEventListener('pointerdown', event => {
    canvas.setPointerCapture(event.pointerId);
    canvas.focus({preventScroll: true, focusVisible: false});
    pointers.set(event.pointerId, {x: event.clientX, y: event.clientY});
  });
  canvas.addEventListener('pointermove', event => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const right = (event.clientX - last.x) / canvas.clientHeight;
    const down = (event.clientY - last.y) / canvas.clientHeight;
    const before = pointers.size > 1 ? spread() : 0;
    pointers.set(event.pointerId, {x: event.clientX, y: event.clientY});
    if (pointers.size > 1) {
      moveView(0, 0, right / pointers.size, down / pointers.size, spread() / before);
    } else if (event.shiftKey || event.buttons > 1) {
      moveView(0, 0, right, down, 1);
    } else {
      moveView(right, down, 0, 0, 1);
    }
  });
  for (const type of ['pointerup', 'pointercancel']) {
    canvas.addEventListener(type, event => pointers.delete(event.pointerId));
  }
  canvas.addEventListener('wheel', event => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    moveView(0, 0, 0, 0, Math.exp(-ZOOM_PER_PIXEL * pixels));
  }, {passive: false});
  canvas.addEventListener('contextmenu', event => event.preventDefault());
}
