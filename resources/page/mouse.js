// In canvas pixels from the bottom left. `drag` is Shadertoy's iMouse: where the pointer was while held, and where the
// press began. Those two are negative once the button is up, and once the press is a frame old.
const mouse = { x: 0, y: 0, down: 0, drag: [0, 0, 0, 0] };
for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  canvas.addEventListener(type, (event) => {
    mouse.x = event.offsetX * canvas.width / canvas.clientWidth;
    mouse.y = canvas.height - event.offsetY * canvas.height / canvas.clientHeight;
    mouse.down = event.buttons & 1;
    const at = [Math.floor(mouse.x), Math.floor(mouse.y)];
    if (type === "pointerdown") mouse.drag = [...at, ...at];
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (mouse.down) mouse.drag.splice(0, 2, ...at);
    else mouse.drag[2] = -Math.abs(mouse.drag[2]);
  });
}
afterFrame.push(() => { mouse.drag[3] = -Math.abs(mouse.drag[3]); });
