#include "Judge.h"

#include "TokenRules.h"

namespace shaderscope::glsl {
namespace {

struct Expansion {
    QString text;
    qsizetype userStart = 0; ///< Where the preamble's output ends.

    QString userText() const { return text.mid(userStart); }
};

Result<Expansion> expand(Unit unit)
{
    constexpr auto marker = "#extension webgl_start : warn";
    unit.preamble += marker + QByteArray("\n");
    return preprocess(unit).map([&](const QString& text) {
        return Expansion{text, text.indexOf(u'\n', text.indexOf(marker)) + 1};
    });
}

bool complainsOf(const Verdict& verdict, const QString& words)
{
    return std::ranges::any_of(verdict.errors, [&](const Message& error) {
        return !error.isSentence && (error.token + error.text).contains(words);
    });
}

bool mayBeRareForm(const Verdict& verdict)
{
    return std::ranges::any_of(
        std::array{"constant", "inductive", "last case/default label", "redefinition", "macro expansion"},
        [&](const char* words) { return complainsOf(verdict, words); });
}

} // namespace

Judgement judge(const QString& source, const QList<Token>& tokens, Respelling how)
{
    Unit unit = unitFor(source, tokens, how);
    Verdict verdict = check(unit);
    how.allHighp = complainsOf(verdict, "same parameter precision");
    for (const Message& error : std::as_const(verdict.errors)) {
        const bool isTaken =
            error.text.contains("redeclaration of existing name") || error.text.contains("redefinition");
        if (isTaken && error.token != "main" && classify(error.token, how.version) == WordKind::Name)
            how.ownNames.append(error.token);
    }
    if (how.allHighp || !how.ownNames.isEmpty()) {
        unit = unitFor(source, tokens, how);
        verdict = check(unit);
    }
    if (mayBeRareForm(verdict)) {
        how.marksSelfUses = true;
        if (const Result<Expansion> expansion = expand(unitFor(source, tokens, how))) {
            respellRareForms(unit, expansion->userText(), how);
            verdict = check(unit);
        }
    }
    if (!verdict.errors.isEmpty())
        return {verdict};
    if (how.allHighp) {
        for (Variable& uniform : verdict.interface.uniforms)
            uniform.precision.clear();
        verdict.interface.blockPrecisions.clear();
    }

    const Result<Expansion> expansion = expand(unit);
    if (!expansion)
        return {{{{0, {}, expansion.error()}}}};
    const QString userText = expansion->userText();
    applyTokenRules(scan(userText), how.stage, how.version, verdict);
    return {verdict, expansion->text, int(QStringView(expansion->text).first(expansion->userStart).count(u'\n'))};
}

} // namespace shaderscope::glsl
