#version 300 es
precision highp float;

uniform sampler2D u_texture;

in vec3 v_normal;
in vec2 v_texcoord;

out vec4 outColor;

void main() {
  vec3 toLight = normalize(vec3(-0.4, 0.7, 0.8));
  float light = 0.2 + 0.8 * max(dot(normalize(v_normal), toLight), 0.0);
  vec3 surface = vec3(1.0, 0.6, 0.25) * texture(u_texture, v_texcoord).rgb;
  outColor = vec4(surface * light, 1.0);
}
