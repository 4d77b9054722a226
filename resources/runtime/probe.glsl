// Draws one noted value, with how often it was noted in alpha, and its fourth component as a second color.
// A part below 0 is the count of loop turns.
vec4 webgl_probed = vec4(0);
int webgl_hits = 0;

bool webgl_hookTurn() { return !webgl_discarded && webgl_countTurn(); }

void webgl_probe(int part, vec4 value) {
  if (part != webgl_part || webgl_discarded) return;
  if (webgl_turn < 0 || webgl_hits == webgl_turn) webgl_probed = value;
  webgl_hits++;
}
#define webgl_note(site, part, flags, floats) { vec4 webgl_all = vec4(0); webgl_all.part = floats; webgl_probe(site, webgl_all); }
#define webgl_ofFloat(value, floats, uints) (value)
#define webgl_ofInt(value, floats, uints) floats(value)
#define webgl_ofUint(value, floats, uints) floats(value)
#define webgl_ofBool(value, floats, uints) floats(value)

#ifdef WEBGL_FRAGMENT
layout(location = 0) out vec4 webgl_shown;
layout(location = 1) out float webgl_fourth;
#else
out vec4 webgl_shown;
out float webgl_fourth;
#endif

void webgl_begin() {}

// A fragment that got to the probe shows its value even if it is then discarded; one whose loops were stopped has none.
void webgl_end() {
  int hits = webgl_verdict() == 0 ? webgl_hits : 0;
  webgl_shown = webgl_part < 0 ? vec4(webgl_turns, 0, 0, 1) : vec4(webgl_probed.xyz, hits);
  webgl_fourth = webgl_probed.w;
#ifdef WEBGL_FRAGMENT
  if (webgl_discarded && hits == 0 && webgl_part >= 0) discard;
#endif
}
