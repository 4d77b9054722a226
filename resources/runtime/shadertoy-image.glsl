out vec4 shadertoy_out_color;
void mainImage(out vec4 color, in vec2 pixel);
void main() {
  vec4 color = vec4(0);
  mainImage(color, gl_FragCoord.xy);
  shadertoy_out_color = color;
}
