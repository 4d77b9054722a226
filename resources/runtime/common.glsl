uniform int webgl_arguments[13];
#define webgl_budget webgl_arguments[0]
#define webgl_two webgl_arguments[1]
#define webgl_step webgl_arguments[2]
#define webgl_asked webgl_arguments[3]
#define webgl_marksBad webgl_arguments[4]
#define webgl_turn webgl_arguments[5]
#define webgl_part webgl_arguments[6]
#define webgl_pixel ivec2(webgl_arguments[7], webgl_arguments[8])
#define webgl_lanes webgl_arguments[9]
#define webgl_lane webgl_arguments[10]
#define webgl_capacity webgl_arguments[11]
#define webgl_scale float(webgl_arguments[12])

#ifdef WEBGL_FRAGMENT
// A pixel of a sketch is shaded as one in the middle of those that it stands for.
vec4 webgl_coord;
void webgl_findCoord() { webgl_coord = vec4(floor(gl_FragCoord.xy * webgl_scale) + 0.5, gl_FragCoord.zw); }
#define dFdx(value) (dFdx(value) / webgl_scale)
#define dFdy(value) (dFdy(value) / webgl_scale)
#define fwidth(value) (fwidth(value) / webgl_scale)
#endif

// By its bits, since a compiler may take isnan() for false.
bool webgl_isBad(vec4 color) {
  bvec4 bad = equal(floatBitsToUint(color) & 0x7f800000u, uvec4(0x7f800000u));
  return any(bad.rgb) || (bad.a && webgl_marksBad > 3);
}
