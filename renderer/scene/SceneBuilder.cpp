#include "SceneBuilder.h"

#include "DrawFixes.h"
#include "Lints.h"
#include "ShaderFixes.h"

namespace shaderscope {
namespace {

constexpr long buildsThatKeepShaders = 32; // So that undo finds them.
constexpr qsizetype mostFixes = 20;        // Each is tried on a copy of the session.

} // namespace

const glsl::CompiledShader& SceneBuilder::compiled(const QString& source, Stage stage, Dialect dialect)
{
    return m_shaders.get({stage, dialect, source}, [&] { return glsl::compile(source, stage, dialect); });
}

ProgramPtr SceneBuilder::linked(const Program& program, Scene& scene)
{
    Findings& findings = scene.findings;
    const glsl::CompiledShader& fragment = compiled(program.fragment.source, Stage::Fragment, program.dialect);
    const QString vertexSource = program.has(Stage::Vertex) ? program.vertex.source : glsl::vertexShaderFor(fragment);
    scene.vertexSources.insert(program.name, vertexSource);
    const glsl::CompiledShader& vertex = compiled(vertexSource, Stage::Vertex, program.dialect);
    for (const glsl::CompiledShader* shader : {&vertex, &fragment}) {
        for (Finding error : shader->errors + shader->notes) {
            error.shader = ShaderRef{program.name, shader->stage};
            findings.append(error);
        }
    }
    if (!vertex.errors.isEmpty() || !fragment.errors.isEmpty())
        return {};
    auto result = glsl::link(vertex, fragment, program.name);
    if (!result) {
        findings += result.error();
        return {};
    }
    Findings unused = unusedInputs(*result, fragment, program.name);
    for (const Finding& note : program.has(Stage::Vertex) ? unusedInputs(*result, vertex, program.name) : Findings()) {
        if (std::ranges::count(unused, note.message, &Finding::message) == 0)
            findings.append(note);
    }
    findings += unused;
    scene.forms.insert(program.name, {vertex.form, fragment.form});
    const ProgramPtr last = m_lastGood.value(program.name);
    return last && *last == *result ? last : ProgramPtr(std::move(*result));
}

Resources SceneBuilder::resourcesOf(const Session& session)
{
    Resources resources{session.canvas};
    for (const Buffer& buffer : session.buffers)
        resources.buffers.insert(buffer.name, buffer.data);
    resources.vertexArrays = session.vertexArrays;
    for (int index = 0; index < session.vertexArrays.size(); ++index)
        resources.arrayIndices.insert(session.vertexArrays[index].name, index);
    for (const Texture& texture : session.textures) {
        Texture content = texture;
        content.sampler = {};
        auto& cached = m_textures.get(texture.name, [] { return std::nullopt; });
        if (!cached || cached->content != content) {
            const auto share = [](Texels&& texels) { return std::make_shared<const Texels>(std::move(texels)); };
            cached = CachedTexture{content, decodeTexels(content).map(share)};
        }
        resources.textures.insert(texture.name,
                                  {int(&texture - session.textures.constData()), texture.sampler, cached->texels});
    }
    return resources;
}

ScenePtr SceneBuilder::build(const Session& session)
{
    Scene scene{session};
    QSet<QString> broken;
    for (const Program& program : session.programs) {
        ProgramPtr current = linked(program, scene);
        if (!current) {
            broken.insert(program.name);
            current = m_lastGood.value(program.name);
        }
        if (current)
            scene.programs.insert(program.name, current);
    }
    m_lastGood = scene.programs;

    const Resources& resources = scene.resources = resourcesOf(session);
    Plan plan{session.canvas, session.camera};
    for (int index = 0; index < session.steps.size(); ++index) {
        const Step& step = session.steps[index];
        const auto refuse = [&](const char* id, const char* path, const QString& why) {
            scene.findings.append({id, Severity::Error, why, std::nullopt, {}, index, {fieldOfStep(index, path)}});
        };
        if (std::visit([](const auto& any) { return any.hidden; }, step))
            continue;
        const QString target = std::visit([](const auto& any) { return any.target; }, step);
        const Draw* draw = std::get_if<Draw>(&step);
        if (!target.isEmpty()) {
            refuse("target-incomplete", "target",
                   fill(Text::tr("This version of Shaderscope draws only to the canvas, not to the target '%1'."),
                        target));
        } else if (!draw) {
            plan.steps.append(ValidClear{index, std::get<Clear>(step)});
        } else if (const ProgramPtr program = scene.programs.value(draw->program)) {
            scene.stale |= broken.contains(draw->program);
            if (const auto valid = validateDraw(*draw, index, program, resources, m_ranges, scene.findings)) {
                plan.steps.append(*valid);
                scene.findings += lintDraw(*valid);
                for (const BoundUniform& uniform : valid->uniforms)
                    plan.dependsOn.add(uniform.source);
            }
        } else if (!broken.contains(draw->program)) {
            refuse("missing-object", "program", fill(Text::tr("There is no program '%1'."), draw->program));
        }
    }
    scene.findings = gravestFirst(scene.findings);
    for (qsizetype i = 0; i < std::min(scene.findings.size(), mostFixes); ++i) {
        Finding& finding = scene.findings[i];
        const Draw* draw = drawAt(session, finding.step.value_or(-1));
        finding.fix = shaderFixFor(finding, session);
        if (const ProgramPtr program = draw ? scene.programs.value(draw->program) : ProgramPtr();
            program && !finding.fix)
            finding.fix = drawFixFor(finding, session, program, resources, m_ranges);
    }
    if (!m_lastPlan || *m_lastPlan != plan)
        m_lastPlan = Shared<Plan>(std::move(plan));
    scene.plan = m_lastPlan;

    m_shaders.sweep(buildsThatKeepShaders);
    m_textures.sweep();
    m_ranges.sweep();
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace shaderscope
