#include "Gutter.h"

#include "CodeEditor.h"
#include "Folding.h"
#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {
namespace {

constexpr int signWidth = 15;
constexpr int arrowWidth = 14;

} // namespace

Gutter::Gutter(CodeEditor* editor) : QWidget(editor), m_editor(editor)
{
    setObjectName("gutter");
    setAttribute(Qt::WA_Hover);
    connect(editor, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        update(scrolled ? rect() : QRect(0, area.y(), width(), area.height()));
    });
}

QSize Gutter::sizeHint() const
{
    return {m_editor->fontMetrics().horizontalAdvance(QString::number(std::max(m_editor->blockCount(), 10))) +
                signWidth + arrowWidth,
            0};
}

void Gutter::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setFont(m_editor->font());
    painter.fillRect(event->rect(), theme.base);
    m_editor->forEachVisibleLine(event->rect(), [&](const QTextBlock& block, const QRectF& line) {
        const QRectF cell(0, line.top(), width() - arrowWidth, line.height());
        const int middle = int(cell.center().y());
        const Finding* finding = m_editor->findingOn(block);
        painter.setPen(finding                                   ? theme.of(finding->severity)
                       : block == m_editor->textCursor().block() ? theme.text
                                                                 : withAlpha(theme.dimText, 170));
        painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
        if (finding)
            iconOf(finding->severity).paint(&painter, QRect(2, middle - 6, 12, 12));
        if (isFolded(block) || (underMouse() && canFold(block)))
            themedIcon(isFolded(block) ? "chevron-right" : "chevron-down", &Theme::dimText)
                .paint(&painter, QRect(width() - 12, middle - 6, 12, 12));
    });
}

void Gutter::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_editor->toggleFoldOf(m_editor->cursorForPosition({0, event->pos().y()}).block());
}

} // namespace shaderscope
