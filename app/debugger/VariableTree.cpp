#include "VariableTree.h"

#include "Limits.h"
#include "Theme.h"

#include <QHeaderView>

namespace shaderscope {
namespace {

constexpr int variableRole = Qt::UserRole;
constexpr auto restOfParts = "…";

/// Items are kept, so that what is unfolded and selected stays so.
void setChildCount(QTreeWidgetItem* parent, qsizetype count)
{
    while (parent->childCount() > count)
        delete parent->takeChild(parent->childCount() - 1);
    while (parent->childCount() < count)
        new QTreeWidgetItem(parent);
}

void setRow(QTreeWidgetItem* item, const QString& name, const QString& value, int variable, const Numbers& numbers = {})
{
    const bool changed = item->text(0) == name && item->text(1) != value;
    item->setText(0, name);
    item->setText(1, value);
    item->setData(0, variableRole, variable);
    item->setForeground(1, hasBadNumber(numbers) ? currentTheme().error
                           : changed             ? currentTheme().warning
                                                 : currentTheme().text);
}

} // namespace

NamedValue namedUniform(const glsl::Variable& uniform, const Numbers& numbers)
{
    NamedValue value{uniform.name, uniform.typeName, {}, numbers};
    for (int i = 0; i < std::min(uniform.shape().elements * uniform.columns, limits::tracedParts); ++i)
        value.parts.append({uniform.suffixOf(i), i * uniform.rows, uniform.rows,
                            uniform.sampler ? glsl::Scalar::Int : uniform.scalar});
    return value;
}

VariableTree::VariableTree()
{
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setColumnWidth(0, 140);
    for (const QString& title : {tr("Locals"), tr("Globals"), tr("Inputs"), tr("Outputs"), tr("Uniforms")}) {
        auto* group = new QTreeWidgetItem(this, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setExpanded(true);
    }
    const auto choose = [this](const QTreeWidgetItem* item) {
        const QTreeWidgetItem* parent = item ? item->parent() : nullptr;
        if (!parent || item->text(0) == restOfParts)
            return;
        m_chosen = (parent->parent() ? parent : item)->text(0);
        emit chosen(m_chosen, item->data(0, variableRole).toInt(),
                    parent->parent() ? parent->indexOfChild(const_cast<QTreeWidgetItem*>(item)) : 0);
    };
    connect(this, &QTreeWidget::currentItemChanged, this, choose);
    connect(this, &QTreeWidget::itemClicked, this, choose);
}

void VariableTree::present(const Trace& trace, int scopeEvent, int event, const QList<NamedValue>& uniforms)
{
    std::array<QList<NamedValue>, 5> groups;
    for (const int index : trace.variablesInScope(scopeEvent)) {
        const glsl::TracedVariable& variable = trace.code.variables[index];
        if (!variable.name.startsWith("shadertoy_")) // Of the code around mainImage(), which nobody sees.
            groups[size_t(variable.kind)].append(
                {variable.name, variable.typeName, variable.parts, trace.valueOf(index, event), index});
    }
    groups.back() = uniforms;
    const QSignalBlocker blocker(this);
    for (int i = 0; i < topLevelItemCount(); ++i)
        fillGroup(topLevelItem(i), groups[size_t(i)]);
    // Rows are reused as variables come and go.
    const QTreeWidgetItem* row = currentItem() && currentItem()->parent() && currentItem()->parent()->parent()
                                     ? currentItem()->parent()
                                     : currentItem();
    if (!m_chosen.isEmpty() && (!row || row->text(0) != m_chosen))
        setCurrentItem(
            findItems(m_chosen, Qt::MatchRecursive | Qt::MatchCaseSensitive | Qt::MatchFixedString).value(0));
}

void VariableTree::fillGroup(QTreeWidgetItem* group, const QList<NamedValue>& values)
{
    group->setHidden(values.isEmpty());
    group->setForeground(0, currentTheme().dimText);
    setChildCount(group, values.size());
    for (int row = 0; row < values.size(); ++row) {
        const NamedValue& value = values[row];
        QTreeWidgetItem* item = group->child(row);
        setRow(item, value.name, valueText(value.parts, value.numbers), value.variable, value.numbers);
        item->setToolTip(1,
                         plainToolTip(value.typeName + ' ' + value.name + '\n' +
                                      elementsText(storageOf(value.parts.value(0).scalar), value.numbers.mid(0, 16))));
        const qsizetype listed =
            value.parts.size() > 1 ? std::min<qsizetype>(value.parts.size(), limits::tracedParts) : 0;
        const bool isCut = value.parts.size() > limits::tracedParts;
        setChildCount(item, listed + (isCut ? 1 : 0));
        for (int part = 0; part < listed; ++part)
            setRow(item->child(part), value.parts[part].suffix, valueText({value.parts[part]}, value.numbers),
                   value.variable, value.numbers.mid(value.parts[part].offset, value.parts[part].size));
        if (isCut)
            setRow(item->child(int(listed)), restOfParts, fill(tr("not followed past the first %1"), listed), -1);
    }
}

} // namespace shaderscope
