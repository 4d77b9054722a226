#include "FrameViews.h"

#include "BadNumbers.h"
#include "Probing.h"
#include "Translator.h"
#include "Variants.h"

#include <QRegularExpression>

namespace shaderscope {
namespace {

using ViewKind = FrameView::Kind;
/// Is called once for each program, with the first draw of it.
using Reshading = std::function<ValidDraw(const ValidDraw&)>;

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

ValidDraw showingNothing(const ValidDraw& valid)
{
    return showing(valid, QString::number(untouched, 'f', 4));
}

/// Four numbers for each pixel. `second` takes the shaders' second output.
Result<QList<float>> valuesOf(const Subject& subject, const FrameView& view, const Reshading& reshade, int part,
                              const gl::Picture* second = nullptr)
{
    const bool counts = view.kind == ViewKind::Overdraw;
    const Rgba empty = counts ? Rgba{} : Rgba{untouched, untouched, untouched, untouched};
    Plan plan = subject.plan();
    plan.canvas.antialias = false;
    QHash<const glsl::LinkedProgram*, ProgramPtr> programs;
    for (PlanStep& step : plan.steps) {
        if (auto* clear = std::get_if<ValidClear>(&step)) {
            clear->clear.color = clear->clear.color && !counts ? std::optional(empty) : std::nullopt;
            clear->clear.colorMask = Clear().colorMask;
            continue;
        }
        auto& valid = std::get<ValidDraw>(step);
        ProgramPtr& program = programs[valid.program.get()];
        valid.program = program = program ? program : reshade(valid).program;
        valid.runtime.turn = view.probe.turn;
        valid.runtime.part = part;
        valid.output = 0;
        Draw& draw = valid.draw;
        draw.colorMask = Draw().colorMask;
        draw.blend = {counts, {BlendEquation::Add, BlendFactor::One, BlendFactor::One}};
        draw.cull.enabled &= view.kind != ViewKind::Facing;
        draw.depth.enabled &= !counts;
        draw.stencil.enabled &= !counts;
    }
    gl::Pass pass = subject.lab.begin(plan, subject.inputs, gl::Precision::Floats);
    if (second)
        pass.surface().addSecondOutput(*second);
    pass.run(QList<PlanStep>{ValidClear{-1, {.color = empty}}} + plan.steps);
    if (const Findings& refusals = subject.lab.report().findings; !refusals.isEmpty())
        return failure(refusals.first().message);
    QList<float> values = pass.picture().readFloats({{}, subject.inputs.size});
    for (qsizetype i = 3; counts && i < values.size(); i += 4)
        values[i] = values[i] == 0 ? untouched : values[i];
    return values;
}

Result<Viewed> probeView(const Subject& subject, const FrameView& view)
{
    const Probe& probe = view.probe;
    const ShaderRef owner = ownerOf(subject.scene, probe.shader, subject.inputs.shown);
    const Result<glsl::ProbedShader> shader = formOf(subject.scene, owner).and_then([&](const auto& form) {
        return glsl::probed(*form, probe.shader.include, shaderAt(subject.scene.session, probe.shader)->source,
                            probe.offset);
    });
    if (!shader)
        return failure(shader.error());
    const auto reshade = [&](const ValidDraw& valid) {
        if (valid.draw.program != owner.program)
            return showingNothing(valid);
        const ValidDraw probing = shadedBy(valid, shader->code, owner.stage);
        return owner.stage == Stage::Fragment
                   ? probing
                   : shadedBy(probing, "#version 330 core\nin vec4 webgl_shown;\nin float "
                                       "webgl_fourth;\nlayout(location = 0) out vec4 shown;\nlayout(location = 1) out "
                                       "float fourth;\nvoid main() { shown = webgl_shown; fourth = webgl_fourth; }");
    };
    const int part = std::clamp(probe.part, 0, int(shader->parts.size()) - 1);
    const int components = shader->parts[part].size;
    gl::Picture second;
    if (components == 4)
        second.allocate(subject.inputs.size, TextureFormat::R32f, false);
    Result<QList<float>> values = valuesOf(subject, view, reshade, part, second.texture() ? &second : nullptr);
    if (!values)
        return failure(values.error());
    const QList<float> fourth = second.texture() ? second.readFloats({{}, second.size()}, true) : QList<float>();
    Viewed viewed{{}, shader->name, shader->typeName, shader->line};
    for (qsizetype i = 3; i < values->size(); i += 4) {
        const int hits = qRound(std::max(values->at(i), 0.0F));
        viewed.turns = std::max(viewed.turns, hits);
        (*values)[i] = hits <= std::max(probe.turn, 0) ? untouched : fourth.value(i / 4);
        if (shader->component > 0)
            (*values)[i - 3] = values->at(i - 3 + shader->component);
    }
    for (const glsl::ValuePart& each : shader->parts)
        viewed.parts.append(each.suffix);
    viewed.image = pictured(subject.inputs.size, shader->component < 0 ? components : 1, std::move(*values));
    return viewed;
}

Viewed badView(const Subject& subject)
{
    const QImage marks = badPixelsOf(subject).mirrored();
    const QImage colors = subject.paint().mirrored();
    QList<float> values(colors.sizeInBytes());
    for (qsizetype i = 0; i < values.size(); ++i)
        values[i] = i % 4 < 3 && marks.constBits()[i] ? std::numeric_limits<float>::quiet_NaN()
                                                      : float(colors.constBits()[i]) / 255;
    return {pictured(subject.inputs.size, 3, std::move(values), std::pair(0.0, 2.5))};
}

} // namespace

QList<glsl::Variable> viewableVaryings(const glsl::LinkedProgram& program)
{
    QList<glsl::Variable> parts;
    for (const glsl::Variable& varying : program.varyings) {
        for (int i = 0; varying.active && i < varying.shape().elements * varying.columns; ++i) {
            glsl::Variable& part = parts.emplaceBack(varying);
            part.name += varying.suffixOf(i);
        }
    }
    return parts;
}

ShaderRef ownerOf(const Scene& scene, const ShaderRef& file, const Output& shown)
{
    const QList<ShaderRef> users = scene.usersOf(file);
    const auto drawn = std::ranges::find_if(
        users, [&](const ShaderRef& user) { return scene.outputOfProgram(user.program, shown) == shown; });
    return drawn != users.end() ? *drawn : users.value(0, file);
}

Result<Viewed> viewOf(const Subject& subject, const FrameView& view)
{
    if (view.kind == ViewKind::Probe || view.kind == ViewKind::Bad)
        return view.kind == ViewKind::Bad ? badView(subject) : probeView(subject, view);
    int components = 1;
    const auto reshade = [&](const ValidDraw& valid) {
        switch (view.kind) {
        case ViewKind::Depth:
            return showing(valid,
                           valid.program->fragmentCode.contains("gl_FragDepth") ? "gl_FragDepth" : "gl_FragCoord.z");
        case ViewKind::Overdraw: return showing(valid, "1");
        case ViewKind::Facing: return showing(valid, "gl_FrontFacing");
        case ViewKind::Cost: {
            const Result<QByteArray> code = formOf(subject.scene, {valid.draw.program}).and_then([](const auto& form) {
                return glsl::countingTurns(*form);
            });
            return code ? shadedBy(valid, *code) : showingNothing(valid);
        }
        default: break;
        }
        const QList<glsl::Variable> varyings = viewableVaryings(*valid.program);
        const glsl::Variable* varying = named(varyings, view.varying);
        components = std::max(components, varying ? varying->rows : 1);
        return varying
                   ? showing(valid,
                             QString::fromLatin1(glsl::driverName(varying->name)) +
                                 QString(", 0").repeated(4 - varying->rows),
                             [&](const QString& code) {
                                 return declarationOf(*varying, QString::fromLatin1(valid.program->vertexCode), code);
                             })
                   : showingNothing(valid);
    };
    return valuesOf(subject, view, reshade, -1).map([&](QList<float>&& values) {
        return Viewed{pictured(subject.inputs.size, components, std::move(values),
                               view.kind == ViewKind::Facing ? std::optional(std::pair(0.0, 1.0)) : std::nullopt)};
    });
}

} // namespace shaderscope
