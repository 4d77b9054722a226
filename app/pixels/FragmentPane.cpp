#include "FragmentPane.h"

#include "CellTable.h"
#include "Controls.h"
#include "Theme.h"

#include <QHeaderView>

namespace shaderscope {

FragmentPane::FragmentPane()
    : m_view(new InterpolationView), m_model(new QStandardItemModel(this)), m_table(new QTableView)
{
    m_table->setObjectName("weights");
    m_table->setAccessibleName(tr("Weights and varyings"));
    m_table->setModel(m_model);
    setUpTable(*m_table);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {m_view, m_table}, 1);
    row->setStretch(0, 1);
    row->setStretch(1, 2);
    setLayout(row);
    connect(m_view, &InterpolationView::placeChanged, this, &FragmentPane::showNumbers);
    connect(m_view, &InterpolationView::cornerClicked, this, &FragmentPane::chooseCorner);
    connect(m_table, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { chooseCorner(index.row()); });
    connect(m_table, &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { chooseCorner(index.column() == 0 ? index.row() : -1); });
}

void FragmentPane::chooseCorner(int corner)
{
    if (corner >= 0 && corner < m_fragment.primitive.corners.size())
        emit vertexChosen(m_fragment.primitive.vertices[corner], m_fragment.primitive.instance);
}

void FragmentPane::present(const Fragment& fragment, const WindowMapping& mapping, QPoint pixel)
{
    m_fragment = fragment;
    m_view->present(fragment, mapping, QPointF(pixel) + QPointF(0.5, 0.5));
}

void FragmentPane::showNumbers()
{
    const int corners = int(m_fragment.primitive.corners.size());
    if (corners == 0)
        return;
    const Weights weights = m_view->weights();
    QStringList header{QString(), tr("weight"), tr("on screen")};
    QList<QStringList> rows(corners + 2);
    for (int corner = 0; corner < corners; ++corner)
        rows[corner] = {tr("Vertex %1").arg(m_fragment.primitive.vertices[corner]),
                        shortText({weights.perspective[corner]}), shortText({weights.screen[corner]})};
    rows[corners] = {fill(tr("At (%1, %2)"), int(m_view->place().x()), int(m_view->place().y())), {}, {}};
    rows.last() = {tr("If not corrected"), {}, {}};
    for (const CornerValues& varying : std::as_const(m_fragment.varyings)) {
        header << (varying.interpolation + ' ' + varying.name).trimmed();
        for (int corner = 0; corner < corners; ++corner)
            rows[corner] << shortText(varying.atCorners[corner], varying.type);
        rows[corners] << shortText(varying.blended(weights), varying.type);
        rows.last() << shortText(varying.blended({weights.screen, weights.screen}), varying.type);
    }
    const bool reshaped = m_model->columnCount() != header.size();
    m_model->setRowCount(int(rows.size()));
    m_model->setColumnCount(int(header.size()));
    m_model->setHorizontalHeaderLabels(header);
    m_model->setHeaderData(1, Qt::Horizontal,
                           tr("Corrected for perspective: nearer corners count for more. Varyings use these."),
                           Qt::ToolTipRole);
    m_model->setHeaderData(2, Qt::Horizontal,
                           tr("From the corners' places on screen alone, which would make a texture swim."),
                           Qt::ToolTipRole);
    for (int column = 0; column < header.size(); ++column) {
        for (int row = 0; row < rows.size(); ++row) {
            const QModelIndex index = m_model->index(row, column);
            QFont look = m_table->font();
            look.setUnderline(column == 0 && row < corners);
            look.setBold(row == corners);
            m_model->setItemData(index, {{Qt::DisplayRole, rows[row][column]},
                                         {Qt::FontRole, look},
                                         {Qt::ForegroundRole, look.underline() ? currentTheme().accent
                                                              : row > corners  ? currentTheme().dimText
                                                                               : currentTheme().text}});
        }
        // Columns only grow, so that they stay still under the mouse.
        const int before = reshaped ? 0 : m_table->columnWidth(column);
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::max(before, m_table->columnWidth(column)));
    }
}

} // namespace shaderscope
