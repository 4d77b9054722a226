#include "ShaderFixes.h"

#include "Assembly.h"

#include "Language.h"
#include "Lookalikes.h"

namespace shaderscope {
namespace {

struct Rewrite {
    QString description;
    qsizetype offset = 0;
    qsizetype length = 0;
    QString text;
};

Rewrite replacing(const glsl::Token& token, const QString& text)
{
    return {fill(Text::tr("Write %1 for %2"), text, token.text.toString()), token.offset, token.text.size(), text};
}

bool isDecimalInteger(const glsl::Token& token)
{
    return token.kind == glsl::TokenKind::Number && QString::number(token.text.toInt()) == token.text;
}

std::optional<Rewrite> compileRewrite(const Finding& finding, Stage stage, std::optional<glsl::Version> version,
                                      const QString& source)
{
    const QList<glsl::Token> tokens = glsl::scan(source);
    const qsizetype at =
        std::ranges::find(tokens, SourcePlace{finding.place.line, finding.place.column, finding.place.length},
                          &glsl::Token::place) -
        tokens.begin();
    const glsl::Token token = tokens.value(at);
    const glsl::VersionDirective directive = glsl::findVersion(tokens);
    if (std::ranges::any_of(tokens,
                            [&](const glsl::Token& t) { return t.line == finding.place.line && glsl::plainFormOf(t); }))
        return Rewrite{Text::tr("Replace the look-alike characters"), 0, source.size(),
                       glsl::withoutLookalikes(source)};
    if (finding.message.contains("default precision")) {
        const auto code = std::ranges::find_if(
            tokens, [](const glsl::Token& t) { return !t.inDirective && t.kind != glsl::TokenKind::Comment; });
        const QString line = "precision highp float;";
        if (code != tokens.end() && !finding.message.contains("sampler"))
            return Rewrite{fill(Text::tr("Add \"%1\""), line), code->offset, 0, line + "\n\n"};
    }
    if (directive.version && directive.place.line > 1 && finding.place == directive.place) {
        const QString line = source.section('\n', directive.place.line - 1, directive.place.line - 1) + '\n';
        const QString above = source.section('\n', 0, directive.place.line - 2) + '\n';
        return Rewrite{Text::tr("Move #version to the first line"), 0, above.size() + line.size(),
                       line.trimmed() + '\n' + (above.trimmed().isEmpty() ? QString() : above)};
    }
    if (version != glsl::Version::Es100) {
        if (token.is(u"texture2D") || token.is(u"textureCube"))
            return replacing(token, "texture");
        if (token.is(u"attribute") || token.is(u"varying"))
            return replacing(token, token.is(u"varying") && stage == Stage::Vertex ? "out" : "in");
    }
    if (finding.message.contains("'int'") &&
        (finding.message.contains("'float'") || finding.message.contains("'vec"))) {
        for (const glsl::Token& operand : {tokens.value(at + 1), tokens.value(at - 1)}) {
            if (isDecimalInteger(operand) && token.kind == glsl::TokenKind::Punctuation)
                return replacing(operand, operand.text.toString() + ".0");
        }
    }
    return std::nullopt;
}

std::optional<Rewrite> pointSizeRewrite(const QString& source)
{
    const QList<glsl::Token> tokens = glsl::scan(source);
    const auto main = std::ranges::find_if(tokens, [](const glsl::Token& token) { return token.is(u"main"); });
    const auto brace =
        std::find_if(main, tokens.end(), [](const glsl::Token& token) { return token.is(u"{") || token.is(u";"); });
    if (brace == tokens.end() || !brace->is(u"{"))
        return std::nullopt;
    return Rewrite{Text::tr("Set gl_PointSize to 8"), brace->end(), 0, "\n  gl_PointSize = 8.0;"};
}

} // namespace

std::optional<Fix> shaderFixFor(const Finding& finding, const Session& session)
{
    const Draw* draw = finding.id == "point-size-unset" ? drawAt(session, finding.step.value_or(-1)) : nullptr;
    const ShaderRef ref = draw ? ShaderRef{draw->program, Stage::Vertex} : finding.shader.value_or(ShaderRef());
    const int index = indexNamed(session.programs, ref.program);
    if (index < 0 || (!draw && finding.id != "compile") || !session.programs[index].has(ref.stage))
        return std::nullopt;
    const QString& include = finding.place.include;
    const QString source = shaderAt(session, ref.within(include))->source;
    const auto version = glsl::findVersion(glsl::scan(glsl::assemble(session, ref).text)).version;
    const std::optional<Rewrite> rewrite =
        draw ? pointSizeRewrite(source) : compileRewrite(finding, ref.stage, version, source);
    if (!rewrite)
        return std::nullopt;
    const FieldRef field =
        include.isEmpty() ? FieldRef{{ObjectKind::Programs, index}, ref.stage == Stage::Vertex ? "vertex" : "fragment"}
                          : FieldRef{{}, fill("includes.%1.code", indexNamed(session.includes, include))};
    return makeFix(session, rewrite->description,
                   {{field, QString(source).replace(rewrite->offset, rewrite->length, rewrite->text)}});
}

} // namespace shaderscope
