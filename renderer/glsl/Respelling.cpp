#include "Respelling.h"

#include "Declarations.h"
#include "Rewriter.h"

#include <QMap>

namespace shaderscope::glsl {
namespace {

using Replacements = QMap<qsizetype, QString>; ///< By token.

constexpr QStringView selfUse = u"webgl_self_";
constexpr auto anyInitializers = "#extension GL_EXT_shader_non_constant_global_initializers : enable\n";

/// Reserved by glslang in this version, but free in a browser.
bool isFreeWord(QStringView word, Version version)
{
    constexpr std::array<QStringView, 5> es100{u"active", u"case", u"common", u"filter", u"partition"};
    return version == Version::Es100 ? std::ranges::count(es100, word) > 0
                                     : version == Version::Es300 && word == u"shared";
}

void respellWords(const QList<Token>& code, const Respelling& how, Replacements& replacements)
{
    const auto at = [&](qsizetype i, QStringView text) { return i >= 0 && i < code.size() && code[i].is(text); };
    const auto isPlainLength = [&](qsizetype i) { return at(i, u"length") && !at(i + 1, u"("); };
    bool hasLengthField = false;
    for (qsizetype i = 0; i < code.size(); ++i)
        hasLengthField |= at(i - 1, u".") && isPlainLength(i);

    for (qsizetype i = 0; i < code.size(); ++i) {
        if (isFreeWord(code[i].text, how.version) || how.ownNames.contains(code[i].text) ||
            (hasLengthField && isPlainLength(i))) {
            replacements[i] = userPrefix.toString() + code[i].text.toString();
        } else if (how.allHighp && (at(i, u"lowp") || at(i, u"mediump"))) {
            replacements[i] = "highp";
        } else if (at(i, u"require") && at(i - 2, u"GL_EXT_draw_buffers")) {
            replacements[i] = "enable";
        } else if (how.version == Version::Es100 && at(i - 2, u";") && (at(i - 1, u"++") || at(i - 1, u"--")) &&
                   at(i + 1, u")")) {
            replacements[i - 1] = code[i].text.toString(); // glslang lets such a loop step with i++, but not with ++i.
            replacements[i] = code[i - 1].text.toString();
        }
    }
}

/// glslang drops a unary + without a look at its operand. For the check it becomes - -, which takes the same types.
void markUnaryPlus(const QList<Token>& code, Replacements& replacements)
{
    for (qsizetype i = 1; i + 1 < code.size(); ++i) {
        const Token& before = code[i - 1];
        if (!code[i].is(u"+") || code[i].inDirective || (code[i + 1].kind != TokenKind::Word && !code[i + 1].is(u"(")))
            continue;
        const bool endsOperand = before.is(u")") || before.is(u"]") || before.is(u"++") || before.is(u"--");
        if (before.is(u"return") || (before.kind == TokenKind::Punctuation && !endsOperand))
            replacements[i] = " webgl_plus ";
    }
}

/// To glslang, F() has no argument rather than an empty one. A macro that expands to nothing takes its place.
void fillEmptyArguments(const QList<Token>& code, Replacements& replacements)
{
    QSet<QStringView> macrosOfOne;
    for (qsizetype i = 1; i + 3 < code.size(); ++i) {
        if (code[i - 1].kind == TokenKind::Directive && code[i + 1].is(u"(") && code[i + 3].is(u")"))
            macrosOfOne.insert(code[i].text);
    }
    for (qsizetype i = 0; i + 2 < code.size(); ++i) {
        if (code[i + 1].is(u"(") && code[i + 2].is(u")") && macrosOfOne.contains(code[i].text))
            replacements[i + 2] = "webgl_nothing)";
    }
}

/// glslang cannot work these functions out while it compiles, so a constant made from one becomes a variable.
bool demoteConstants(const QList<Token>& code, Version version, Replacements& replacements)
{
    QSet<QStringView> unfolded{u"matrixCompMult"};
    if (version != Version::Es100) {
        unfolded += {u"transpose",
                     u"inverse",
                     u"determinant",
                     u"sinh",
                     u"cosh",
                     u"tanh",
                     u"asinh",
                     u"acosh",
                     u"atanh",
                     u"floatBitsToInt",
                     u"floatBitsToUint",
                     u"intBitsToFloat",
                     u"uintBitsToFloat",
                     u"packHalf2x16",
                     u"unpackHalf2x16",
                     u"packSnorm2x16",
                     u"unpackSnorm2x16",
                     u"packUnorm2x16",
                     u"unpackUnorm2x16"};
    }
    QSet<QStringView> demoted;
    for (qsizetype i = 0; i < code.size(); ++i) {
        if (!code[i].is(u"const") || (i > 0 && (code[i - 1].is(u"(") || code[i - 1].is(u","))))
            continue;
        const qsizetype qualifier = i;
        QSet<QStringView> declared;
        bool needsUnfolded = false;
        for (; i + 1 < code.size() && !code[i].is(u";") && !code[i].is(u"{"); ++i) {
            needsUnfolded |= code[i + 1].is(u"(") ? unfolded.contains(code[i].text) : demoted.contains(code[i].text);
            if (code[i + 1].is(u"="))
                declared.insert(code[i].text);
        }
        if (needsUnfolded) {
            replacements[qualifier] = QString();
            demoted += declared;
        }
    }
    return !demoted.isEmpty();
}

/// To glslang, a last label followed only by statements that do nothing has none.
void endSwitchesWithBreak(const QList<Token>& code, Replacements& replacements)
{
    QList<bool> isSwitchBody;
    bool afterSwitch = false;
    for (qsizetype i = 0; i < code.size(); ++i) {
        afterSwitch |= code[i].is(u"switch");
        if (code[i].is(u"{"))
            isSwitchBody.append(std::exchange(afterSwitch, false));
        else if (code[i].is(u"}") && !isSwitchBody.isEmpty() && isSwitchBody.takeLast() &&
                 (code[i - 1].is(u";") || code[i - 1].is(u"}")))
            replacements[i] = "break; }";
    }
}

/// (a, b) becomes ((a) == (a) ? (b) : (b)), which glslang takes for a constant exactly when both a and b are.
/// `marks` are the tokens of its brackets and commas.
void respellSequence(const QList<Token>& code, const QList<qsizetype>& marks, Replacements& replacements)
{
    replacements[marks.first()] = "((";
    for (qsizetype mark = 1; mark < marks.size(); ++mark) {
        QString operand;
        for (qsizetype i = marks[mark - 1] + 1; i < marks[mark]; ++i)
            operand += replacements.value(i, code[i].text.toString()) + ' ';
        const qsizetype left = marks.size() - 1 - mark;
        replacements[marks[mark]] = fill(left == 0   ? ") : (%1))"
                                         : left == 1 ? ") == (%1) ? ("
                                                     : ") == (%1) && (",
                                         operand);
    }
}

/// In ES 1.00 the comma operator keeps a constant constant. Only places that must be constant are changed, where
/// working an operand out twice has no effect.
void respellConstantSequences(const Outline& outline, Replacements& replacements)
{
    constexpr int deepestSequence = 4; // Each level doubles the text.
    struct Bracket {
        QList<qsizetype> marks;
        bool constant = false;
        bool groups = false; ///< Rather than holding arguments or an index.
        int sequencesWithin = 0;
    };
    QSet<qsizetype> sizes;
    QSet<qsizetype> constants;
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.array.end > declaration.array.begin)
            sizes.insert(declaration.array.begin);
        if (declaration.initialized && outline.hasQualifier(declaration, u"const"))
            constants.insert(declaration.name);
    }
    const QList<Token>& code = outline.tokens;
    QList<Bracket> open(1);
    for (qsizetype i = 1; i < code.size(); ++i) {
        open.first().constant = constants.contains(i) || (open.first().constant && !code[i].is(u";"));
        if (code[i].is(u"(") || code[i].is(u"[")) {
            open.append({{i},
                         open.last().constant || sizes.contains(i) || code[i - 1].is(u"for"),
                         code[i].is(u"(") && code[i - 1].kind != TokenKind::Word});
        } else if (code[i].is(u",")) {
            open.last().marks.append(i);
        } else if ((code[i].is(u")") || code[i].is(u"]")) && open.size() > 1) {
            Bracket closed = open.takeLast();
            if (closed.constant && closed.groups && closed.marks.size() > 1 &&
                ++closed.sequencesWithin <= deepestSequence)
                respellSequence(code, closed.marks << i, replacements);
            open.last().sequencesWithin = std::max(open.last().sequencesWithin, closed.sequencesWithin);
        }
    }
}

/// In ES 3.00 glslang keeps the names of built-in functions from global variables. A browser lets them be hidden.
void renameHidingGlobals(const Outline& outline, Version version, Replacements& replacements)
{
    QHash<QStringView, int> hidden; // From which token on.
    for (const Declaration& declaration : outline.declarations) {
        const QStringView name = outline.nameOf(declaration).text;
        if (declaration.scope == 0 && declaration.kind == DeclarationKind::Variable &&
            classify(name, version) == WordKind::BuiltInFunction && !hidden.contains(name))
            hidden.insert(name, declaration.name);
    }
    const QList<Token>& code = outline.tokens;
    for (qsizetype i = 1; i + 1 < code.size(); ++i) {
        const bool isCall = code[i + 1].is(u"(");
        if (hidden.contains(code[i].text) && (!isCall || (i > hidden[code[i].text] && !code[i - 1].is(u"."))))
            replacements[i] = userPrefix.toString() + code[i].text.toString();
    }
}

/// A macro's own name in its body stays as it is for good, but glslang expands it when it is another macro's argument.
void markSelfUses(const QList<Token>& code, Replacements& replacements)
{
    QStringView macro;
    for (qsizetype i = 1; i < code.size(); ++i) {
        if (code[i - 1].kind == TokenKind::Directive)
            macro = code[i - 1].directive() == u"define" ? code[i].text : QStringView();
        else if (code[i].inDirective && code[i].text == macro)
            replacements[i] = selfUse.toString() + macro.toString();
    }
}

/// ASCII, with continued lines joined, since browsers allow those in every version.
QByteArray joinedAscii(const QString& source)
{
    QByteArray text;
    text.reserve(source.size() + 1);
    qsizetype joined = 0;
    for (qsizetype i = 0; i < source.size(); ++i) {
        const char16_t c = source[i].unicode();
        if (c == '\\' && i + 1 < source.size() && source[i + 1] == '\n') {
            ++joined;
            ++i;
        } else if (c == '\n') {
            text.append(1 + std::exchange(joined, 0), '\n');
        } else {
            text.append(c > 0 && c < 127 ? char(c) : '@');
        }
    }
    return text;
}

QByteArray replaced(const QString& source, const QList<Token>& code, const Replacements& replacements)
{
    QString text;
    int copied = 0;
    for (auto replacement = replacements.cbegin(); replacement != replacements.cend(); ++replacement) {
        const Token& token = code[replacement.key()];
        text += QStringView(source).sliced(copied, token.offset - copied);
        text += replacement.value();
        copied = token.end();
    }
    return joinedAscii(text + source.sliced(copied));
}

} // namespace

Unit unitFor(const QString& source, const QList<Token>& tokens, const Respelling& how)
{
    QList<Token> code = tokens;
    code.removeIf([](const Token& token) { return token.kind == TokenKind::Comment; });
    Replacements replacements;
    respellWords(code, how, replacements);
    markUnaryPlus(code, replacements);
    fillEmptyArguments(code, replacements);
    if (how.marksSelfUses)
        markSelfUses(code, replacements);
    const bool demoted = demoteConstants(code, how.version, replacements);

    Unit unit{how.stage, how.version, replaced(source, code, replacements),
              "#define webgl_nothing\n#define webgl_plus +\n", "#undef webgl_plus\n#define webgl_plus - -\n"};
    if (how.version == Version::Es100)
        unit.preamble += "#define GL_EXT_draw_buffers 1\n";
    if (how.version == Version::Es100 ||
        (demoted && how.version == Version::Es300)) // In 1.00 a global may start from a uniform.
        unit.preamble += anyInitializers;
    if (how.dialect == Dialect::Fragment && how.stage == Stage::Fragment)
        unit.preamble += "precision highp float;\n";
    return unit;
}

void respellRareForms(Unit& unit, QString preprocessed, const Respelling& how)
{
    const Outline outline = outlineOf(scan(preprocessed.remove(selfUse.toString())), how.version);
    Replacements replacements;
    respellWords(outline.tokens, how, replacements);
    if (how.version == Version::Es100) {
        respellConstantSequences(outline, replacements);
    } else {
        endSwitchesWithBreak(outline.tokens, replacements);
        renameHidingGlobals(outline, how.version, replacements);
    }
    if (demoteConstants(outline.tokens, how.version, replacements) && how.version == Version::Es300)
        unit.preamble += anyInitializers;
    markUnaryPlus(outline.tokens, replacements);
    unit.text = replaced(preprocessed, outline.tokens, replacements);
}

} // namespace shaderscope::glsl
