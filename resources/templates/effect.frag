#version 300 es
precision highp float;

uniform sampler2D u_tex0;

in vec2 v_texcoord;

out vec4 outColor;

void main() {
  vec3 color = texture(u_tex0, v_texcoord).rgb;

  // Darken the corners.
  color *= 1.0 - smoothstep(0.3, 0.85, distance(v_texcoord, vec2(0.5)));

  outColor = vec4(color, 1.0);
}
