// Records every note of one invocation. A store to memory at each note would take a software driver many times longer
// to compile, so a note only fills registers, which are stored at each loop turn. The invocation is run once for each
// lane, and a lane keeps every so-manyth note.
layout(std430) buffer webgl_Trace { int webgl_count; int webgl_stopped; int webgl_lanesNeeded; uint webgl_records[]; };

int webgl_next = 0;  // The note that this lane keeps next,
int webgl_ahead = 0; // and how many come before it.
float webgl_site = 0.0;
uvec4 webgl_value = uvec4(0); // Not floats, whose smallest a driver may turn to 0.
bool webgl_keeps;

// Macros without branches: thousands of calls or ifs would take the driver longer than all the rest.
#define webgl_hookMark(site) webgl_keeps = webgl_ahead-- == 0; webgl_site = mix(webgl_site, float(site + 1), webgl_keeps)
#define webgl_note(site, part, flags, bits) webgl_hookMark(site); webgl_value.part = mix(webgl_value.part, bits, flags(webgl_keeps))
#define webgl_ofFloat(value, floats, uints) floatBitsToUint(value)
#define webgl_ofInt(value, floats, uints) uints(value)
#define webgl_ofUint(value, floats, uints) (value)
#define webgl_ofBool(value, floats, uints) floatBitsToUint(floats(value))

bool webgl_isTraced() {
#ifdef WEBGL_FRAGMENT
  return ivec2(gl_FragCoord.xy) == webgl_pixel;
#else
  return true;
#endif
}

int webgl_flushed = 0;
int webgl_mostBetween = 1; // Notes between two flushes. With as many lanes, none keeps two of them.

void webgl_flush() {
  int notes = webgl_next - webgl_ahead;
  webgl_mostBetween = max(webgl_mostBetween, notes - webgl_flushed);
  webgl_flushed = notes;
  if (webgl_site == 0.0) return;
  if (webgl_isTraced() && webgl_next < webgl_capacity) {
    int at = 5 * webgl_next;
    webgl_records[at] = uint(webgl_site);
    webgl_records[at + 1] = webgl_value.x;
    webgl_records[at + 2] = webgl_value.y;
    webgl_records[at + 3] = webgl_value.z;
    webgl_records[at + 4] = webgl_value.w;
  }
  webgl_site = 0.0;
  webgl_next += webgl_lanes;
  webgl_ahead += webgl_lanes;
}

bool webgl_hookTurn() { webgl_flush(); return webgl_countTurn(); }

void webgl_begin() { webgl_next = webgl_ahead = webgl_lane; }

void webgl_end() {
  webgl_flush();
  int verdict = webgl_verdict();
  if (webgl_isTraced()) {
    webgl_count = webgl_flushed;
    webgl_lanesNeeded = webgl_mostBetween;
    webgl_stopped = verdict;
  }
#ifdef WEBGL_FRAGMENT
  if (webgl_discarded) discard;
#endif
}
