// Counts the turns of guarded loops, and ends them all when the budget is spent.
int webgl_turns = 0;
int webgl_allowed = webgl_budget;
int webgl_culprit = 0;
int webgl_culpritStart = -1;
int webgl_culpritTurns = 0;
bool webgl_discarded = false;

int webgl_hookEnter() { return webgl_turns; }

bool webgl_countTurn() { return ++webgl_turns <= webgl_allowed; }

// The last loop to run for long is blamed, since those after a runaway end at once. It takes the blame from one inside
// it only when most of its turns were not that one run's.
void webgl_hookLeave(int loop, int start) {
  int turns = webgl_turns - start;
  if (start <= webgl_culpritStart ? turns / 2 > webgl_culpritTurns : turns > webgl_culpritTurns / 64) {
    webgl_culprit = loop;
    webgl_culpritStart = start;
    webgl_culpritTurns = turns;
  }
}

// A loop within a loop, neither of which takes a turn, though the driver cannot know that. Loops.cpp says what for.
void webgl_hookFence() {
  for (int outer = 2; outer < webgl_two; outer++)
    for (int inner = outer; inner < webgl_two; inner++) webgl_turns++;
}

// It takes effect in webgl_end(). A verdict at each discard would use up turns of the driver's own limit.
void webgl_discard() {
  webgl_discarded = true;
  webgl_allowed = 0;
}

// 0 when every loop ran to its own end. A driver that has silently begun to end loops ends this one too, also in
// innocent neighbours; so the report leads with the size of the loop, and the greatest report is the one to believe.
int webgl_verdict() {
  int turns = 0;
  while (turns < webgl_two) turns++;
  if (webgl_turns <= webgl_budget && turns == webgl_two) return 0;
  int report = min(webgl_culprit + 1, (1 << 14) - 1) | (webgl_turns <= webgl_budget ? 1 << 15 : 0);
#ifdef WEBGL_VERTEX
  report |= 1 << 14;
#endif
  return report | int(log2(float(webgl_culpritTurns + 1))) << 16;
}
