// How long the driver takes over each pass and each draw of a frame.
#pragma once

#include "Panel.h"

#include <QTreeWidget>

namespace shaderscope {

class TimingPanel : public Panel {
    Q_OBJECT

public:
    explicit TimingPanel(const Workbench& bench);

private:
    void refresh() override {}
    RenderThread::Inspection measure();
    void present(const Scene& scene, const QMap<int, double>& milliseconds);

    QTreeWidget* m_tree;
    Inspector m_inspector;
};

} // namespace shaderscope
