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

ValidDraw shadedBy(ValidDraw valid, const QByteArray& fragmentCode)
{
    glsl::LinkedProgram program = *valid.program;
    program.fragmentCode = fragmentCode;
    program.fragmentLoops &= fragmentCode.contains("for (") || fragmentCode.contains("while (");
    valid.program = ProgramPtr(program);
    return valid;
}

ValidDraw silhouetteOf(const ValidDraw& valid)
{
    return shadedBy(
        untested(valid),
        "#version 330 core\nout vec4 color;\nvoid main() { color = vec4(1, 1, 1, gl_FrontFacing ? 1.0 : 0.5); }");
}

bool discards(const ValidDraw& valid)
{
    return valid.program->fragmentCode.contains(" discard;");
}

} // namespace shaderscope
