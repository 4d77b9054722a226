#include "Variants.h"

namespace shaderscope {

ValidDraw untested(ValidDraw valid)
{
    Draw& draw = valid.draw;
    draw.scissor.reset();
    draw.depth.func = Comparison::Always;
    draw.depth.enabled = draw.depth.mask = true;
    draw.stencil = {};
    draw.blend = {};
    draw.colorMask = Draw().colorMask;
    return valid;
}

ValidDraw shadedBy(ValidDraw valid, const QByteArray& code, Stage stage)
{
    glsl::LinkedProgram program = *valid.program;
    (stage == Stage::Vertex ? program.vertexCode : program.fragmentCode) = code;
    if (!code.contains("webgl_Report"))
        program.guardedLoops[size_t(stage)].clear();
    valid.output = stage == Stage::Fragment ? 0 : valid.output;
    program.fragmentLoops &= program.fragmentCode.contains("webgl_own");
    valid.program = ProgramPtr(program);
    return valid;
}

ValidDraw withoutGuards(ValidDraw valid)
{
    glsl::LinkedProgram program = *valid.program;
    program.guardedLoops = {};
    // A guard would report to the storage buffer that is bound for another purpose.
    for (QByteArray* code : {&program.vertexCode, &program.fragmentCode})
        code->replace("#ifdef GL_ARB_shader_storage_buffer_object", "#if 0");
    valid.program = ProgramPtr(program);
    return valid;
}

ValidDraw showing(const ValidDraw& valid, const QString& value,
                  const std::function<QString(const QString& code)>& declarations)
{
    const bool runsOwn = valid.program->discards || valid.program->fragmentCode.contains("gl_FragDepth");
    QString code = runsOwn ? glsl::withoutOutputs(QString::fromLatin1(valid.program->fragmentCode))
                                 .replace("void main()", "void own()")
                           : "#version 330 core\n";
    code += declarations ? declarations(code) : QString();
    code += fill("\nlayout(location = 0) out vec4 shown;\nvoid main() { %1shown = vec4(%2); }",
                 runsOwn ? "own(); " : "", value);
    return shadedBy(valid, code.toLatin1());
}

ValidDraw onlyVertices(ValidDraw valid, const Numbers& vertices, int instance)
{
    valid.indices = Blob(packElements(DataType::UnsignedInt, vertices).value());
    valid.restarts = false;
    valid.firstInstance = instance;
    Draw& draw = valid.draw;
    draw.mode = std::array{Mode::Points, Mode::Lines, Mode::Triangles}[vertices.size() - 1];
    draw.indexType = IndexType::UnsignedInt;
    draw.count = int(vertices.size());
    draw.offset = 0;
    draw.instances = 1;
    return valid;
}

ValidDraw silhouetteOf(const ValidDraw& valid)
{
    return shadedBy(
        untested(valid),
        "#version 330 core\nout vec4 color;\nvoid main() { color = vec4(1, 1, 1, gl_FrontFacing ? 1.0 : 0.5); }");
}

} // namespace shaderscope
