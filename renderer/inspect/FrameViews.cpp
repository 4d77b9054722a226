#include "FrameViews.h"

#include "Translator.h"
#include "Variants.h"

#include <QRegularExpression>

namespace shaderscope {
namespace {

/// The fragment shader's side of a varying, taken from the translated vertex shader, with the structs that it needs.
QString declarationOf(const glsl::Variable& varying, const QString& vertexCode, const QString& fragmentCode)
{
    const QRegularExpression line(fill(R"(^(?:layout\(.*\) )?((?:\w+ )*)out (\w+ %1\b.*;)$)",
                                       QString::fromLatin1(glsl::driverName(varying.rootName()))),
                                  QRegularExpression::MultilineOption);
    const QRegularExpressionMatch output = line.match(vertexCode);
    if (fragmentCode.contains("in " + output.captured(2)))
        return {};
    static const QRegularExpression structs(R"(^struct \w+\s*\{[^}]*\};)", QRegularExpression::MultilineOption);
    QString text;
    for (const QRegularExpressionMatch& match : structs.globalMatch(vertexCode))
        text += fragmentCode.contains(match.captured()) ? QString() : match.captured() + '\n';
    return text + output.captured(1) + "in " + output.captured(2);
}

ValidDraw showing(const ValidDraw& valid, const FrameView& view, int& components)
{
    // The user's shader still runs where it decides which fragments there are, or how deep. Its outputs become plain
    // variables.
    static const QRegularExpression outputs(R"(^(layout\(.*\) )?out )", QRegularExpression::MultilineOption);
    const bool setsDepth = valid.program->fragmentCode.contains("gl_FragDepth");
    const bool runsOwn = discards(valid) || setsDepth;
    QString code =
        runsOwn ? QString::fromLatin1(valid.program->fragmentCode).remove(outputs).replace("void main()", "void own()")
                : "#version 330 core\n";
    QString value = view.kind == FrameView::Kind::Depth    ? (setsDepth ? "vec4(gl_FragDepth)" : "vec4(gl_FragCoord.z)")
                    : view.kind == FrameView::Kind::Facing ? "vec4(gl_FrontFacing)"
                    : view.kind == FrameView::Kind::Overdraw ? "vec4(1)"
                                                             : fill("vec4(%1)", QString::number(untouched, 'f', 4));
    const QList<glsl::Variable> varyings = viewableVaryings(*valid.program);
    if (const glsl::Variable* varying =
            view.kind == FrameView::Kind::Varying ? named(varyings, view.varying) : nullptr) {
        code += declarationOf(*varying, QString::fromLatin1(valid.program->vertexCode), code);
        value = fill("vec4(%1%2)", QString::fromLatin1(glsl::driverName(varying->name)),
                     QString(", 0").repeated(4 - varying->rows));
        components = std::max(components, varying->rows);
    }
    code +=
        fill("\nlayout(location = 0) out vec4 shown;\nvoid main() { %1shown = %2; }", runsOwn ? "own(); " : "", value);
    return shadedBy(valid, code.toLatin1());
}

} // namespace

QList<glsl::Variable> viewableVaryings(const glsl::LinkedProgram& program)
{
    QList<glsl::Variable> parts;
    for (const glsl::Variable& varying : program.varyings) {
        for (int i = 0; varying.active && i < varying.shape().elements * varying.columns; ++i) {
            glsl::Variable& part = parts.emplaceBack(varying);
            part.name += (varying.arraySize ? fill("[%1]", i / varying.columns) : QString()) +
                         (varying.columns > 1 ? fill("[%1]", i % varying.columns) : QString());
        }
    }
    return parts;
}

Result<ValueImage> viewOf(const Subject& subject, const FrameView& view)
{
    const bool counts = view.kind == FrameView::Kind::Overdraw;
    const Rgba empty = counts ? Rgba{} : Rgba{untouched, untouched, untouched, untouched};
    Plan plan = subject.plan();
    plan.canvas.antialias = false;
    int components = 1;
    QHash<const glsl::LinkedProgram*, ProgramPtr> programs;
    for (PlanStep& step : plan.steps) {
        if (auto* clear = std::get_if<ValidClear>(&step)) {
            clear->clear.color = clear->clear.color && !counts ? std::optional(empty) : std::nullopt;
            clear->clear.colorMask = Clear().colorMask;
            continue;
        }
        auto& valid = std::get<ValidDraw>(step);
        ProgramPtr& program = programs[valid.program.get()];
        valid.program = program = program ? program : showing(valid, view, components).program;
        Draw& draw = valid.draw;
        draw.colorMask = Draw().colorMask;
        draw.blend = {counts, {BlendEquation::Add, BlendFactor::One, BlendFactor::One}};
        draw.cull.enabled &= view.kind != FrameView::Kind::Facing;
        draw.depth.enabled &= !counts;
        draw.stencil.enabled &= !counts;
    }
    gl::Pass pass = subject.lab.begin(plan, subject.inputs, gl::Precision::Floats);
    pass.run(QList<PlanStep>{ValidClear{-1, {.color = empty}}} + plan.steps);
    if (const Findings& refusals = subject.lab.report().findings; !refusals.isEmpty())
        return failure(refusals.first().message);
    QList<float> values = pass.picture().readFloats({{}, subject.inputs.size});
    for (qsizetype i = 3; counts && i < values.size(); i += 4)
        values[i] = values[i] == 0 ? untouched : values[i];
    return pictured(subject.inputs.size, components, std::move(values),
                    view.kind == FrameView::Kind::Facing ? std::optional(std::pair(0.0, 1.0)) : std::nullopt);
}

} // namespace shaderscope
