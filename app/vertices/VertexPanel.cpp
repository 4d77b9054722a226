#include "VertexPanel.h"

#include "CellTable.h"
#include "Controls.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

namespace shaderscope {

VertexPanel::VertexPanel(const Workbench& bench, VertexInspection& inspection)
    : Panel(bench), m_inspection(inspection), m_model(new VertexModel(this)), m_view(new QTableView),
      m_vectors(new VectorDelegate(m_view)),
      m_instance(new NumberField({tr("instance"), 0.1, true, 0, std::numeric_limits<int>::max()})),
      m_notices(new NoticeBar),
      m_empty(plainLabel(tr("Select a draw under Scene, or add one, to see its vertices."), "empty"))
{
    m_view->setObjectName("vertexTable");
    m_view->setAccessibleName(tr("Vertices"));
    m_view->setModel(m_model);
    setUpTable(*m_view);
    m_view->setItemDelegate(m_vectors);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_instance->setMaximumWidth(160);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_notices, m_view, m_empty});
    column->insertLayout(0, makeBox(QBoxLayout::LeftToRight, {m_instance, nullptr}, 0, {10, 0, 0, 2}));
    column->setStretch(2, 1);
    setLayout(column);

    inspection.addView(this);
    connect(&inspection, &VertexInspection::updated, this, &VertexPanel::showTable);
    connect(&bench.selection, &Selection::vertexChanged, this, &VertexPanel::showVertex);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_vectors->forgetSlots();
        fitColumns(false);
    });
    auto* widening = new QTimer(this);
    widening->setSingleShot(true);
    connect(m_vectors, &VectorDelegate::outgrown, widening, qOverload<>(&QTimer::start));
    connect(widening, &QTimer::timeout, this, [this] { fitColumns(true); });
    connect(m_instance, &NumberField::edited, this, [this](double instance) {
        if (m_bench.selection.draw())
            m_bench.selection.setInstance(std::min(int(instance), m_bench.selection.draw()->instances - 1));
        refresh();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            m_bench.selection.setVertex(m_model->table().order.vertexAt(index.row()));
    });
    connect(m_model, &VertexModel::edited, this, [this](const QString& name, const Result<Blob>& bytes) {
        if (!bytes)
            m_notices->post("refusal", Severity::Error, bytes.error());
        else if (m_notices->withdraw("refusal"); named(m_bench.session().buffers, name))
            m_bench.document.edit(tr("Edit %1").arg(name),
                                  [&](Session& session) { named(session.buffers, name)->data = *bytes; });
    });
}

void VertexPanel::refresh()
{
    const Draw* draw = m_bench.selection.draw();
    m_view->setVisible(draw);
    m_empty->setVisible(!draw);
    m_instance->setVisible(draw && draw->instances > 1);
    m_instance->setValue(m_bench.selection.instance());
    m_model->takeBuffers(m_bench.session());
    emit subjectChanged(draw ? tr("of the draw '%1'").arg(draw->name) : QString());
}

void VertexPanel::release()
{
    if (m_model->rowCount() > 0)
        m_place = {m_model->table().step, m_view->currentIndex().row(), m_view->horizontalScrollBar()->value(),
                   m_view->verticalScrollBar()->value()};
    m_model->present({});
}

void VertexPanel::showTable()
{
    if (!isVisible())
        return;
    const VertexTablePtr& table = m_inspection.table();
    if (!table || table->step != m_model->table().step)
        m_view->reset(); // A cell that is being typed in was another draw's.
    m_model->present(table ? *table : VertexTable());
    const Draw* draw = m_bench.selection.draw();
    m_view->verticalHeader()->setVisible(draw && (draw->indexType || draw->first > 0)); // Else it repeats a column.
    m_model->takeBuffers(m_bench.session());
    if (table && !table->captured)
        m_notices->post("notRun", Severity::Warning,
                        tr("The vertex shader did not run. %1").arg(table->captured.error()));
    else
        m_notices->withdraw("notRun");
    showVertex();
    if (const Place place = std::exchange(m_place, {});
        table && place.step == table->step && place.row == m_view->currentIndex().row()) {
        m_view->doItemsLayout();
        m_view->horizontalScrollBar()->setValue(place.across);
        m_view->verticalScrollBar()->setValue(place.down);
    }
}

/// From the rows in view, with room for the digits that an animation will bring.
void VertexPanel::fitColumns(bool onlyWider)
{
    const int first = onlyWider ? std::max(m_view->rowAt(0), 0) : 0;
    const int rowsMeasured = std::max(height() / m_view->verticalHeader()->defaultSectionSize(), 48);
    const bool isAnimated = m_bench.preview.scene() && m_bench.preview.scene()->plan->dependsOn.time;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        QStringList texts;
        for (int row = first; row < std::min(m_model->rowCount(), first + rowsMeasured); ++row)
            texts.append(m_model->index(row, column).data().toString());
        const VertexColumn* values = m_model->columnAt(column);
        const int width = values ? m_vectors->fit(column, texts, fontMetrics(),
                                                  isAnimated && values->group > VertexColumn::Group::Input ? 1 : 0)
                                 : fontMetrics().size(0, texts.join('\n')).width() + 16;
        m_view->setColumnWidth(column,
                               std::max(width, onlyWider ? m_view->columnWidth(column)
                                                         : m_view->horizontalHeader()->sectionSizeHint(column)));
    }
    m_view->viewport()->update();
}

void VertexPanel::showVertex()
{
    const DrawOrder& order = m_model->table().order;
    const qint64 vertex = m_bench.selection.vertex();
    const QModelIndex current = m_view->currentIndex();
    if (!isVisible() || (current.isValid() && order.vertexAt(current.row()) == vertex))
        return;
    m_view->setCurrentIndex(m_model->index(order.rowOf(vertex), std::max(current.column(), 0)));
}

} // namespace shaderscope
