#include "OutlinePanel.h"

#include "Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace shaderscope {
namespace {

constexpr int detailRole = Qt::UserRole + 1;

/// Writes a row's detail after its name, dimmed, with as many of its parts as there is room for.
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
        QString detail = index.data(detailRole).toString();
        static const QRegularExpression parting("[,;] ");
        while (option.fontMetrics.horizontalAdvance(detail) > room.width() && detail.contains(parting))
            detail.truncate(detail.lastIndexOf(parting));
        const QString shown = option.fontMetrics.elidedText(detail, Qt::ElideRight, room.width());
        if (shown == detail || shown.size() > 7) // A shorter stub says nothing.
            painter->drawText(room, Qt::AlignVCenter, shown);
    }
};

} // namespace

OutlinePanel::OutlinePanel(Document& document, Selection& selection) : m_document(document), m_selection(selection)
{
    setObjectName("outline");
    setAccessibleName(tr("Scene"));
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new DetailDelegate(this));
    connect(&document, &Document::statusChanged, this, &OutlinePanel::refresh);
    connect(&selection, &Selection::changed, this, &OutlinePanel::showSelection);
    connect(this, &QTreeWidget::itemChanged, this, &OutlinePanel::rename);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_selection.select(rowOf(item).object);
    });
    const auto open = [this](const QTreeWidgetItem* item, bool drawsToo) {
        const Row row = rowOf(item);
        const bool isDraw = row.object.kind == ObjectKind::Steps && drawAt(m_document.session(), row.object.index);
        if (row.shader)
            emit shaderChosen(*row.shader);
        else if (row.object.index >= 0 && row.object.kind != ObjectKind::Programs && (drawsToo || !isDraw))
            m_selection.reveal(row.object);
    };
    // A click on a draw leaves the uniforms in view.
    connect(this, &QTreeWidget::itemClicked, this, [open](const QTreeWidgetItem* item) { open(item, false); });
    connect(this, &QTreeWidget::itemActivated, this, [open](const QTreeWidgetItem* item) { open(item, true); });
}

const OutlinePanel::Row& OutlinePanel::rowOf(const QTreeWidgetItem* item) const
{
    return m_rows[item->data(0, Qt::UserRole).toInt()];
}

QList<OutlinePanel::Row> OutlinePanel::rowsNow() const
{
    const Session& session = m_document.session();
    QList<Row> rows;
    ObjectRef ref;
    const auto group = [&](const QString& title, ObjectKind kind, const auto& items, const auto& addRows) {
        if (!items.isEmpty())
            rows.append(Row{0, nullptr, title});
        for (ref = {kind, 0}; ref.index < items.size(); ++ref.index)
            addRows(items[ref.index]);
    };
    const auto add = [&](int depth, const char* icon, const QString& name, const QString& detail) {
        rows.append(Row{depth, icon, name, detail, ref});
    };
    group(tr("Frame"), ObjectKind::Steps, session.steps, [&](const Step& step) {
        const auto onTarget = [&](const QString& detail) {
            return targetOf(step).isEmpty() ? detail : fill(tr("to %1; %2"), targetOf(step), detail);
        };
        if (const Draw* draw = std::get_if<Draw>(&step)) {
            const QString count =
                draw->instances == 1 ? QString::number(draw->count) : fill("%1 × %2", draw->count, draw->instances);
            add(1, "draw", draw->name, draw->hidden ? tr("hidden") : onTarget(nameOf(draw->mode) + ", " + count));
        } else {
            add(1, "clear", std::get<Clear>(step).name,
                std::get<Clear>(step).hidden ? tr("hidden") : onTarget(tr("clear")));
        }
    });
    group(tr("Programs"), ObjectKind::Programs, session.programs, [&](const Program& program) {
        add(1, "code", program.name, {});
        for (const Stage stage : stages) {
            if (program.has(stage))
                rows.append(Row{2,
                                nullptr,
                                m_document.state().nameOf({program.name, stage}),
                                {},
                                ref,
                                ShaderRef{program.name, stage}});
        }
    });
    if (!session.includes.isEmpty())
        rows.append(Row{0, nullptr, tr("Includes")});
    for (const Include& include : session.includes)
        rows.append(Row{1,
                        "code",
                        include.name.section('/', -1),
                        include.name.section('/', 0, -2),
                        {},
                        ShaderRef{.include = include.name}});
    group(tr("Targets"), ObjectKind::Targets, session.targets, [&](const Target& target) {
        add(1, "target", target.name,
            (target.depthStencil.isEmpty() ? target.colors : QStringList(target.colors) << target.depthStencil)
                .join(", "));
    });
    group(tr("Vertex arrays"), ObjectKind::VertexArrays, session.vertexArrays, [&](const VertexArray& array) {
        add(1, "vertex-array", array.name, array.indexBuffer.isEmpty() ? QString() : tr("indexed"));
        for (const Attribute& attribute : array.attributes)
            add(2, nullptr, attribute.name, attribute.enabled ? tr("from %1").arg(attribute.buffer) : tr("constant"));
    });
    group(tr("Buffers"), ObjectKind::Buffers, session.buffers, [&](const Buffer& buffer) {
        const qsizetype bytes = buffer.data.size();
        add(1, "buffer", buffer.name,
            bytes < 10'000 ? tr("%1 bytes").arg(bytes) : QLocale().formattedDataSize(bytes, 1));
    });
    group(tr("Textures"), ObjectKind::Textures, session.textures, [&](const Texture& texture) {
        add(1, "texture", texture.name, nameOf(texture.kind).section('_', 1) + ", " + nameOf(texture.format));
    });
    if (rows.isEmpty())
        rows.append(Row{0, nullptr, tr("Press + to add a program")});
    return rows;
}

void OutlinePanel::refresh()
{
    const QList<Row> rows = rowsNow();
    if (rows == m_rows)
        return;
    const QSignalBlocker blocker(this);
    if (!std::ranges::equal(rows, m_rows,
                            [](const Row& a, const Row& b) { return a.depth == b.depth && a.object == b.object; })) {
        clear();
        m_items.clear();
        QList<QTreeWidgetItem*> parents{invisibleRootItem()};
        for (const Row& row : rows) {
            parents.resize(row.depth + 1);
            auto* item = new QTreeWidgetItem(parents.last());
            item->setData(0, Qt::UserRole, int(m_items.size()));
            item->setFlags(row.depth == 1 && !row.shader ? item->flags() | Qt::ItemIsEditable : item->flags());
            item->setExpanded(row.depth == 0);
            parents.append(item);
            m_items.append(item);
        }
        m_rows.clear();
    }
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (const Row& row = rows[i]; i >= m_rows.size() || row != m_rows[i]) {
            m_items[i]->setText(0, row.name);
            m_items[i]->setData(0, detailRole, row.detail == row.name ? QString() : row.detail);
            m_items[i]->setToolTip(0, plainToolTip(row.detail));
            m_items[i]->setIcon(0, row.icon ? themedIcon(row.icon, &Theme::dimText) : QIcon());
        }
    }
    m_rows = rows;
    showSelection();
}

void OutlinePanel::showSelection()
{
    const ObjectRef selected = m_selection.object();
    if (currentItem() && rowOf(currentItem()).object == selected)
        return;
    const QSignalBlocker blocker(this);
    setCurrentItem(selected.index < 0 ? nullptr
                                      : m_items.value(std::ranges::find(std::as_const(m_rows), selected, &Row::object) -
                                                      m_rows.cbegin()));
}

void OutlinePanel::renameSelected()
{
    if (QTreeWidgetItem* item = currentItem())
        editItem(rowOf(item).depth == 2 ? item->parent() : item);
}

void OutlinePanel::rename(const QTreeWidgetItem* item)
{
    const Row row = rowOf(item);
    const QString name = item->text(0).trimmed();
    {
        const QSignalBlocker blocker(this);
        m_items[item->data(0, Qt::UserRole).toInt()]->setText(0, row.name); // Until the session has the new one.
    }
    Result<> renamed;
    m_document.edit(tr("Rename %1").arg(row.name),
                    [&](Session& session) { renamed = renameObject(session, row.object, name); });
    if (!renamed)
        emit refused(renamed.error());
}

void OutlinePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && currentItem() && rowOf(currentItem()).depth == 1 &&
        !rowOf(currentItem()).shader)
        emit removeRequested();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace shaderscope
