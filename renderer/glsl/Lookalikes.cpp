#include "Lookalikes.h"

namespace shaderscope::glsl {

std::optional<QString> plainFormOf(const Token& token)
{
    if (token.kind != TokenKind::Invalid || token.text.isEmpty() || token.text[0].unicode() < 128)
        return std::nullopt;
    const QChar c = token.text[0];
    if (c.isSpace())
        return " ";
    if (c.category() == QChar::Other_Format)
        return "";
    if (c.category() == QChar::Punctuation_InitialQuote || c.category() == QChar::Punctuation_FinalQuote)
        return "\"";
    if (c.category() == QChar::Punctuation_Dash || c == u'−')
        return "-";
    if (const qsizetype at = QStringView(u"×÷。、").indexOf(c); at >= 0)
        return QString(QChar("*/.,"[at]));
    const bool isFullWidth = c.decompositionTag() == QChar::Wide && c.decomposition()[0].unicode() < 128;
    return isFullWidth ? std::optional(c.decomposition()) : std::nullopt;
}

QString withoutLookalikes(const QString& source)
{
    QString plain;
    qsizetype copied = 0;
    for (const Token& token : scan(source)) {
        if (const std::optional<QString> form = plainFormOf(token)) {
            plain += source.sliced(copied, token.offset - copied) + *form;
            copied = token.end();
        }
    }
    return plain + source.sliced(copied);
}

} // namespace shaderscope::glsl
