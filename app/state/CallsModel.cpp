#include "CallsModel.h"

#include "Theme.h"

namespace shaderscope {

void CallsModel::present(const std::shared_ptr<const calls::Timeline>& timeline, const FrameInputs& inputs,
                         qsizetype reached)
{
    const int rows = timeline && !timeline->script().calls.isEmpty() ? int(timeline->script().calls.size()) + 2 : 0;
    const bool resets = rows != m_rows;
    const bool changes = timeline != m_timeline || reached != m_reached;
    if (resets)
        beginResetModel();
    m_timeline = timeline;
    m_reached = reached;
    m_rows = rows;
    m_frameStart = timeline ? timeline->script().frameStart : 0;
    m_printing = timeline ? calls::printingOf(timeline->script(), inputs, false) : calls::Printing();
    if (resets)
        endResetModel();
    else if (changes && rows > 0)
        emit dataChanged(index(0), index(rows - 1));
}

int CallsModel::rowOf(qsizetype call) const
{
    return int(call) + (call < m_frameStart ? 1 : 2);
}

qsizetype CallsModel::callAt(int row) const
{
    return std::max(row - (row <= m_frameStart + 1 ? 1 : 2), 0);
}

bool CallsModel::moves(int row) const
{
    const calls::Call& call = m_timeline->script().calls[callAt(row)];
    return !std::holds_alternative<Numbers>(
        call.at<calls::UniformValue>(std::max<qsizetype>(call.arguments.size() - 1, 0)).source);
}

Qt::ItemFlags CallsModel::flags(const QModelIndex& index) const
{
    return index.isValid() && !isHeading(index.row()) ? QAbstractListModel::flags(index) : Qt::NoItemFlags;
}

QVariant CallsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (isHeading(index.row())) {
        return role == Qt::DisplayRole
                   ? QVariant("// " + (index.row() == 0 ? Text::tr("Set-up, once") : Text::tr("Each frame")))
               : role == Qt::ForegroundRole ? QVariant(currentTheme().directive)
                                            : QVariant();
    }
    const qsizetype number = callAt(index.row());
    const calls::Call& call = m_timeline->script().calls[number];
    switch (role) {
    case Qt::DisplayRole: return calls::textOf(call, m_printing);
    case Qt::ToolTipRole: return plainToolTip(calls::textOf(call, m_printing));
    case Qt::ForegroundRole:
        return number > m_reached                                     ? currentTheme().comment
               : number == m_timeline->script().casts[call.step].call ? currentTheme().function
                                                                      : currentTheme().text;
    default: return {};
    }
}

} // namespace shaderscope
