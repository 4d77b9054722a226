// The one stretch in which two texts differ.
#pragma once

#include <QString>

#include <algorithm>

namespace shaderscope {

struct Difference {
    qsizetype position;
    qsizetype removed;
    QString added;

    /// Where an offset of the old text is in the new one. One inside the stretch goes to its start.
    qsizetype follow(qsizetype offset) const
    {
        return offset >= position + removed ? offset - removed + added.size() : std::min(offset, position);
    }
};

inline Difference differenceOf(QStringView before, QStringView after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    before = before.sliced(head);
    after = after.sliced(head);
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return {head, before.size() - tail, after.chopped(tail).toString()};
}

} // namespace shaderscope
