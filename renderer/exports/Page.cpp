#include "Page.h"

#include "Files.h"
#include "ForBrowser.h"
#include "PageScript.h"
#include "SceneBuilder.h"

namespace shaderscope {
namespace {

Result<ScenePtr> withoutErrors(const Session& session, const QString& pattern)
{
    const ScenePtr scene = SceneBuilder().build(session);
    if (!hasErrors(scene->findings))
        return scene;
    const Finding& first = scene->findings.first();
    return failure(fill(pattern, first.shader
                                     ? defaultFileName(first.file().value_or(ShaderRef())) + ": " + first.message
                                     : first.message));
}

Result<ScenePtr> withDesktopTranslated(const ScenePtr& scene)
{
    const QString pattern = Text::tr("A desktop shader uses what WebGL does not have. %1");
    Session session = scene->session;
    for (Program& program : session.programs) {
        const ProgramPtr linked = scene->programs.value(program.name);
        if (!linked || linked->version != glsl::Version::Desktop330)
            continue;
        for (const Stage stage : stages) {
            const Result<QString> code = glsl::asEs300(*scene->forms[program.name][size_t(stage)]);
            if (!code)
                return failure(fill(pattern, code.error()));
            program.shader(stage).source = *code;
        }
        program.dialect = Dialect::WebGl;
        session.canvas.webgl = 2;
    }
    for (int step = 0; step < session.steps.size(); ++step) { // Their initialisers are gone.
        const ValidDraw* valid = scene->plan->draw(step);
        for (const BoundUniform& bound : valid ? valid->uniforms : QList<BoundUniform>()) {
            if (const glsl::Variable& uniform = valid->program->uniforms[bound.index]; !uniform.initial.isEmpty())
                setUniform(*drawAt(session, step), uniform.name, bound.source);
        }
    }
    return session == scene->session ? scene : withoutErrors(session, pattern);
}

bool fitsWebGl1(const Texture& texture)
{
    using enum TextureFormat;
    const TextureFormat format = texture.format;
    const bool isOld =
        format == Rgba8 || format == Rgb8 || format == Luminance || format == LuminanceAlpha || format == Alpha;
    return isOld && texture.levels == 1 && (texture.kind == TextureKind::Flat || texture.kind == TextureKind::Cube);
}

/// As far as the validator does not tell.
bool fitsWebGl1(const ValidDraw& valid)
{
    const auto isOld = [](const BoundAttribute& attribute) {
        return sizeOf(attribute.pointer.type) <= 2 ? !isFloat(attribute.pointer.type)
                                                   : attribute.pointer.type == DataType::Float;
    };
    const auto isPlain = [](const BoundTexture& bound) {
        return !bound.texels || !bound.texels->mipmaps || bound.sampler.usesMipmaps();
    };
    return !valid.restarts && std::ranges::all_of(valid.attributes, isOld) &&
           std::ranges::all_of(valid.textures, isPlain) &&
           std::ranges::none_of(valid.draw.textures,
                                [](const TextureBinding& binding) { return binding.sampler.has_value(); });
}

Result<ScenePtr> underFittingRules(const ScenePtr& scene)
{
    const auto fits = [](const PlanStep& step) {
        return std::holds_alternative<ValidClear>(step) || fitsWebGl1(std::get<ValidDraw>(step));
    };
    if (scene->session.canvas.webgl == 1)
        return scene;
    Session older = scene->session;
    older.canvas.webgl = 1;
    const bool mayFit =
        std::ranges::all_of(older.textures, [](const Texture& texture) { return fitsWebGl1(texture); }) &&
        std::ranges::all_of(scene->plan->steps, fits);
    if (const ScenePtr tried = mayFit ? SceneBuilder().build(older) : nullptr;
        tried && tried->findings.size() == scene->findings.size())
        return tried;
    for (const ShaderRef& shader : shadersOf(older)) {
        const QString source = scene->sources.value(shader.program)[size_t(shader.stage)];
        const bool isOld = !source.isEmpty() && scene->programs[shader.program]->version == glsl::Version::Es100;
        for (const char* extension : glsl::webGl1Extensions) {
            if (isOld && source.contains(extension))
                return failure(fill(
                    Text::tr(
                        "%1 uses %2, which only WebGL 1 has, and the rest needs WebGL 2. Write it in GLSL ES 3.00."),
                    defaultFileName(shader), extension));
        }
    }
    return scene;
}

QByteArray htmlOf(const ScenePtr& scene)
{
    const Session& session = scene->session;
    const Canvas& canvas = session.canvas;
    const QString script =
        calls::programOf(calls::scriptOf(scene), {canvas.fill ? QSize() : QSize(canvas.width, canvas.height)});
    return fill(decodeText(readFile(":/page/page.html").value()),
                (session.title.isEmpty() ? session.programs.value(0).name : session.title).toHtmlEscaped(),
                canvas.fill ? "width: 100%; height: 100%;" : "max-width: 100%;",
                session.credit.isEmpty() ? QString() : "\n<footer>" + session.credit.toHtmlEscaped() + "</footer>",
                script)
        .toUtf8();
}

} // namespace

QStringList filesTakenIn(const Session& session)
{
    QStringList files = session.takenIn;
    const Session own = withoutPage(session);
    forEachShader(own, [&](const Shader& shader) { files.append(shader.file); });
    for (const Texture& texture : session.textures) {
        for (const Image& image : texture.images)
            files.append(image.file);
    }
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

Result<QByteArray> pageOf(const Session& session)
{
    return withoutErrors(session, Text::tr("It has an error. %1"))
        .and_then(withDesktopTranslated)
        .and_then(underFittingRules)
        .map(htmlOf);
}

} // namespace shaderscope
