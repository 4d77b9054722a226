// Draws a frame whenever the screen can show one. With "?time=2&frames=10" after the page's address, it draws just
// those frames, 60 to a second, and stops.
const afterFrame = [];
function play(drawFrame, startTime) {
  const asked = new URLSearchParams(location.search);
  let frame = 0, last;
  const draw = (time, timeDelta) => {
    drawFrame(time, timeDelta, frame++);
    afterFrame.forEach((tidy) => tidy());
  };
  if (asked.has("time") || asked.has("frames")) {
    while (frame < Number(asked.get("frames") ?? 1)) draw(Number(asked.get("time")) + frame / 60, 1 / 60);
    return;
  }
  let time = startTime;
  requestAnimationFrame(function next(now) {
    const timeDelta = (now - (last ?? now)) / 1000;
    last = now;
    draw(time += timeDelta, timeDelta || 1 / 60);
    requestAnimationFrame(next);
  });
}
