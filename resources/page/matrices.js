// The transforms that DOMMatrix lacks. Angles are degrees.
function perspective(fov, aspect, near, far) {
  const f = 1 / Math.tan(fov * Math.PI / 360), depth = near - far;
  return new DOMMatrix([f / aspect, 0, 0, 0, 0, f, 0, 0, 0, 0, (far + near) / depth, -1, 0, 0, 2 * far * near / depth, 0]);
}

function ortho(left, right, bottom, top, near, far) {
  return new DOMMatrix().scale(2 / (right - left), 2 / (top - bottom), 2 / (near - far))
    .translate(-(left + right) / 2, -(bottom + top) / 2, (near + far) / 2);
}

function lookAt(eyeX, eyeY, eyeZ, atX, atY, atZ, ...up) {
  const unit = (v) => v.map((n) => n / Math.hypot(...v));
  const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const z = unit([eyeX - atX, eyeY - atY, eyeZ - atZ]), x = unit(cross(up, z));
  return new DOMMatrix([...x, 0, ...cross(z, x), 0, ...z, 0, eyeX, eyeY, eyeZ, 1]).inverse();
}

function inverseTranspose(matrix) {
  return new DOMMatrix(matrix.inverse().toFloat64Array().map((_, i, all) => all[i % 4 * 4 + (i >> 2)]));
}

// The numbers in some of a matrix's columns and rows.
function numbersOf(matrix, columns = [0, 1, 2, 3], rows = columns) {
  const all = matrix.toFloat64Array();
  return columns.flatMap((column) => rows.map((row) => all[4 * column + row]));
}
