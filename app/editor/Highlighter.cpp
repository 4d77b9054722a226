#include "Highlighter.h"

#include "Lookalikes.h"
#include "Theme.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace shaderscope {
namespace {

glsl::ScanState stateAfter(int userState)
{
    return glsl::ScanState::fromInt(std::max(userState, 0));
}

QColor colorOf(const glsl::Token& token, glsl::Version version, const Theme& theme)
{
    switch (token.kind) {
    case glsl::TokenKind::Number: return theme.number;
    case glsl::TokenKind::Comment: return theme.comment;
    case glsl::TokenKind::Directive: return theme.directive;
    case glsl::TokenKind::Invalid: return token.inDirective ? theme.text : theme.error; // An #include has quotes.
    case glsl::TokenKind::Punctuation: return {};
    case glsl::TokenKind::Word: break;
    }
    switch (glsl::classify(token.text, version)) {
    case glsl::WordKind::Control:
    case glsl::WordKind::Qualifier: return theme.keyword;
    case glsl::WordKind::Type: return theme.type;
    case glsl::WordKind::Literal: return theme.number;
    case glsl::WordKind::BuiltInFunction: return theme.function;
    case glsl::WordKind::BuiltInVariable: return theme.builtIn;
    case glsl::WordKind::Name: break;
    }
    return {};
}

QTextCharFormat lookalikeFormat(const Theme& theme)
{
    QTextCharFormat format;
    format.setForeground(theme.error);
    format.setBackground(withAlpha(theme.error, 70));
    format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
    return format;
}

} // namespace

void Highlighter::followVersion()
{
    constexpr int linesSearched = 60;
    QString head;
    for (QTextBlock block = document()->begin(); block.isValid() && block.blockNumber() < linesSearched;
         block = block.next())
        head += block.text() + '\n';
    const glsl::Version version = glsl::findVersion(glsl::scan(head)).version.value_or(m_version);
    if (std::exchange(m_version, version) != version)
        rehighlight();
}

void Highlighter::setAttributes(const QHash<QString, qsizetype>& attributes)
{
    if (std::exchange(m_attributes, attributes) != attributes)
        rehighlight();
}

void Highlighter::setWeb(bool isWeb)
{
    if (std::exchange(m_isWeb, isWeb) != isWeb)
        rehighlight();
}

/// Over GLSL's colors, which suit the shaders in a page and the rest of its code alike.
void Highlighter::highlightWeb(const QString& text)
{
    static const QRegularExpression parts(
        R"re((//.*|/\*.*?\*/)|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|</?[a-z][a-z0-9]*(?=[ >])|\b(?:function|let|var|new|class|import|export|async|await|of|try|catch|throw|switch|case|null)\b)re");
    const Theme& theme = currentTheme();
    for (const QRegularExpressionMatch& part : parts.globalMatch(previousBlockState() > 0 ? QString() : text)) {
        if (!part.hasCaptured(1))
            setFormat(int(part.capturedStart()), int(part.capturedLength()),
                      part.hasCaptured(2) ? theme.number : theme.keyword);
    }
}

void Highlighter::highlightBlock(const QString& text)
{
    glsl::ScanState state = stateAfter(previousBlockState());
    QList<glsl::Token> tokens;
    glsl::scanLine(text, state, tokens);
    setCurrentBlockState(state.toInt());
    const Theme& theme = currentTheme();
    for (const glsl::Token& token : std::as_const(tokens)) {
        if (!m_isWeb && glsl::plainFormOf(token))
            setFormat(token.offset, int(token.text.size()), lookalikeFormat(theme));
        else if (const QColor color = colorOf(token, m_version, theme); color.isValid())
            setFormat(token.offset, int(token.text.size()), color);
        else if (const qsizetype attribute =
                     m_attributes.isEmpty() ? -1 : m_attributes.value(token.text.toString(), -1);
                 attribute >= 0)
            setFormat(token.offset, int(token.text.size()), theme.ofAttribute(attribute));
    }
    if (m_isWeb)
        highlightWeb(text);
}

QList<glsl::Token> tokensOf(const QTextBlock& block, const QString& text)
{
    glsl::ScanState state = stateAfter(block.previous().userState());
    QList<glsl::Token> tokens;
    glsl::scanLine(text, state, tokens, block.blockNumber() + 1, block.position());
    return tokens;
}

} // namespace shaderscope
