// Draws one noted value, with how often it was noted in alpha. A part below 0 is the count of loop turns.
vec4 webgl_probed = vec4(0);
int webgl_hits = 0;
bool webgl_discarded = false;

bool webgl_hookTurn() { return webgl_countTurn(); }

void webgl_probe(int part, vec4 value) {
  if (part != webgl_part / 2 || webgl_discarded) return;
  if (webgl_turn < 0 || webgl_hits == webgl_turn) webgl_probed = value;
  webgl_hits++;
}
#define webgl_note(site, part, flags, floats) { vec4 webgl_all = vec4(0); webgl_all.part = floats; webgl_probe(site, webgl_all); }
#define webgl_ofFloat(value, floats) (value)
#define webgl_ofInt(value, floats) floats(value)
#define webgl_ofUint(value, floats) floats(value)
#define webgl_ofBool(value, floats) floats(value)

// A fragment that got to the probe shows its value even if it is then discarded.
int webgl_turnsAtDiscard = 0;
bool webgl_discards() {
  webgl_turnsAtDiscard = webgl_discarded ? webgl_turnsAtDiscard : webgl_turns;
  webgl_discarded = true;
  return webgl_hits == 0 && webgl_part >= 0;
}

out vec4 webgl_shown;

void webgl_begin() {}

// An odd part asks for the fourth component, which has no room beside the count.
void webgl_end() {
  webgl_shown = webgl_part < 0 ? vec4(webgl_discarded ? webgl_turnsAtDiscard : webgl_turns, 0, 0, 1)
                               : vec4(webgl_part % 2 == 0 ? webgl_probed.xyz : webgl_probed.www, webgl_hits);
}
