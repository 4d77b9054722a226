// A tab for each shader of the document, kept in step with it both ways.
#pragma once

#include "FindBar.h"
#include "Preview.h"

#include <QSplitter>
#include <QTabBar>

namespace shaderscope {

class EditorPanel : public QWidget {
    Q_OBJECT

public:
    EditorPanel(Document& document, const Preview& preview);

    /// For the Edit menu and the context menu; `leading` goes before them there.
    QList<QAction*> editActions() const { return m_editActions; }
    void setContextActions(const QList<QAction*>& leading) { m_contextActions = leading + m_editActions; }
    QList<QAction*> viewActions() const { return m_viewActions; }

    CodeEditor* currentEditor() const;
    ShaderRef currentShader() const { return m_shaders.value(m_tabs->currentIndex()); }
    /// Beside the tabs.
    void setCornerWidget(QWidget* widget);
    /// Null for one that has no tab. An included file gets one when it is first shown or turned to.
    CodeEditor* editorOf(const ShaderRef& ref) const { return editorAt(m_shaders.indexOf(ref)); }
    /// Brings a tab to the front and a line into view, and leaves the cursor and the focus alone.
    void turnTo(const ShaderRef& ref, int line = 0);
    /// Gives the inputs of the draw's vertex shader the colors of their attributes.
    void colorAttributes(const Draw* draw);
    void showShader(const ShaderRef& ref, const SourcePlace& place = {});

signals:
    void editorAdded(shaderscope::CodeEditor* editor, const shaderscope::ShaderRef& ref);
    void cursorMoved();
    /// Another tab has come to the front.
    void shaderChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    CodeEditor* editorAt(qsizetype index) const;
    void makeActions();
    void matchTabs();
    void showEditors();
    void insertEditor(int index, const ShaderRef& ref);
    void removeEditor(qsizetype index);
    CodeEditor* openedEditorOf(const ShaderRef& ref);
    void onDocumentChanged(Document::Cause cause);
    void showFindings();
    void showNames();

    void setPointSize(int points);

    Document& m_document;
    const Preview& m_preview;
    QTabBar* m_tabs;
    QSplitter* m_editors; ///< One for each tab, and most are hidden.
    QAction* m_sideBySide = nullptr;
    QLabel* m_empty;
    FindBar* m_findBar;
    QList<ShaderRef> m_shaders; ///< One for each tab.
    QStringList m_openIncludes;
    QList<QAction*> m_editActions;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_contextActions;
    QElapsedTimer m_sinceEdit;
    int m_pointSize;
};

} // namespace shaderscope
