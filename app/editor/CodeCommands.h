// The Code menu: what helps to write a shader, to find one's way in it, and to tune it.
#pragma once

#include "EditedShader.h"
#include "Uses.h"

#include <QMenu>

namespace shaderscope {

class EditorPanel;

class CodeCommands : public QObject {
    Q_OBJECT

public:
    CodeCommands(Document& document, Preview& preview, EditorPanel& panel);

    QMenu* menu() const { return m_menu; }
    /// Those about what is at the cursor.
    QList<QAction*> contextActions() const { return m_contextActions; }

signals:
    void uniformMade();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void equip(CodeEditor* editor, const ShaderRef& ref);
    /// Nothing without a tab, or in a page's file.
    std::optional<EditedShader> current() const;
    void goToDefinition(const EditedShader& shader);
    void listUses(const EditedShader& shader);
    void listFunctions(const EditedShader& shader);
    void rename(const EditedShader& shader);
    void goToLine();
    void offer(const QString& prompt, const QList<assist::Listed>& entries);
    void jumpTo(const assist::Spot& spot);

    Document& m_document;
    Preview& m_preview;
    EditorPanel& m_panel;
    QMenu* m_menu;
    QAction* m_definition = nullptr;
    QAction* m_rename = nullptr;
    QList<QAction*> m_contextActions;
    QList<assist::Spot> m_trail; ///< Where the jumps came from.
};

} // namespace shaderscope
