// Everything in the session as a tree: choose a draw here, or open a shader.
#pragma once

#include "Selection.h"

#include <QTreeWidget>

namespace shaderscope {

class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    OutlinePanel(const Document& document, Selection& selection);

    QSize sizeHint() const override { return {260, 240}; }

signals:
    void shaderChosen(const shaderscope::ShaderRef& ref);

private:
    struct Row {
        int depth = 0;
        const char* icon = nullptr;
        QString name;
        QString detail;
        int step = -1;
        std::optional<ShaderRef> shader;
        bool operator==(const Row&) const = default;
    };

    QList<Row> rowsNow() const;
    void refresh();
    void showSelection();
    const Row& rowOf(const QTreeWidgetItem* item) const;

    const Document& m_document;
    Selection& m_selection;
    QList<Row> m_rows;
    QHash<int, QTreeWidgetItem*> m_itemOfStep;
};

} // namespace shaderscope
