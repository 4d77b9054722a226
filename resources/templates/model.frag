#version 300 es
precision highp float;

// The material. Each draw has its own values.
uniform vec4 u_baseColor;
uniform sampler2D u_texture;  // white where the material has none
uniform float u_alphaCutoff;  // less alpha than this leaves a hole

// In eye space: the camera is at the origin and looks along -z.
in vec3 v_position;
in vec3 v_normal;
in vec2 v_texcoord;
in vec3 v_color;

out vec4 outColor;

void main() {
  // How the position changes from pixel to pixel gives a direction
  // out of this triangle, on the side that the camera sees.
  vec3 seenSide = cross(dFdx(v_position), dFdy(v_position));
  if (seenSide == vec3(0.0)) seenSide = -v_position;  // a point

  vec4 surface = u_baseColor * texture(u_texture, v_texcoord);
  surface.rgb *= v_color;
  if (surface.a < u_alphaCutoff) discard;

  // Points and lines often have no normal, and keep their color.
  float light = 1.0;
  if (length(v_normal) > 0.0) {
    // Turn the normal to that side, so that both sides are lit.
    vec3 normal = normalize(v_normal);
    if (dot(normal, seenSide) < 0.0) normal = -normal;

    // A surface is brightest when it faces the light, which here is
    // above the camera's left shoulder.
    vec3 toLight = normalize(vec3(-0.4, 0.6, 0.8));
    light = 0.3 + 0.7 * max(dot(normal, toLight), 0.0);
  }

  // Try vec4(v_normal * 0.5 + 0.5, 1.0) to see the normals.
  outColor = vec4(surface.rgb * light, surface.a);
}
