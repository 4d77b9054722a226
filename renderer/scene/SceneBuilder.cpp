#include "SceneBuilder.h"

#include "DrawFixes.h"
#include "Limits.h"
#include "Lints.h"
#include "NamedSamplers.h"
#include "Passes.h"
#include "ShaderFixes.h"
#include "TargetValidator.h"

namespace shaderscope {
namespace {

constexpr long buildsThatKeepShaders = 32;        // So that undo finds them.
constexpr qsizetype mostKeptCharacters = 4 << 20; // Of those shaders together.
constexpr qsizetype mostFixes = 20;               // Each is tried on a copy of the session.

} // namespace

const glsl::CompiledShader& SceneBuilder::compiled(const glsl::Assembly& assembly, Stage stage, Dialect dialect)
{
    const auto compile = [&] { return std::pair(assembly, glsl::compile(assembly, stage, dialect)); };
    auto& cached = m_shaders.get({stage, dialect, assembly.text}, compile);
    if (cached.first != assembly) // The same text from other files.
        cached = compile();
    return cached.second;
}

ProgramPtr SceneBuilder::linked(const Program& program, Scene& scene)
{
    Findings& findings = scene.findings;
    const glsl::Assembly fragmentText = glsl::assemble(scene.session, {program.name, Stage::Fragment});
    const glsl::CompiledShader& fragment = compiled(fragmentText, Stage::Fragment, program.dialect);
    const glsl::Assembly vertexText = program.has(Stage::Vertex)
                                          ? glsl::assemble(scene.session, {program.name, Stage::Vertex})
                                          : glsl::Assembly{glsl::vertexShaderFor(fragment)};
    const glsl::CompiledShader& vertex = compiled(vertexText, Stage::Vertex, program.dialect);
    scene.sources.insert(program.name, {vertexText.text, fragmentText.text});
    for (const glsl::CompiledShader* shader : {&vertex, &fragment}) {
        for (Finding error : shader->errors + shader->notes) {
            error.shader = ShaderRef{program.name, shader->stage};
            const auto isSame = [&](const Finding& other) {
                return other.place == error.place && other.message == error.message;
            };
            if (error.place.include.isEmpty() ||
                std::ranges::none_of(findings, isSame)) // Once for all that include it.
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
    qint64 bytes = 0;
    for (const Texture& texture : session.textures) {
        const int index = int(&texture - session.textures.constData());
        if (constexpr qint64 most = 2 * limits::textureBytes; bytes >= most) {
            resources.textures.insert(
                texture.name,
                {index, texture.sampler,
                 failure(fill(Text::tr("The textures before it take up the limit of %1 MiB."), most >> 20)),
                 std::nullopt, true});
            continue;
        }
        Texture content = texture;
        content.sampler = {};
        std::optional<LiveTexture> live = livenessOf(session, texture);
        auto& cached = m_textures.get(texture.name, [] { return std::nullopt; });
        if (!cached || cached->content != content || cached->isLive != live.has_value()) {
            const auto share = [](Texels&& texels) { return std::make_shared<const Texels>(std::move(texels)); };
            cached = CachedTexture{content, live.has_value(), (live ? decodeShape : decodeTexels)(content).map(share)};
        }
        if (live)
            live->shape = cached->texels.value_or(nullptr);
        const Texels decoded = cached->texels ? **cached->texels : Texels();
        for (const QByteArray& level : decoded.smaller + QList{decoded.bytes})
            bytes += level.size();
        resources.textures.insert(texture.name,
                                  {index, texture.sampler, cached->texels, cached->texels ? live : std::nullopt,
                                   !cached->texels && isPastLimit(texture)});
    }
    for (const Target& target : session.targets) {
        if (const auto valid = validateTarget(session, target, resources))
            resources.targets.insert(target.name, *valid);
    }
    return resources;
}

Plan SceneBuilder::planOf(Scene& scene, const QSet<QString>& broken)
{
    const Session& session = scene.session;
    Plan plan{session.canvas, session.camera};
    for (int index = 0; index < session.steps.size(); ++index) {
        const Step& step = session.steps[index];
        const Draw* draw = std::get_if<Draw>(&step);
        const Program* source = draw ? named(session.programs, draw->program) : nullptr;
        if (isHidden(step))
            continue;
        if (const std::optional<Finding> refusal = destinationError(session, index, scene.resources)) {
            scene.findings.append(*refusal);
        } else if (!draw) {
            plan.steps.append(ValidClear{index, std::get<Clear>(step)});
        } else if (const ProgramPtr program = scene.programs.value(draw->program)) {
            scene.stale |= broken.contains(draw->program);
            if (auto valid = validateDraw(*draw, index, program, scene.resources, m_ranges, scene.findings)) {
                valid->replacesAll = replacesAll(*valid, source->dialect);
                plan.steps.append(*valid);
                scene.findings += lintDraw(*valid);
                for (const BoundUniform& uniform : std::as_const(valid->uniforms))
                    plan.dependsOn.add(uniform.source);
            }
        } else if (!broken.contains(draw->program)) {
            scene.findings.append(
                {"missing-object",
                 Severity::Error,
                 fill(source ? Text::tr("'%1' is a sound program, which is not run.")
                      : draw->program.isEmpty()
                          ? Text::tr("The draw has no program%1. In a page, call linkProgram and then useProgram.")
                          : Text::tr("There is no program '%1'."),
                      draw->program),
                 {},
                 {},
                 index,
                 {fieldOfStep(index, "program")}});
        }
    }
    addLiveTextures(plan, scene.resources);
    return plan;
}

QHash<QString, ProgramPtr> SceneBuilder::programsOf(const Session& session)
{
    Scene scene{session};
    for (const Program& program : session.programs) {
        if (const ProgramPtr made = program.dialect == Dialect::Sound ? ProgramPtr() : linked(program, scene))
            scene.programs.insert(program.name, made);
    }
    return scene.programs;
}

ScenePtr SceneBuilder::build(const Session& given)
{
    Scene scene{given};
    QSet<QString> broken;
    for (const Program& program : given.programs) {
        if (program.dialect == Dialect::Sound)
            continue;
        ProgramPtr current = linked(program, scene);
        if (!current) {
            broken.insert(program.name);
            current = m_lastGood.value(program.name);
        }
        if (current)
            scene.programs.insert(program.name, current);
    }
    m_lastGood = scene.programs;

    feedSamplersByName(scene.session, scene.programs);
    const Session& session = scene.session;
    const Resources& resources = scene.resources = resourcesOf(session);
    Plan plan = planOf(scene, broken);
    scene.findings = remarksOf(session) + scene.findings + unavailableInputs(session);

    scene.findings = gravestFirst(scene.findings);
    for (qsizetype i = 0; i < std::min(scene.findings.size(), mostFixes); ++i) {
        Finding& finding = scene.findings[i];
        const Draw* draw = drawAt(session, finding.step.value_or(-1));
        // A page's shader is mended in the page, which then also gives it its data.
        finding.fix =
            finding.shader && placedInScript(finding, session) ? std::nullopt : shaderFixFor(finding, session);
        if (const ProgramPtr program = draw ? scene.programs.value(draw->program) : ProgramPtr();
            program && !finding.fix)
            finding.fix = drawFixFor(finding, session, program, resources, m_ranges);
    }
    if (!m_lastPlan || *m_lastPlan != plan)
        m_lastPlan = Shared<Plan>(std::move(plan));
    scene.plan = m_lastPlan;

    qsizetype characters = 0;
    m_shaders.forEachKey([&](const auto& key) { characters += std::get<QString>(key).size(); });
    m_shaders.sweep(characters > mostKeptCharacters ? 1 : buildsThatKeepShaders);
    m_textures.sweep();
    m_ranges.sweep();
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace shaderscope
