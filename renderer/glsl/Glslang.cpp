#include "Glslang.h"

#include "Limits.h"
#include "Reflection.h"
#include "Rewriter.h"
#include "TreeRules.h"

#include <QRegularExpression>

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

namespace shaderscope::glsl {
namespace {

struct Limit {
    QStringView name;
    int TBuiltInResource::*member;
    int value;
};

constexpr Limit limitTable[] = {
    {u"gl_MaxVertexAttribs", &TBuiltInResource::maxVertexAttribs, limits::attributes},
    {u"gl_MaxDrawBuffers", &TBuiltInResource::maxDrawBuffers, limits::drawBuffers},
    {u"gl_MaxVertexUniformVectors", &TBuiltInResource::maxVertexUniformVectors, 1024},
    {u"gl_MaxFragmentUniformVectors", &TBuiltInResource::maxFragmentUniformVectors, 1024},
    {u"gl_MaxVaryingVectors", &TBuiltInResource::maxVaryingVectors, 31},
    {u"gl_MaxVertexOutputVectors", &TBuiltInResource::maxVertexOutputVectors, 31},
    {u"gl_MaxFragmentInputVectors", &TBuiltInResource::maxFragmentInputVectors, 31},
    {u"gl_MaxTextureImageUnits", &TBuiltInResource::maxTextureImageUnits, 16},
    {u"gl_MaxVertexTextureImageUnits", &TBuiltInResource::maxVertexTextureImageUnits, 16},
    {u"gl_MaxCombinedTextureImageUnits", &TBuiltInResource::maxCombinedTextureImageUnits, limits::textureUnits},
    {u"gl_MinProgramTexelOffset", &TBuiltInResource::minProgramTexelOffset, -8},
    {u"gl_MaxProgramTexelOffset", &TBuiltInResource::maxProgramTexelOffset, 7},
};

TBuiltInResource resourcesFor(Version version)
{
    TBuiltInResource resources = *GetDefaultResources();
    for (const Limit& limit : limitTable)
        resources.*limit.member = limit.value;
    if (version == Version::Es100)
        resources.limits = {}; // Appendix A of the specification, which WebGL enforces.
    return resources;
}

/// A glslang shader with the text that it points into.
class Parser {
public:
    explicit Parser(const Unit& unit)
        : m_unit(unit), m_text(m_unit.text.constData()), m_length(int(m_unit.text.size())),
          m_resources(resourcesFor(unit.version)), m_shader(started(unit.stage))
    {
        m_shader.setStringsWithLengths(&m_text, &m_length, 1);
        m_shader.setPreamble(m_unit.preamble.constData());
    }

    glslang::TShader& shader() { return m_shader; }
    bool parse(EShMessages messages)
    {
        return m_shader.parse(&m_resources, number(), profile(), isDesktop(), false, messages);
    }

    bool preprocess(std::string& output)
    {
        glslang::TShader::ForbidIncluder includer;
        return m_shader.preprocess(&m_resources, number(), profile(), isDesktop(), false, EShMsgDefault, &output,
                                   includer);
    }

private:
    /// Desktop shaders are all read as 3.30, whatever their first line says.
    bool isDesktop() const { return m_unit.version == Version::Desktop330; }
    int number() const { return isDesktop() ? 330 : 100; }
    EProfile profile() const { return isDesktop() ? ECoreProfile : EEsProfile; }

    static EShLanguage started(Stage stage)
    {
        [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
        return stage == Stage::Vertex ? EShLangVertex : EShLangFragment;
    }

    Unit m_unit;
    const char* m_text;
    int m_length;
    TBuiltInResource m_resources;
    glslang::TShader m_shader;
};

QList<Message> errorsIn(const char* log)
{
    static const QRegularExpression located(R"(^ERROR: -?\d+:(-?\d+): '(.*?)' :(.*)$)");
    static const QRegularExpression unlocated(R"(^ERROR: (?:Linking \w+ stage: )?(\D.*)$)");
    QList<Message> errors;
    for (const QString& line : withoutUserPrefix(QString::fromLatin1(log)).split('\n')) {
        if (const auto match = located.match(line); match.hasMatch()) {
            if (!match.captured(3).contains("compilation terminated"))
                errors.append({match.captured(1).toInt(), match.captured(2), match.captured(3).simplified()});
        } else if (const auto general = unlocated.match(line); general.hasMatch()) {
            errors.append({0, {}, general.captured(1)});
        } else if (line.startsWith("    ") && !errors.isEmpty() && errors.last().line == 0) {
            // The function that a link error is about, as "name(arguments".
            errors.last().token = line.trimmed().section('(', 0, 0);
        }
    }
    if (errors.isEmpty())
        errors.append({0, {}, QString::fromLatin1(log).simplified()});
    return errors;
}

} // namespace

Verdict check(const Unit& unit)
{
    Parser parser({unit.stage, unit.version, unit.text, unit.preamble + unit.checkOnly});
    if (!parser.parse(EShMessages(EShMsgCascadingErrors | EShMsgSuppressWarnings)))
        return {errorsIn(parser.shader().getInfoLog()), {}};
    if (const QList<Message> errors = treeErrors(*parser.shader().getIntermediate(), unit.version); !errors.isEmpty())
        return {errors, {}};
    const Result<Interface> interface = reflect(*parser.shader().getIntermediate());
    if (!interface)
        return {{{0, {}, interface.error()}}, {}};
    glslang::TProgram program;
    program.addShader(&parser.shader());
    if (!program.link(EShMsgSuppressWarnings))
        return {errorsIn(program.getInfoLog()), {}};
    return {{}, *interface};
}

Result<QString> preprocess(const Unit& unit)
{
    Parser parser(unit);
    std::string output;
    if (!parser.preprocess(output))
        return failure(errorsIn(parser.shader().getInfoLog()).first().text);
    return QString::fromLatin1(output.data(), qsizetype(output.size()));
}

Result<Spirv> toSpirv(Stage stage, const QString& source)
{
    Parser parser({stage, Version::Desktop330, source.toLatin1(), {}});
    glslang::TShader& shader = parser.shader();
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), glslang::EShClientOpenGL, 100);
    shader.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    // These only waive the rule that every variable has a location: the driver links by name.
    shader.setAutoMapLocations(true);
    shader.setAutoMapBindings(true);

    const auto refusal = [](const char* log) {
        const Message first = errorsIn(log).first();
        return failure(first.token + ": " + first.text);
    };
    const auto messages = EShMessages(EShMsgSpvRules | EShMsgSuppressWarnings);
    if (!parser.parse(messages))
        return refusal(shader.getInfoLog());
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(messages))
        return refusal(program.getInfoLog());
    Spirv spirv;
    glslang::SpvOptions options;
    options.generateDebugInfo = true;
    glslang::GlslangToSpv(*program.getIntermediate(shader.getStage()), spirv, &options);
    return spirv;
}

std::optional<int> builtInConstant(QStringView name)
{
    const auto* limit = std::ranges::find(limitTable, name, &Limit::name);
    return limit == std::end(limitTable) ? std::nullopt : std::optional(limit->value);
}

} // namespace shaderscope::glsl
