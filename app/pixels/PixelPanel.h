// The history of the selected pixel, and the interpolation of one of its fragments.
#pragma once

#include "FragmentPane.h"
#include "NumberField.h"
#include "Panel.h"
#include "PixelMarker.h"

#include <QLabel>
#include <QPointer>
#include <QSplitter>
#include <QTreeWidget>

namespace shaderscope {

class PixelPanel : public Panel {
    Q_OBJECT

public:
    PixelPanel(const Workbench& bench, Viewport& viewport);

signals:
    /// The selected one, in its table.
    void vertexWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh() override;
    void release() override;
    RenderThread::Inspection prepare();
    void showHistory(const ScenePtr& scene, const PixelHistory& history);
    void showCurrent();
    const PixelEvent* currentEvent() const;

    QPointer<PixelMarker> m_marker;
    std::array<NumberField*, 2> m_place;
    QLabel* m_swatch;
    QLabel* m_color;
    QTreeWidget* m_events;
    QLabel* m_detail;
    FragmentPane* m_fragment;
    QSplitter* m_body;
    QLabel* m_empty;
    ScenePtr m_scene;
    PixelHistory m_history;
    Inspector m_inspector;
};

} // namespace shaderscope
