// Keeps the selected draw's vertex table up to date for as long as some view shows it.
#pragma once

#include "Panel.h"
#include "VertexTable.h"

namespace shaderscope {

using VertexTablePtr = std::shared_ptr<const VertexTable>;

class VertexInspection : public QObject {
    Q_OBJECT

public:
    explicit VertexInspection(const Workbench& bench);

    /// Null when no draw is selected, or no view is visible.
    const VertexTablePtr& table() const { return m_table; }
    /// Vertices are read back while this widget is visible.
    void addView(QWidget* view) { m_inspector.addView(view); }

signals:
    void updated();

private:
    RenderThread::Inspection prepare();
    void deliver(const VertexTablePtr& table);

    Workbench m_bench;
    VertexTablePtr m_table;
    Inspector m_inspector;
};

} // namespace shaderscope
