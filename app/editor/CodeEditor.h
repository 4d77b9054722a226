// The text of one shader, with line numbers, matching brackets, and its errors shown in place.
// It has no undo of its own: the document's covers it.
#pragma once

#include "Highlighter.h"
#include "LineNote.h"

#include <QPlainTextEdit>

namespace shaderscope {

class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(const QString& source);

    /// Exact, where toPlainText() would change no-break spaces.
    const QString& source() const { return m_source; }
    /// Replaces only the part that differs. Returns where that ends, or nothing when the text was the same.
    std::optional<int> setSource(const QString& source);

    Highlighter& highlighter() const { return *m_highlighter; }
    void setFindings(const Findings& findings);
    void setMatches(const QList<QTextCursor>& matches);
    /// They move with their lines until the next come.
    void setNotes(const LineNotes& notes);
    const LineNotes& notes() const { return m_notes; }
    void goTo(const SourcePlace& place);
    /// Leaves the cursor where it is.
    void scrollTo(int line);
    void setPointSize(int points);

signals:
    /// Only for the user's own changes. `continues` is set when it goes on from the last one, as typing does.
    void sourceEdited(bool continues);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* mime) const override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    class Gutter;
    struct Mark {
        QTextCursor range; ///< Follows edits until the next findings come.
        Finding finding;
    };

    QTextCursor rangeOf(const SourcePlace& place) const;
    const Mark* markOn(const QTextBlock& block) const;
    void forEachVisibleLine(const QRect& area,
                            const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;
    void onContentsChange(int position, int removed, int added);
    void moveNotes(qsizetype position, qsizetype removed, const QString& added);
    void paintAfterText(QPainter& painter, const QTextBlock& block, const QRectF& line) const;
    void layOutGutter();
    void paintGutter(const QRect& area);
    void updateSelections();

    QString m_source;
    Highlighter* m_highlighter;
    QWidget* m_gutter;
    QList<Mark> m_marks;
    QList<QTextCursor> m_matches;
    LineNotes m_notes;
    bool m_settingSource = false;
    int m_lastEditEnd = -1;
};

} // namespace shaderscope
