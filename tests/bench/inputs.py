"""Generated inputs of any size."""
import json
import math


def shader_of_lines(lines: int, first_line: str = "const float SALT = 0.5") -> str:
    """Many functions, of which main() calls one, as with a library. It draws (0.2, 0.6, 0.8)."""
    functions = "".join(f"float wave{i}(vec2 p) {{\n  float d = length(p) * {i}.5;\n  return sin(d + SALT);\n}}\n" for i in range(lines // 4 - 1))
    return f"{first_line}\n;\n{functions}void main() {{\n  gl_FragColor = vec4(vec3(0.2, 0.6, 0.8) + wave0(gl_FragCoord.xy) * 1e-5, 1.0); }}\n"


def shadertoy_of_lines(lines: int) -> str:
    code = shader_of_lines(lines).replace("main()", "mainImage(out vec4 color, vec2 at)").replace("gl_FragColor", "color")
    image = {"name": "Image", "type": "image", "inputs": [], "outputs": [], "code": code}
    return json.dumps({"Shader": {"info": {"id": "lines", "name": "Lines"}, "renderpass": [image]}})


VERTEX = "attribute vec2 position; uniform float turn; void main() { gl_Position = vec4(position * 0.1 + vec2(sin(turn), cos(turn * 1.7)) * 0.8, 0, 1); }"
FRAGMENT = "precision highp float; uniform float turn; void main() { gl_FragColor = vec4(fract(turn), 0.5, 1, 1); }"
CORNERS = [-1, -1, 1, -1, 0, 1]


def session_of_draws(draws: int) -> str:
    return json.dumps({
        "shaderscope": 1, "programs": [{"name": "p", "vertex": [VERTEX], "fragment": [FRAGMENT]}],
        "buffers": [{"name": "b", "data": CORNERS}],
        "vertexArrays": [{"name": "a", "attributes": [{"name": "position", "buffer": "b", "size": 2}]}],
        "steps": [{"draw": f"d{i}", "program": "p", "vertexArray": "a", "count": 3, "uniforms": [{"name": "turn", "value": [i * 0.37]}]} for i in range(draws)]})


def page_of_draws(draws: int) -> str:
    return f"""<canvas></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl"), program = gl.createProgram();
for (const [stage, source] of [[gl.VERTEX_SHADER, "{VERTEX}"], [gl.FRAGMENT_SHADER, "{FRAGMENT}"]]) {{
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, source); gl.compileShader(shader); gl.attachShader(program, shader);
}}
gl.linkProgram(program); gl.useProgram(program);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer()); gl.bufferData(gl.ARRAY_BUFFER, new Float32Array({CORNERS}), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0); gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
const turn = gl.getUniformLocation(program, "turn");
for (let i = 0; i < {draws}; i++) {{ gl.uniform1f(turn, i * 0.37); gl.drawArrays(gl.TRIANGLES, 0, 3); }}
</script>"""


def model_of_vertices(vertices: int) -> str:
    """A wavy sheet, as OBJ."""
    side = math.isqrt(vertices)
    points = (f"v {x} {y} {math.sin(x * 9 / side) * side / 9:.3f}\n" for y in range(side) for x in range(side))
    corners = (y * side + x + 1 for y in range(side - 1) for x in range(side - 1))
    return "".join(points) + "".join(f"f {i} {i + 1} {i + side + 1} {i + side}\n" for i in corners)
