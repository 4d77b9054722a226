// Lines up the components of a column's vectors, each right-aligned in a slot of its own.
#pragma once

#include "CellTable.h"

namespace shaderscope {

class VectorDelegate : public TypingDelegate {
    Q_OBJECT

public:
    using TypingDelegate::TypingDelegate;

    void forgetSlots() { m_slots.clear(); }
    /// Widens a column's slots for these texts, such as "1, -0.5", with room for some more digits in each.
    /// Returns the width that the column needs.
    int fit(int column, const QStringList& texts, const QFontMetrics& metrics, int spareDigits);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

signals:
    /// A cell was painted that its column's slots do not hold.
    void outgrown() const;

private:
    QHash<int, QList<int>> m_slots; ///< Their widths, by column.
};

} // namespace shaderscope
