#include "Diagnostics.h"

#include "Judge.h"

#include <QRegularExpression>

namespace shaderscope::glsl {
namespace {

constexpr qsizetype mostErrors = 50;
constexpr int tokensSearched = 400;

/// The source with a token on each line, so that glslang's line numbers name tokens. A directive stays one line.
struct Exploded {
    QString text;
    QList<Token> tokenOnLine;
};

Exploded explode(const QList<Token>& tokens)
{
    Exploded exploded;
    bool inLineDirective = false;
    int previousEnd = 0;
    for (const Token& token : tokens) {
        const bool continuesDirective = token.inDirective && token.kind != TokenKind::Directive;
        if (!continuesDirective)
            inLineDirective = token.kind == TokenKind::Directive && token.text.endsWith(u"line");
        if (token.kind == TokenKind::Comment || inLineDirective)
            continue;
        if (!continuesDirective) {
            exploded.text += exploded.text.isEmpty() ? "" : "\n";
            exploded.tokenOnLine.append(token);
        } else if (token.offset > previousEnd) {
            exploded.text += ' ';
        }
        exploded.text += token.text;
        previousEnd = token.end();
    }
    return exploded;
}

/// glslang reports where it noticed an error, which can be just before, or some way past, the token that it quotes.
qsizetype quotedTokenNear(const QList<Token>& tokens, qsizetype noticed, const QString& quoted)
{
    if (noticed + 1 < tokens.size() && !tokens[noticed].is(quoted) && tokens[noticed + 1].is(quoted))
        return noticed + 1;
    int depth = 0;
    for (qsizetype i = noticed; i >= 0 && i > noticed - tokensSearched; --i) {
        if (tokens[i].is(quoted) && depth <= 0)
            return i;
        if (i < noticed && depth <= 0 && (tokens[i].is(u";") || tokens[i].is(u"{") || tokens[i].is(u"}")))
            break;
        depth += tokens[i].is(u")") ? 1 : 0;
        depth -= tokens[i].is(u"(") && depth > 0 ? 1 : 0;
    }
    return noticed;
}

/// "temp highp 3-component vector of float" is "vec3" to those who write it.
QString withGlslTypes(QString text)
{
    static const QRegularExpression qualifiers(
        R"((?<=')(?: ?\b(?:temp|const|global|uniform|smooth|flat|in|out|inout|lowp|mediump|highp|layout\([^)]*\)|fragColor|gl_\w+)(?= ))* )"
        R"((?=\d|float|int|uint|bool|void|sampler|structure))");
    static const QRegularExpression vector(R"((\d)-component vector of (?:float|(i)nt|(u)int|(b)ool))");
    static const QRegularExpression matrix(R"((\d)X(\d) matrix of float)");
    static const QRegularExpression square(R"(mat(\d)x\1)");
    static const QRegularExpression builtIn(R"( (?:Position|FragColor|FragCoord|PointSize)')");
    return text.remove(qualifiers)
        .replace(vector, R"(\2\3\4vec\1)")
        .replace(matrix, R"(mat\1x\2)")
        .replace(square, R"(mat\1)")
        .replace(builtIn, "'");
}

QString hintFor(const Message& error, const QString& text, const Token& token, const Token* previous, Version version,
                const Assembly& assembly)
{
    const bool es100 = version == Version::Es100;
    if (text.contains("'int'") && (text.contains("'float'") || text.contains("'vec")) && version != Version::Desktop330)
        return Text::tr("GLSL ES never turns an int into a float: write 1.0 for 1, or float(n).");
    if (text.contains("requires declaration of default precision"))
        return Text::tr("Add \"precision highp float;\" near the top.");
    if (!es100 && (token.is(u"texture2D") || token.is(u"textureCube")))
        return Text::tr("In this version the function is called texture.");
    if (!es100 && token.is(u"gl_FragColor"))
        return Text::tr("In this version, declare an output such as \"out vec4 outColor;\" and write to that.");
    if (!es100 && (token.is(u"attribute") || token.is(u"varying")))
        return Text::tr("In this version, write in and out for attribute and varying.");
    if (es100 && (error.token.startsWith("in for") || error.token.startsWith("out for")))
        return Text::tr("Write attribute and varying for in and out, or start the shader with \"#version 300 es\".");
    if (es100 && text.contains("loop"))
        return Text::tr("GLSL ES 1.00 only has for loops with constant bounds. Use a large bound and break, or "
                        "\"#version 300 es\".");
    if (es100 && token.kind == TokenKind::Word && classify(token.text, version) != classify(token.text, Version::Es300))
        return fill(Text::tr("'%1' needs \"#version 300 es\"."), token.text.toString());
    const bool endsValue =
        previous && (previous->kind != TokenKind::Punctuation || previous->is(u")") || previous->is(u"]"));
    if (text.contains("syntax error") && endsValue && previous->line < token.line && !previous->inDirective)
        return fill(Text::tr("Is a ';' missing at the end of line %1?"), assembly.traced(previous->line).line);
    return {};
}

Finding explain(const Message& error, const QList<Token>& tokens, qsizetype index, Version version,
                const Assembly& assembly)
{
    const Token& token = tokens[index];
    if (token.kind == TokenKind::Invalid) {
        const QString code = QString::number(token.text.toUcs4().first(), 16).toUpper().rightJustified(4, '0');
        return compileError(
            fill(Text::tr("The character '%1' (U+%2) is only allowed in comments."), token.text.toString(), code),
            token.place());
    }
    if (error.isSentence)
        return compileError(error.text, token.place());
    QString text = withGlslTypes(error.text);
    if (text.contains("unexpected end of file") || text.contains("unexpected $end"))
        text = Text::tr("the shader ends too early; a '}' or ';' is missing");
    else if (text.startsWith("syntax error"))
        text = fill(Text::tr("syntax error: unexpected '%1'"), token.text.toString());
    else if (!error.token.isEmpty())
        text = fill("'%1': %2", error.token, text);
    const QString hint = hintFor(error, text, token, index > 0 ? &tokens[index - 1] : nullptr, version, assembly);
    return compileError(hint.isEmpty() ? text : text + ". " + hint, token.place());
}

} // namespace

Finding compileError(const QString& message, const SourcePlace& place)
{
    return {"compile", Severity::Error, message, std::nullopt, place};
}

Findings explainErrors(const QList<Token>& tokens, const Respelling& how, const QList<Message>& errors,
                       const Assembly& assembly)
{
    const Exploded exploded = explode(tokens);
    const QList<Token>& code = exploded.tokenOnLine;
    const QList<Message> byToken = judge(exploded.text, scan(exploded.text), how).verdict.errors;

    Findings findings;
    if (byToken.isEmpty()) { // The fault lies in what exploding leaves out: a #line or an unclosed comment.
        for (const Message& error : errors.mid(0, mostErrors))
            findings.append(
                compileError(error.text, {std::min(error.line, tokens.value(tokens.size() - 1).line), 1, 1}));
    }
    bool statementHasError = false;
    qsizetype lastIndex = 0;
    for (Message error : byToken) {
        if (error.token == "-" && code.value(error.line - 1).is(u"+")) { // Respelling checks +x as - -x.
            error.token = "+";
            error.text.replace("'-'", "'+'");
        }
        const auto quoted =
            std::ranges::find_if(code, [&](const Token& token) { return error.line < 1 && token.is(error.token); });
        if (code.isEmpty() || (error.line < 1 && quoted == code.end())) {
            findings.append(compileError(error.text.startsWith("Missing entry point") || code.isEmpty()
                                             ? Text::tr("There is no main() function.")
                                             : error.text,
                                         {1, 1, 0}));
            continue;
        }
        const qsizetype noticed =
            error.line < 1 ? quoted - code.begin() : std::min<qsizetype>(error.line, code.size()) - 1;
        const qsizetype index = quotedTokenNear(code, noticed, error.token);
        // Later errors in a statement follow from its first, since glslang goes on with a made-up float.
        for (; lastIndex < noticed; ++lastIndex)
            statementHasError &= !code[lastIndex].is(u";") && !code[lastIndex].is(u"{") && !code[lastIndex].inDirective;
        if (!std::exchange(statementHasError, true) && findings.size() < mostErrors)
            findings.append(explain(error, code, index, how.version, assembly));
    }
    return findings;
}

} // namespace shaderscope::glsl
