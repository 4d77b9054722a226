#include "OutlinePanel.h"

#include "Theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace shaderscope {
namespace {

constexpr int detailRole = Qt::UserRole + 1;

/// Writes a row's detail after its name, dimmed, in whatever room is left.
class DetailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, given, index);
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        QRect room = option.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget);
        room.adjust(option.fontMetrics.horizontalAdvance(option.text) + 12, 0, -4, 0);
        painter->setPen(currentTheme().dimText);
        painter->drawText(
            room, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data(detailRole).toString(), Qt::ElideRight, room.width()));
    }
};

} // namespace

OutlinePanel::OutlinePanel(const Document& document, Selection& selection)
    : m_document(document), m_selection(selection)
{
    setObjectName("outline");
    setAccessibleName(tr("Scene"));
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setItemDelegate(new DetailDelegate(this));
    connect(&document, &Document::statusChanged, this, &OutlinePanel::refresh);
    connect(&selection, &Selection::changed, this, &OutlinePanel::showSelection);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_selection.setStep(rowOf(item).step);
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, signal, this, [this](const QTreeWidgetItem* item) {
            if (const std::optional<ShaderRef>& shader = rowOf(item).shader)
                emit shaderChosen(*shader);
        });
    }
}

const OutlinePanel::Row& OutlinePanel::rowOf(const QTreeWidgetItem* item) const
{
    return m_rows[item->data(0, Qt::UserRole).toInt()];
}

QList<OutlinePanel::Row> OutlinePanel::rowsNow() const
{
    const Session& session = m_document.session();
    QList<Row> rows;
    const auto group = [&](const QString& title, const auto& items, const auto& addRows) {
        if (!items.isEmpty())
            rows.append(Row{0, nullptr, title});
        std::ranges::for_each(items, addRows);
    };
    int index = 0;
    group(tr("Frame"), session.steps, [&](const Step& step) {
        if (const Draw* draw = std::get_if<Draw>(&step)) {
            QString detail =
                fill(draw->indexType ? tr("%1, %2 indices") : tr("%1, %2 vertices"), nameOf(draw->mode), draw->count);
            detail += draw->instances == 1 ? QString() : fill(" × %1", draw->instances);
            rows.append(Row{1, "draw", draw->name.isEmpty() ? tr("draw") : draw->name,
                            draw->hidden ? tr("hidden") : detail, index});
        } else {
            const auto& clear = std::get<Clear>(step);
            rows.append(Row{1, "clear", clear.name.isEmpty() ? tr("clear") : clear.name,
                            clear.hidden ? tr("hidden") : tr("clear")});
        }
        ++index;
    });
    group(tr("Shaders"), shadersOf(session), [&](const ShaderRef& ref) {
        rows.append(Row{1, "code", m_document.state().nameOf(ref),
                        ref.stage == Stage::Vertex ? tr("vertex") : tr("fragment"), -1, ref});
    });
    group(tr("Vertex arrays"), session.vertexArrays, [&](const VertexArray& array) {
        rows.append(Row{1, "vertex-array", array.name,
                        array.indexBuffer.isEmpty() ? QString() : tr("indexed by %1").arg(array.indexBuffer)});
        for (const Attribute& attribute : array.attributes) {
            rows.append(Row{2, nullptr, attribute.name,
                            attribute.enabled
                                ? fill(tr("%1 × %2 from %3"), attribute.size, nameOf(attribute.type), attribute.buffer)
                                : tr("constant")});
        }
    });
    group(tr("Buffers"), session.buffers, [&](const Buffer& buffer) {
        rows.append(Row{1, "buffer", buffer.name,
                        fill("%1 × %2", buffer.data.size() / sizeOf(buffer.type), nameOf(buffer.type))});
    });
    group(tr("Textures"), session.textures, [&](const Texture& texture) {
        rows.append(Row{1, "texture", texture.name, fill("%1, %2", nameOf(texture.kind), nameOf(texture.format))});
    });
    return rows;
}

void OutlinePanel::refresh()
{
    const QList<Row> rows = rowsNow();
    if (rows == m_rows)
        return;
    const QSignalBlocker blocker(this);
    clear();
    m_rows = rows;
    m_itemOfStep.clear();
    QList<QTreeWidgetItem*> parents{invisibleRootItem()};
    for (int i = 0; i < rows.size(); ++i) {
        const Row& row = rows[i];
        parents.resize(row.depth + 1);
        auto* item = new QTreeWidgetItem({row.name});
        item->setData(0, Qt::UserRole, i);
        item->setData(0, detailRole, row.detail);
        item->setToolTip(0, plainToolTip(row.detail.isEmpty() ? QString() : row.name + ": " + row.detail));
        if (row.icon)
            item->setIcon(0, themedIcon(row.icon, row.step >= 0 ? &Theme::accent : &Theme::dimText));
        parents.last()->addChild(item);
        parents.append(item);
        m_itemOfStep.insert(row.step, item);
    }
    m_itemOfStep.remove(-1);
    expandToDepth(0);
    showSelection();
}

void OutlinePanel::showSelection()
{
    const QSignalBlocker blocker(this);
    setCurrentItem(m_itemOfStep.value(m_selection.step()));
}

} // namespace shaderscope
