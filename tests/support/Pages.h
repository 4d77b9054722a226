// Small WebGL pages, built on tests/pages/kit.js.
#pragma once

#include "Files.h"
#include "Harness.h"

namespace shaderscope::test {

inline QByteArray tutorialFile(const QString& name)
{
    return readFile(QFINDTESTDATA("../pages/" + name)).value();
}

/// `script` starts on line 3. cover() sets up a triangle over the canvas, whose place from 0 to 1 is `uv`.
inline QString writePage(const Folder& folder, const QByteArray& script, const QString& name = "page.html")
{
    folder.write("kit.js", tutorialFile("kit.js") + R"js(
function cover(gl, declarations, color) {
  const program = useShaders(gl, "attribute vec2 at; varying vec2 uv; void main() { uv = at * .5 + .5; gl_Position = vec4(at, 0, 1); }",
    `precision highp float; varying vec2 uv; ${declarations} void main() { gl_FragColor = vec4(${color}); }`);
  upload(gl, gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]));
  point(gl, program, "at", 2);
  return program;
}
function cover3(gl, declarations, color) {
  return useShaders(gl, "#version 300 es\nout vec2 uv; void main() { uv = 2. * vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(uv * 2. - 1., 0, 1); }",
    `#version 300 es\nprecision highp float; in vec2 uv; out vec4 color; ${declarations} void main() { color = vec4(${color}); }`);
}
function plainTexture(gl, kind = gl.TEXTURE_2D) {
  const texture = gl.createTexture();
  gl.bindTexture(kind, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(kind, name, gl.NEAREST);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(kind, name, gl.CLAMP_TO_EDGE);
  return texture;
}
function target(gl) {
  const texture = plainTexture(gl), framebuffer = gl.createFramebuffer();
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 32, 32, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer };
}
const start2 = () => Object.assign(document.body.appendChild(document.createElement("canvas")), { width: 32, height: 32 }).getContext("webgl2", { antialias: false });
const draw = (gl) => gl.drawArrays(gl.TRIANGLES, 0, 3);
const eachFrame = (run) => requestAnimationFrame((time) => { run(time); eachFrame(run); });
)js");
    return folder.write(name,
                        "<!doctype html><body><script src=kit.js></script>\n<script>\n" + script + "\n</script>\n");
}

} // namespace shaderscope::test
