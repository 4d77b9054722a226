#version 300 es

// Where the model has no data for one of these, its vertex array
// gives a constant: no normal, (0, 0) on the texture, and white.
in vec3 a_position;
in vec3 a_normal;
in vec2 a_texcoord;
in vec3 a_color;

// These follow the camera. Drag the picture to turn it.
uniform mat4 u_modelView;     // from the model's space to the eye's
uniform mat4 u_projection;    // makes far things small
uniform mat3 u_normalMatrix;  // turns a direction without moving it

uniform float u_pointSize;    // in pixels, for a draw of POINTS

out vec3 v_position;
out vec3 v_normal;
out vec2 v_texcoord;
out vec3 v_color;

void main() {
  vec4 inEyeSpace = u_modelView * vec4(a_position, 1.0);
  gl_Position = u_projection * inEyeSpace;
  gl_PointSize = u_pointSize;

  v_position = inEyeSpace.xyz;
  v_normal = u_normalMatrix * a_normal;
  v_texcoord = a_texcoord;
  v_color = a_color;
}
