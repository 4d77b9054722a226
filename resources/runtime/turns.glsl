// Counts the turns of guarded loops, and ends them all when the budget is spent.
int webgl_turns = 0;
int webgl_longest = 0;
int webgl_culprit = 0;

int webgl_hookEnter() { return webgl_turns; }

bool webgl_countTurn() { return ++webgl_turns <= webgl_budget; }

// A loop takes the blame from one inside it only when most of its turns were not that one run's.
void webgl_hookLeave(int loop, int start) {
  if (webgl_turns - start > 2 * webgl_longest) {
    webgl_longest = webgl_turns - start;
    webgl_culprit = loop;
  }
}

// 0 when every loop ran to its own end. A driver that has silently begun to end loops ends this one too.
int webgl_verdict() {
  int turns = 0;
  while (turns < webgl_two) turns++;
  if (webgl_turns <= webgl_budget && turns == webgl_two) return 0;
  int report = min(webgl_culprit + 1, (1 << 14) - 1) | (webgl_turns <= webgl_budget ? 1 << 15 : 0);
#ifdef WEBGL_VERTEX
  report |= 1 << 14;
#endif
  return report;
}
