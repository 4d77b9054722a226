// A failed st_assert() paints the pixel red, or by its second argument red, green, blue or yellow.
out vec4 shadertoy_out_color;
int shadertoy_failed = -1;
void st_assert(bool holds, int which) { if (!holds) shadertoy_failed = max(shadertoy_failed, which < 0 ? 3 : which); }
void st_assert(bool holds) { st_assert(holds, 0); }
void mainImage(out vec4 color, in vec2 pixel);
void main() {
  vec4 color = vec4(0);
  mainImage(color, gl_FragCoord.xy);
  int failed = shadertoy_failed;
  shadertoy_out_color = failed < 0 ? color : vec4(failed == 0 || failed > 2, failed == 1 || failed > 2, failed == 2, 1);
}
