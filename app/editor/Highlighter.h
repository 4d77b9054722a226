// Colors GLSL by the scanner's tokens.
#pragma once

#include "Language.h"

#include <QSyntaxHighlighter>

namespace shaderscope {

class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Highlights again if the #version line has changed, since that decides which words are built in.
    void followVersion();

    /// For JavaScript or HTML, which have other keywords, and strings.
    void setWeb(bool isWeb);

    /// Attributes by name, each with its index in the vertex array.
    void setAttributes(const QHash<QString, qsizetype>& attributes);

protected:
    void highlightBlock(const QString& text) override;

private:
    void highlightWeb(const QString& text);

    bool m_isWeb = false;
    QHash<QString, qsizetype> m_attributes;
    glsl::Version m_version = glsl::Version::Es100;
};

/// The tokens of a line of a highlighted document. They point into `text`, which is the block's.
QList<glsl::Token> tokensOf(const QTextBlock& block, const QString& text);

} // namespace shaderscope
