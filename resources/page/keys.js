// Three rows, by key code: held, pressed since the last frame, toggled.
const keys = new Uint8Array(256 * 3);
addEventListener("keydown", ({ keyCode, repeat }) => {
  if (repeat) return;
  keys[keyCode] = keys[256 + keyCode] = 255;
  keys[512 + keyCode] ^= 255;
});
addEventListener("keyup", ({ keyCode }) => { keys[keyCode] = 0; });
afterFrame.push(() => keys.fill(0, 256, 512));
