// Decodes WebP with the browser, away from the page's thread.

let gl;

/** Resolves to {width, height, pixels}, with 0xAARRGGBB in rows from the top; or to null if it cannot be decoded. */
export async function decodeWebp(bytes) {
  const options = {premultiplyAlpha: 'none', colorSpaceConversion: 'none'};
  const bitmap = await createImageBitmap(new Blob([bytes], {type: 'image/webp'}), options).catch(() => null);
  if (!bitmap) return null;
  try {
    return pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}

/** Through a texture, since a 2D canvas would premultiply, and lose the colour of clear pixels. */
function pixelsOf(bitmap) {
  const {width, height} = bitmap;
  if (!gl || gl.isContextLost()) gl = document.createElement('canvas').getContext('webgl2');
  if (!gl || Math.max(width, height) > Math.min(8192, gl.getParameter(gl.MAX_TEXTURE_SIZE))) return null;
  const texture = gl.createTexture();
  const target = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const pixels = new Int32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  gl.deleteFramebuffer(target);
  gl.deleteTexture(texture);
  for (let i = 0; i < pixels.length; i++) {
    const abgr = pixels[i];
    pixels[i] = abgr & 0xFF00FF00 | (abgr & 0xFF) << 16 | abgr >> 16 & 0xFF;
  }
  return {width, height, pixels};
}
