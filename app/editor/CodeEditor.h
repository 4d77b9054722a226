// The text of one shader, with matching brackets, folds, and its errors and traced values shown in place.
// It has no undo of its own: the document's covers it.
#pragma once

#include "Chips.h"
#include "Highlighter.h"
#include "LineNote.h"
#include "TextDifference.h"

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
    /// The cursor comes out of what is folded away.
    void toggleFoldOf(const QTextBlock& line);
    void toggleAllFolds();

    /// Nothing beside or below the text.
    std::optional<QTextCursor> cursorUnder(QPoint point) const;
    const Finding* findingOn(const QTextBlock& line) const;
    /// Its finding, else its traced values.
    QString remarkOn(const QTextBlock& line) const;
    /// With the rectangle of each one's text in the viewport.
    void forEachVisibleLine(const QRect& area,
                            const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

signals:
    /// After a key that put this in.
    void typed(const QString& text);
    /// Only for the user's own changes. `continues` is set when it goes on from the last one, as typing does.
    void sourceEdited(bool continues);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* mime) const override;
    void insertFromMimeData(const QMimeData* mime) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    struct Mark {
        QTextCursor range; ///< Follows edits until the next findings come.
        Finding finding;
    };

    QTextCursor rangeOf(const SourcePlace& place) const;
    void leaveFolds();
    void onCursorMoved();
    void takeIn(const Difference& change);
    void onContentsChange(int position, int removed, int added);
    void moveNotes(qsizetype position, qsizetype removed, const QString& added);
    void paintAfterText(QPainter& painter, const QTextBlock& block, const QRectF& line) const;
    void layOutGutter();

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
