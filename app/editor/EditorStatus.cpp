#include "EditorStatus.h"

#include "Help.h"

namespace shaderscope {

EditorStatus::EditorStatus(const EditorPanel& panel, const Document& document) : m_panel(panel)
{
    constexpr int restMilliseconds = 200;
    setObjectName("editorStatus");
    setProperty("role", "dim");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setToolTip(tr("The count in brackets leaves out comments and the spaces that the code could do without."));
    // A size that followed the text would lay the window out at each key.
    setFixedSize(fontMetrics().horizontalAdvance(fill(tr("Line %1, column %2"), 10000, 100) +
                                                 fill(tr("%1 characters (%2)"), 1000000, 1000000)) +
                     24,
                 fontMetrics().height());
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &EditorStatus::count);
    connect(&document, &Document::changed, &m_rest, qOverload<>(&QTimer::start));
    connect(&panel, &EditorPanel::shaderChanged, this, &EditorStatus::count);
    connect(&panel, &EditorPanel::cursorMoved, this, &EditorStatus::showAll);
}

void EditorStatus::count()
{
    const CodeEditor* editor = m_panel.currentEditor();
    m_counting.post([this, source = editor ? editor->source() : QString()] {
        const QString length = fill(tr("%1 characters (%2)"), source.toUcs4().size(), assist::compactLength(source));
        QMetaObject::invokeMethod(this, [this, length] {
            m_length = length;
            showAll();
        });
    });
}

void EditorStatus::showAll()
{
    const CodeEditor* editor = m_panel.currentEditor();
    const QTextCursor cursor = editor ? editor->textCursor() : QTextCursor();
    setText(editor ? fill(tr("Line %1, column %2"), cursor.blockNumber() + 1, cursor.positionInBlock() + 1) + "  ·  " +
                         m_length
                   : QString());
}

} // namespace shaderscope
