// Runs a page's animation frames: by the real clock until stop(), and then by step(), a sixtieth of a second each.
const clock = { ticks: 0, stopped: false, afterFrame() {} };
{
  const realFrame = requestAnimationFrame.bind(window);
  const realNow = performance.now.bind(performance);
  const realDate = Date.now;
  const waiting = new Map();
  let lastId = 0, stamp = 0, now = 0, date = 0, stepping = false;

  window.requestAnimationFrame = window.webkitRequestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  performance.now = () => (stepping ? (now += 1e-4) : realNow()); // It creeps on, so that a wait for it ends.
  Date.now = () => (stepping ? Math.round(date) : realDate());

  const runCallbacks = () => {
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(stamp);
      } catch (error) {
        reportError(error);
      }
    }
  };
  const endTick = () => {
    clock.afterFrame();
    clock.ticks++;
  };
  // The second callback comes after the promises that the first settles, and before the canvas is shown and cleared.
  (function loop() {
    realFrame((time) => {
      if (stepping) return;
      [stamp, now, date] = [time, realNow(), realDate()];
      runCallbacks();
    });
    realFrame(() => {
      if (!stepping) endTick();
      loop();
    });
  })();

  // A page that draws from timers keeps the real clock.
  clock.stop = () => {
    clock.stopped = true;
    stepping = waiting.size > 0;
    window.Date = new Proxy(Date, {
      construct: (plain, given, kind) => Reflect.construct(plain, given.length ? given : [plain.now()], kind),
    });
  };
  clock.step = async (count) => {
    if (!stepping) return new Promise((done) => setTimeout(done, (count * 1000) / 60));
    for (const deadline = realNow() + 500; count > 0 && realNow() < deadline; count--) { // A slow page gets fewer.
      [stamp, now, date] = [stamp, now, date].map((time) => time + 1000 / 60);
      runCallbacks();
      await scheduler.postTask(() => {});
      endTick();
    }
  };
}
