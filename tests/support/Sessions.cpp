#include "Sessions.h"

namespace shaderscope::test {

Blob blobOf(DataType type, const Numbers& numbers)
{
    return Blob(packElements(type, numbers).value());
}

QString es3Vertex(const QString& code)
{
    return "#version 300 es\n" + code;
}

QString es3Fragment(const QString& code)
{
    return "#version 300 es\nprecision highp float; precision highp int; out vec4 color;\n" + code;
}

Session coveredBy(const QString& fragmentShader)
{
    const QString head =
        fragmentShader.startsWith("#version 3") ? fragmentShader.section('\n', 0, 0) + "\nin" : "attribute";
    return {.canvas = {.width = 16, .height = 16, .antialias = false},
            .buffers = {{"corners", DataType::Float, blobOf(DataType::Float, {-1, -1, 3, -1, -1, 3})}},
            .vertexArrays = {{"array", {{.name = "position", .buffer = "corners", .size = 2}}}},
            .programs = {{"program",
                          Dialect::WebGl,
                          {head + " vec4 position; void main() { gl_Position = position; }"},
                          {fragmentShader}}},
            .steps = {Draw{.name = "draw", .program = "program", .vertexArray = "array", .count = 3}}};
}

Draw& firstDraw(Session& session)
{
    return std::get<Draw>(
        *std::ranges::find_if(session.steps, [](const Step& step) { return std::holds_alternative<Draw>(step); }));
}

Attribute& firstAttribute(Session& session)
{
    return session.vertexArrays[0].attributes[0];
}

QByteArray flatShader(const QByteArray& rgb)
{
    return "void main() {\n  gl_FragColor = vec4(" + rgb + ", 1.0);\n}\n";
}

} // namespace shaderscope::test
