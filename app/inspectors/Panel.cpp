#include "Panel.h"

namespace shaderscope {

Panel::Panel(const Workbench& bench) : m_bench(bench)
{
    const auto refreshIfShown = [this] {
        if (isVisible())
            refresh();
    };
    connect(&bench.document, &Document::statusChanged, this, refreshIfShown);
    connect(&bench.document, &Document::changed, this, [this] {
        if (!isVisible())
            release();
    });
    connect(&bench.preview, &Preview::changed, this, refreshIfShown);
    connect(&bench.selection, &Selection::changed, this, refreshIfShown);
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace shaderscope
