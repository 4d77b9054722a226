#include "Panel.h"

namespace shaderscope {
namespace {

/// It calls from the event loop, so that a cell which is being typed in is stored first.
class AfterHiding : public QObject {
public:
    AfterHiding(QWidget& widget, std::function<void()> run) : QObject(&widget), m_run(std::move(run)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Hide)
            QMetaObject::invokeMethod(this, m_run, Qt::QueuedConnection);
        return false;
    }

private:
    std::function<void()> m_run;
};

} // namespace

Panel::Panel(const Workbench& bench) : m_bench(bench)
{
    const auto refreshIfShown = [this] {
        if (isVisible())
            refresh();
    };
    connect(&bench.document, &Document::statusChanged, this, refreshIfShown);
    const auto releaseIfHidden = [this] {
        if (!isVisible())
            release();
    };
    installEventFilter(new AfterHiding(*this, releaseIfHidden));
    connect(&bench.document, &Document::changed, this, releaseIfHidden);
    connect(&bench.preview, &Preview::changed, this, refreshIfShown);
    connect(&bench.selection, &Selection::changed, this, refreshIfShown);
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace shaderscope
