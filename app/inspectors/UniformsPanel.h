// A row for each uniform that the selected draw's program declares.
#pragma once

#include "Panel.h"
#include "UniformRow.h"

#include <QBoxLayout>

namespace shaderscope {

class UniformsPanel : public Panel {
    Q_OBJECT

public:
    explicit UniformsPanel(const Workbench& bench);

signals:
    /// With no paths, the user wants to choose them.
    void imagesWanted(const QStringList& paths, const shaderscope::glsl::Variable& sampler);

private:
    const Draw* draw() const { return m_bench.selection.draw(); }
    void refresh() override;
    void matchRows(const QList<glsl::Variable>& uniforms);
    UniformRow* makeRow(const glsl::Variable& uniform);
    QString emptyText() const;

    QLabel* m_note;
    QBoxLayout* m_column;
    QList<UniformRow*> m_rows;
};

} // namespace shaderscope
