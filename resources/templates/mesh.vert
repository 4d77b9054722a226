#version 300 es

// The cube has positions, normals, texture coordinates, colors and tangents.
// They and the camera's matrices are matched by name. Drag the picture to turn the camera.
in vec3 a_position;
in vec3 a_normal;
in vec2 a_texcoord;

uniform mat4 u_modelViewProjection;
uniform mat3 u_normalMatrix;

out vec3 v_normal;
out vec2 v_texcoord;

void main() {
  gl_Position = u_modelViewProjection * vec4(a_position, 1.0);
  v_normal = u_normalMatrix * a_normal;
  v_texcoord = a_texcoord;
}
