#include "HelpText.h"

namespace shaderscope {
namespace {

constexpr qsizetype mostHelpLines = 6;

QString helpOf(const QStringList& code, const QString& prose)
{
    return fill("<code>%1</code>%2", code.mid(0, mostHelpLines).join("<br>"),
                prose.isEmpty() ? QString() : "<p style='margin-top:4px'>" + prose.toHtmlEscaped() + "</p>");
}

QStringList valuesOf(const QString& name, const Scene& scene, const QString& program, const FrameInputs& inputs)
{
    constexpr qsizetype mostNumbers = 16;
    QStringList lines;
    for (const PlanStep& step : scene.plan->steps) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        for (const BoundUniform& bound :
             valid && valid->draw.program == program ? valid->uniforms : QList<BoundUniform>()) {
            const glsl::Variable& uniform = valid->program->uniforms[bound.index];
            if (uniform.name.section('.', 0, 0).section('[', 0, 0) != name || lines.size() >= mostHelpLines)
                continue;
            const QSize target = scene.plan->targets.value(valid->draw.target).size;
            const Numbers values =
                evaluate(bound.source, uniform.shape(), scene.plan->camera, inputs.drawingTo(target));
            lines.append(fill("%1: %2 = <b>%3%4</b>", valid->draw.name.toHtmlEscaped(), uniform.name,
                              shortText(values.mid(0, mostNumbers)), values.size() > mostNumbers ? " …" : ""));
        }
    }
    return lines;
}

} // namespace

QString richTextOf(const assist::CallHelp& call)
{
    QStringList lines;
    for (const assist::CallHelp::Overload& overload : call.overloads) {
        QStringList parameters;
        for (const QString& parameter : overload.parameters)
            parameters.append(
                fill(parameters.size() == call.argument ? "<b><u>%1</u></b>" : "%1", parameter.toHtmlEscaped()));
        lines.append(fill("%1(%2)", overload.head.toHtmlEscaped(), parameters.join(", ")));
    }
    return helpOf(lines, call.description);
}

QString richTextOf(const assist::Description& description, const Scene* scene, const QString& program,
                   const FrameInputs& inputs)
{
    QStringList lines;
    for (const QString& declaration : description.declarations)
        lines.append(declaration.toHtmlEscaped());
    if (scene && !description.uniform.isEmpty())
        lines += valuesOf(description.uniform, *scene, program, inputs);
    return helpOf(lines, description.text);
}

} // namespace shaderscope
