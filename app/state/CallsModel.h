// The calls of a script as rows, under the headings of its two parts. Texts are made as they come into view.
#pragma once

#include "JavaScript.h"
#include "Timeline.h"

#include <QAbstractListModel>

namespace shaderscope {

class CallsModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Calls after `reached` are dimmed.
    void present(const std::shared_ptr<const calls::Timeline>& timeline, const FrameInputs& inputs, qsizetype reached);

    int rowOf(qsizetype call) const;
    /// For a heading, the call after it.
    qsizetype callAt(int row) const;
    bool isHeading(int row) const { return row == 0 || row == rowOf(m_frameStart) - 1; }
    /// Whether its text changes with the inputs.
    bool moves(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const calls::Timeline> m_timeline;
    calls::Printing m_printing;
    qsizetype m_reached = -1;
    qsizetype m_frameStart = 0;
    int m_rows = 0;
};

} // namespace shaderscope
