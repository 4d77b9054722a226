#include "Figure.h"

#include <QSet>

namespace shaderscope::diagram {

QSet<QString> chainOf(const Figure& figure, const QString& key)
{
    QSet<QString> chain{key};
    for (const auto& [near, far] : {std::pair(&Link::from, &Link::to), {&Link::to, &Link::from}}) {
        QStringList reached{key};
        for (qsizetype i = 0; i < reached.size(); ++i) {
            for (const Link& link : figure.links) {
                if (link.*near == reached[i] && !(link.*far).isEmpty() && !reached.contains(link.*far))
                    chain.insert(reached.emplaceBack(link.*far));
            }
        }
    }
    return chain;
}

QSet<QString> changesBetween(const Figure& before, const Figure& after)
{
    QHash<QString, const Row*> rows;
    QSet<QString> existing;
    for (const Box& box : before.boxes) {
        if (box.exists)
            existing.insert(box.key);
        for (const Row& row : box.rows)
            rows.insert(row.key, &row);
    }
    QSet<QString> changes;
    for (const Box& box : after.boxes) {
        if (box.exists && !existing.contains(box.key))
            changes.insert(box.key);
        for (const Row& row : box.rows) {
            const Row* old = rows.value(row.key);
            if (old ? old->value != row.value : row.look < Look::Default)
                changes.insert(row.key);
        }
    }
    return changes;
}

QString plainTextOf(const Figure& figure)
{
    constexpr int labelWidth = 30;
    QStringList lines;
    for (const Box& box : figure.boxes) {
        lines << QString() << fill("%1 (%2)", box.title, box.kind);
        for (const Row& row : box.rows) {
            if (row.look == Look::Default || (row.label.isEmpty() && row.value.isEmpty()))
                continue;
            const QString label = (row.parent.isEmpty() ? "  " : "    ") + row.label + ' ';
            const QString value = QString(row.value).replace('\n', '\n' + QString(labelWidth, ' '));
            lines << (value.isEmpty() ? label.chopped(1) : label.leftJustified(labelWidth) + value);
            if (!row.reason.isEmpty())
                lines << "    ! " + row.reason;
        }
    }
    return lines.mid(1).join('\n');
}

} // namespace shaderscope::diagram
