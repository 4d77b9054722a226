#include "TimingPanel.h"

#include "Controls.h"

#include <QHeaderView>
#include <QScrollBar>
#include <numeric>

namespace shaderscope {

TimingPanel::TimingPanel(const Workbench& bench)
    : Panel(bench), m_tree(new QTreeWidget), m_inspector(bench.preview, {250, 10, 1000}, [this] { return measure(); })
{
    m_tree->setObjectName("timings");
    m_tree->setAccessibleName(tr("GPU time"));
    m_tree->setHeaderLabels({tr("Pass and step"), tr("GPU time, ms"), tr("Share")});
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
        m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->setColumnWidth(1, 130);
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_tree}));
    m_inspector.addView(this);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent())
            m_bench.selection.select({ObjectKind::Steps, item->data(0, Qt::UserRole).toInt()});
    });
}

RenderThread::Inspection TimingPanel::measure()
{
    const ScenePtr scene = m_bench.preview.scene();
    if (!scene)
        return {};
    return [this, scene, inputs = m_bench.preview.inputs()](gl::Lab& lab) -> std::function<void()> {
        // The first run has the compiles, and teaches the pacer how few tiles will do: each one repeats vertex work.
        lab.timeSteps(*scene->plan, inputs);
        return [this, scene, times = lab.timeSteps(*scene->plan, inputs)] { present(*scene, times); };
    };
}

/// A pass is a run of steps on one target.
void TimingPanel::present(const Scene& scene, const QMap<int, double>& milliseconds)
{
    const double total = std::accumulate(milliseconds.begin(), milliseconds.end(), 0.0);
    const auto setTime = [total](QTreeWidgetItem* item, double time) {
        item->setData(1, Qt::UserRole, time);
        item->setText(1, QString::number(time, 'f', 3));
        item->setText(2, fill("%1%", qRound(total > 0 ? 100 * time / total : 0)));
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    };
    QList<QTreeWidgetItem*> passes;
    std::optional<QString> lastTarget;
    const auto add = [&](int step, const QString& name, const QString& target) {
        if (std::exchange(lastTarget, target) != target)
            passes.append(
                new QTreeWidgetItem(QStringList(target.isEmpty() ? tr("To the canvas") : tr("To %1").arg(target))));
        auto* item = new QTreeWidgetItem(passes.last(), QStringList(name));
        item->setData(0, Qt::UserRole, step);
        setTime(item, milliseconds.value(step));
        setTime(passes.last(), passes.last()->data(1, Qt::UserRole).toDouble() + milliseconds.value(step));
    };
    for (const PlanStep& step : scene.plan->steps)
        add(indexOf(step), nameOfStep(scene.session.steps[indexOf(step)]), destinationOf(step).first);
    add(-1, tr("The canvas's own clear and antialiasing"), {});

    const QSignalBlocker quiet(m_tree);
    const int scrolled = m_tree->verticalScrollBar()->value();
    const QModelIndex current = m_tree->currentIndex();
    const int pass = current.parent().isValid() ? current.parent().row() : current.row();
    const int row = current.parent().isValid() ? current.row() : -1;
    m_tree->clear();
    m_tree->addTopLevelItems(passes);
    m_tree->expandAll();
    if (QTreeWidgetItem* item = passes.value(pass))
        m_tree->setCurrentItem(row < 0 ? item : item->child(row));
    m_tree->verticalScrollBar()->setValue(scrolled);
    emit subjectChanged(tr("%1 ms a frame").arg(QString::number(total, 'f', 2)));
}

} // namespace shaderscope
