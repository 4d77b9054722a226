// Everything in the session as a tree: select an object here, rename it, or open a shader.
#pragma once

#include "Selection.h"

#include <QTreeWidget>

namespace shaderscope {

class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    OutlinePanel(Document& document, Selection& selection);

    void renameSelected();

    QSize sizeHint() const override { return {260, 240}; }

signals:
    void shaderChosen(const shaderscope::ShaderRef& ref);

    void removeRequested();
    void refused(const QString& why);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        int depth = 0;
        const char* icon = nullptr;
        QString name;
        QString detail;
        ObjectRef object; ///< Its own, or that of the row that it belongs to.
        std::optional<ShaderRef> shader;
        bool operator==(const Row&) const = default;
    };

    QList<Row> rowsNow() const;
    void refresh();
    void showSelection();
    void rename(const QTreeWidgetItem* item);
    const Row& rowOf(const QTreeWidgetItem* item) const;

    Document& m_document;
    Selection& m_selection;
    QList<Row> m_rows;
    QList<QTreeWidgetItem*> m_items; ///< One for each row.
};

} // namespace shaderscope
