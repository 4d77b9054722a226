bool webgl_hookTurn() { return webgl_countTurn(); }

#ifdef GL_ARB_shader_storage_buffer_object
// An invocation that is stopped reports it, and those after it skip their loops.
layout(std430) coherent buffer webgl_Report { int webgl_report; int webgl_reportedStep; };

void webgl_begin() { webgl_allowed = webgl_report == 0 ? webgl_budget : 0; }

void webgl_end() {
  int verdict = webgl_verdict();
  if (verdict != 0) { // Draws may overlap, and the first to report keeps the word.
    int holder = atomicCompSwap(webgl_reportedStep, 0, webgl_step + 1);
    if (holder == 0 || holder == webgl_step + 1) atomicMax(webgl_report, verdict);
  }
#ifdef WEBGL_FRAGMENT
  if (webgl_discarded) discard;
#endif
}

#else
// The draw is made beforehand with a question, and only invocations whose report is at least that leave a sample.
void webgl_begin() {}

void webgl_end() {
#ifdef WEBGL_FRAGMENT
  if (webgl_asked > 0 ? webgl_verdict() < webgl_asked : webgl_discarded) discard;
#else
  if (webgl_asked < 0) { // A question to the vertex shader is negated.
    gl_Position = vec4(webgl_verdict() >= -webgl_asked ? 0 : 4, 0, 0, 1);
    gl_PointSize = 1.0;
  }
#endif
}
#endif
