#include "NewUniform.h"

#include "CodeIndex.h"
#include "Conventions.h"
#include "Refeeding.h"

namespace shaderscope::assist {
namespace {

QList<glsl::Token> codeOf(const QString& source)
{
    QList<glsl::Token> tokens = glsl::scan(source);
    tokens.removeIf([](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    return tokens;
}

qsizetype firstTokenOf(const QList<glsl::Token>& tokens, int offset)
{
    return std::ranges::lower_bound(tokens, offset, {}, &glsl::Token::offset) - tokens.begin();
}

/// Where `const float NAME = literal;` starts, when the literal is all of such a global's value. It may be one of a
/// list.
std::optional<qsizetype> constantAround(const QList<glsl::Token>& tokens, const Tunable& literal)
{
    const qsizetype at = firstTokenOf(tokens, literal.offset);
    const auto count = [&](QStringView brace) {
        return std::ranges::count(tokens.first(at), brace, &glsl::Token::text);
    };
    qsizetype start = at;
    while (start > 0 && !tokens[start].is(u"const") && !tokens[start].is(u";"))
        --start;
    const glsl::Token after = tokens.value(firstTokenOf(tokens, literal.end()));
    const bool fits = tokens.value(start).is(u"const") && tokens.value(start + 1).is(literal.type) &&
                      tokens.value(at - 1).is(u"=") && (after.is(u";") || after.is(u",")) && count(u"{") == count(u"}");
    return fits ? std::optional(start) : std::nullopt;
}

/// With that constant as a uniform, and the rest of its list as it was.
QString withConstantAsUniform(QString source, const QList<glsl::Token>& tokens, qsizetype start, const Tunable& literal)
{
    const qsizetype name = firstTokenOf(tokens, literal.offset) - 2;
    const qsizetype after = firstTokenOf(tokens, literal.end());
    const QString uniform = fill("uniform %1 %2", literal.type, tokens[name].text.toString());
    if (name == start + 2 && tokens[after].is(u";"))
        return source.replace(tokens[start].offset, literal.end() - tokens[start].offset, uniform);
    const int from = tokens[name == start + 2 ? name : name - 1].offset;
    const int to = name == start + 2 ? tokens.value(after + 1, tokens[after]).offset : literal.end();
    return source.remove(from, to - from).insert(tokens[start].offset, uniform + ";\n");
}

} // namespace

int placeForUniform(const QString& source, int offset)
{
    int statement = 0;
    int afterUniform = 0;
    int braces = 0;
    int conditions = 0;
    bool isBetween = true;
    bool isUniform = false;
    bool wasInDirective = false;
    for (const glsl::Token& token : codeOf(source)) {
        if (token.offset > offset)
            break;
        isBetween |= std::exchange(wasInDirective, token.inDirective) &&
                     (!token.inDirective || token.kind == glsl::TokenKind::Directive) && braces == 0;
        if (std::exchange(isBetween, false) && conditions == 0) {
            statement = token.offset - token.column + 1;
            isUniform = token.is(u"uniform");
        }
        conditions += token.directive().startsWith(u"if") ? 1 : token.directive() == u"endif" ? -1 : 0;
        braces += token.inDirective ? 0 : token.is(u"{") ? 1 : token.is(u"}") ? -1 : 0;
        isBetween = braces == 0 && !token.inDirective && (token.is(u";") || (token.is(u"}") && !isUniform));
        const int nextLine = int(source.indexOf('\n', token.offset)) + 1;
        if (isBetween && isUniform && conditions == 0 && nextLine <= offset)
            afterUniform = nextLine;
    }
    if (afterUniform > 0)
        return afterUniform;
    for (int above = statement; above > 1; statement = above) { // Not between a function and its comment.
        above = int(source.lastIndexOf('\n', above - 2)) + 1;
        if (!QStringView(source).sliced(above).startsWith(u"//"))
            break;
    }
    return statement;
}

QString uniformNameFor(const Session& session, const ShaderRef& file, const Tunable& literal)
{
    const QList<glsl::Token> tokens = codeOf(shaderAt(session, file)->source);
    const qsizetype at = firstTokenOf(tokens, literal.offset);
    if (constantAround(tokens, literal))
        return tokens[at - 2].text.toString();
    const glsl::Token owner = tokens.value(at - 1).is(u"=")                   ? tokens.value(at - 2)
                              : tokens.value(at - 2).directive() == u"define" ? tokens[at - 1]
                                                                              : glsl::Token();
    QString stem =
        owner.kind == glsl::TokenKind::Word && !owner.text.startsWith(u"gl_") ? owner.text.toString() : QString();
    stem = stem == stem.toUpper() ? stem.toLower() : stem;
    if (literal.kind == Tunable::Kind::Color && !isColorName(stem)) // Which gives it a color picker.
        stem += stem.isEmpty() ? "color" : "Color";
    stem = "u_" + (stem.isEmpty() ? literal.kind == Tunable::Kind::Pair ? "point" : "value" : stem);
    QString name = stem;
    QSet<QStringView> taken;
    forEachShader(session, [&](const Shader& shader) {
        for (const glsl::Token& token : codeOf(shader.source))
            taken.insert(token.text);
    });
    for (int number = 2; taken.contains(name); ++number)
        name = stem + QString::number(number);
    return name;
}

Result<Session> withLiteralAsUniform(const Session& session, const ShaderRef& file, const Tunable& literal,
                                     const QString& name)
{
    if (const Result<> allowed = checkNewName(name); !allowed)
        return failure(allowed.error());
    Session after = session;
    const QString before = shaderAt(session, file)->source;
    QString& source = shaderAt(after, file)->source;
    const QList<glsl::Token> tokens = codeOf(before);
    const std::optional<qsizetype> constant = constantAround(tokens, literal);
    if (constant && tokens[firstTokenOf(tokens, literal.offset) - 2].is(name)) {
        source = withConstantAsUniform(before, tokens, *constant, literal);
    } else if (std::ranges::count(tokens, name, &glsl::Token::text)) {
        return failure(fill(Text::tr("The shader already uses the name '%1'."), name));
    } else {
        const int place = placeForUniform(before, literal.offset);
        const bool lacksPrecision = before.indexOf("precision ") > place;
        source.replace(literal.offset, literal.text.size(), name)
            .insert(place, fill("uniform %1%2 %3;\n", lacksPrecision ? "highp " : "", literal.type, name));
    }
    for (Step& step : after.steps) {
        auto* draw = std::get_if<Draw>(&step);
        const Program* program = draw ? named(session.programs, draw->program) : nullptr;
        for (const Stage stage : stages) {
            const ShaderRef shader{program ? program->name : QString(), stage};
            if (program && program->has(stage) &&
                glsl::assemble(session, shader).text != glsl::assemble(after, shader).text)
                setUniform(*draw, name, literal.values);
        }
    }
    return stillLinks(session, after).map([&] { return after; });
}

} // namespace shaderscope::assist
