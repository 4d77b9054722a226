#version 300 es
precision highp float;

// These three are filled in for you. Declare any other uniform, and it gets a control.
uniform vec2 u_resolution;  // the canvas, in pixels
uniform vec2 u_mouse;       // pixels from the bottom left
uniform float u_time;       // seconds

out vec4 outColor;

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  float wave = 0.5 + 0.5 * sin(u_time);
  outColor = vec4(uv, wave, 1.0);
}
