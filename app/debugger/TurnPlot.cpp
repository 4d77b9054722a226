#include "TurnPlot.h"

#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {

TurnPlot::TurnPlot()
{
    setObjectName("turnPlot");
    setMinimumSize(120, 60);
}

void TurnPlot::present(const TracePtr& trace, int variable, int part)
{
    constexpr qsizetype mostPoints = 500;
    m_title.clear();
    m_events.clear();
    m_values.clear();
    if (trace && variable >= 0) {
        const glsl::TracedVariable& about = trace->code.variables[variable];
        const glsl::ValuePart shown = about.parts.value(part);
        const QList<int>& writes = trace->writesOf(variable);
        const qsizetype points = std::min(writes.size(), mostPoints);
        for (qsizetype i = 0; i < points; ++i) {
            const int event = m_events.emplaceBack(writes[points > 1 ? i * (writes.size() - 1) / (points - 1) : 0]);
            m_values.append(trace->valueOf(variable, event, shown));
        }
        m_title = fill(writes.size() == 1 ? tr("%1, written once%2") : tr("%1, written %2 times"),
                       about.name + shown.suffix, writes.size() == 1 ? QString() : asText(writes.size()));
        if (const int bad = trace->badWritesOf(variable, shown))
            m_title = fill(tr("%1; NaN or infinite in %2"), m_title, bad);
    }
    setAccessibleName(m_title);
    update();
}

void TurnPlot::setEvent(int event)
{
    m_event = event;
    update();
}

QRectF TurnPlot::area() const
{
    return QRectF(rect()).adjusted(54, fontMetrics().height() + 14, -40, -10);
}

void TurnPlot::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    painter.setPen(theme.dimText);
    if (m_values.isEmpty())
        return painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                tr("Choose a variable to plot it over a loop's turns."));
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    for (const Numbers& values : std::as_const(m_values)) {
        for (const double value : values) {
            lowest = std::isfinite(value) ? std::min(lowest, value) : lowest;
            highest = std::isfinite(value) ? std::max(highest, value) : highest;
        }
    }
    const QRectF plot = area();
    const auto xOf = [&](qsizetype i) {
        return plot.left() + plot.width() * (m_values.size() > 1 ? double(i) / double(m_values.size() - 1) : 1);
    };
    const auto yOf = [&](double value) {
        return plot.bottom() - plot.height() * (highest > lowest ? (value - lowest) / (highest - lowest) : 0.5);
    };
    painter.drawText(rect().adjusted(8, 3, -8, 0), Qt::AlignTop, m_title);
    for (const double level : {lowest, highest}) {
        if (!std::isfinite(level))
            continue;
        painter.setPen(theme.border);
        painter.drawLine(QPointF(plot.left(), yOf(level)), QPointF(plot.right(), yOf(level)));
        painter.setPen(theme.dimText);
        painter.drawText(QRectF(0, yOf(level) - 10, plot.left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(level, 'g', 3));
    }
    if (const qsizetype now = std::ranges::upper_bound(std::as_const(m_events), m_event) - m_events.cbegin() - 1;
        now >= 0 && m_values.size() > 1) {
        painter.setPen(theme.warning);
        painter.drawLine(QPointF(xOf(now), plot.top() - 4), QPointF(xOf(now), plot.bottom() + 4));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const qsizetype components = m_values.first().size();
    QList<QRectF> tags;
    for (qsizetype component = 0; component < components; ++component) {
        QPolygonF line;
        for (qsizetype i = 0; i < m_values.size(); ++i) {
            if (std::isfinite(m_values[i][component]))
                line.append({xOf(i), yOf(m_values[i][component])});
        }
        const QColor color = theme.ofAttribute(component);
        painter.setPen(QPen(color, 1));
        painter.drawPolyline(line);
        if (components > 1 && !line.isEmpty()) {
            QRectF tag(plot.right() + 4, line.last().y() - 8, 9, 15);
            while (std::ranges::any_of(tags, [&](const QRectF& other) { return other.intersects(tag); }))
                tag.translate(tag.width(), 0);
            painter.drawText(tags.emplaceBack(tag), Qt::AlignCenter, QString(QChar("xyzw"[component])));
        }
        painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
        if (double(line.size()) < plot.width() / 5)
            painter.drawPoints(line);
    }
}

void TurnPlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TurnPlot::mouseMoveEvent(QMouseEvent* event)
{
    const double share = std::clamp((event->position().x() - area().left()) / area().width(), 0.0, 1.0);
    if (!m_events.isEmpty())
        emit eventChosen(m_events[qRound(share * double(m_events.size() - 1))]);
}

} // namespace shaderscope
