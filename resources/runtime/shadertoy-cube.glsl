uniform int shadertoy_face;
out vec4 shadertoy_out_color;
void mainCubemap(out vec4 color, in vec2 pixel, in vec3 origin, in vec3 direction);
void main() {
  // The direction in which a sampler finds this texel of this face.
  vec2 st = gl_FragCoord.xy / iResolution.xy * 2.0 - 1.0;
  float side = shadertoy_face % 2 == 0 ? 1.0 : -1.0;
  vec3 direction = shadertoy_face < 2 ? vec3(side, -st.y, -side * st.x)
                 : shadertoy_face < 4 ? vec3(st.x, side, side * st.y)
                                      : vec3(side * st.x, -st.y, side);
  vec4 color = vec4(0);
  mainCubemap(color, gl_FragCoord.xy, vec3(0), normalize(direction));
  shadertoy_out_color = color;
}
