// The few WebGL chores that the pages in this folder share.
// Matrices are column-major, as WebGL takes them.

function start(width, height, options = {}) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  document.body.append(canvas);
  return canvas.getContext("webgl", { antialias: false, ...options });
}

function useShaders(gl, vertexSource, fragmentSource) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, vertexSource], [gl.FRAGMENT_SHADER, fragmentSource]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}

function upload(gl, target, data) {
  gl.bindBuffer(target, gl.createBuffer());
  gl.bufferData(target, data, gl.STATIC_DRAW);
}

function point(gl, program, name, size, { type = gl.FLOAT, normalized = false, stride = 0, offset = 0 } = {}) {
  const location = gl.getAttribLocation(program, name);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, size, type, normalized, stride, offset);
}

function setMatrix(gl, program, name, matrix) {
  const location = gl.getUniformLocation(program, name);
  if (matrix.length === 9) gl.uniformMatrix3fv(location, false, matrix);
  else gl.uniformMatrix4fv(location, false, matrix);
}

const radians = (degrees) => (degrees * Math.PI) / 180;
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const unit = (v) => v.map((x) => x / Math.hypot(...v));
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function product(...matrices) {
  return matrices.reduce((a, b) =>
    a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i % 4)] * b[i - (i % 4) + k], 0)));
}

function perspective(degrees, aspect, near, far) {
  const f = 1 / Math.tan(radians(degrees) / 2);
  return [f / aspect, 0, 0, 0, 0, f, 0, 0, 0, 0, (far + near) / (near - far), -1, 0, 0, (2 * far * near) / (near - far), 0];
}

function lookAtOrigin(eye) {
  const z = unit(eye), x = unit(cross([0, 1, 0], z)), y = cross(z, x);
  return [x[0], y[0], z[0], 0, x[1], y[1], z[1], 0, x[2], y[2], z[2], 0, -dot(x, eye), -dot(y, eye), -dot(z, eye), 1];
}

function translation(x, y, z) {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];
}

function rotationY(degrees) {
  const c = Math.cos(radians(degrees)), s = Math.sin(radians(degrees));
  return [c, 0, -s, 0, 0, 1, 0, 0, s, 0, c, 0, 0, 0, 0, 1];
}

// Pixels (origin top left) to clip space, after a move by (x, y).
function pixelsToClip(width, height, x, y) {
  return [2 / width, 0, 0, 0, -2 / height, 0, (2 * x) / width - 1, 1 - (2 * y) / height, 1];
}

// Four corners a face, counter-clockwise from outside: front, back, top, bottom, right, left.
const cubeCorners = [
  [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]],
  [[1, -1, -1], [-1, -1, -1], [-1, 1, -1], [1, 1, -1]],
  [[-1, 1, 1], [1, 1, 1], [1, 1, -1], [-1, 1, -1]],
  [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
  [[1, -1, 1], [1, -1, -1], [1, 1, -1], [1, 1, 1]],
  [[-1, -1, -1], [-1, -1, 1], [-1, 1, 1], [-1, 1, -1]],
];
const cubeIndices = cubeCorners.flatMap((_, face) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * face + corner));

// An 8 x 8 board that reddens to the right and greens towards the last row, so a flip shows.
function boardImage(size) {
  const image = new ImageData(size, size);
  for (let i = 0; i < size * size; i++) {
    const column = Math.floor(((i % size) * 8) / size), row = Math.floor((Math.floor(i / size) * 8) / size);
    image.data.set([32 * column, 32 * row, (column + row) % 2 ? 224 : 64, 255], 4 * i);
  }
  return image;
}
