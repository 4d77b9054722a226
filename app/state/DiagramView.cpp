#include "DiagramView.h"

#include "Theme.h"

#include <QApplication>
#include <QKeyEvent>

namespace shaderscope {
namespace {

constexpr double readableZoom = 0.72;
constexpr double chevronWidth = 20;

void flip(QSet<QString>& set, const QString& key)
{
    if (!set.remove(key))
        set.insert(key);
}

/// What must be painted again, when only the texts or images of rows differ.
std::optional<QList<QRectF>> changedRows(const diagram::Layout& before, const diagram::Layout& after)
{
    if (before.arrows != after.arrows ||
        !std::ranges::equal(before.boxes, after.boxes, [](const auto& a, const auto& b) {
            return a.rect == b.rect && a.header == b.header && a.box == b.box && a.rows.size() == b.rows.size();
        }))
        return std::nullopt;
    QList<QRectF> rects;
    for (qsizetype box = 0; box < after.boxes.size(); ++box) {
        for (qsizetype row = 0; row < after.boxes[box].rows.size(); ++row) {
            if (before.boxes[box].rows[row] != after.boxes[box].rows[row])
                rects << (before.boxes[box].rows[row].rect | after.boxes[box].rows[row].rect);
        }
    }
    return rects;
}

} // namespace

DiagramView::DiagramView()
{
    setObjectName("diagram");
    setAccessibleName(tr("State diagram"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 80);
    m_flash.setStartValue(1.0);
    m_flash.setEndValue(0.0);
    m_flash.setDuration(1100);
    m_flash.setEasingCurve(QEasingCurve::InQuad);
    connect(&m_flash, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double stepped = std::ceil(value.toDouble() * 8) / 8; // Each repaint takes time from the picture.
        if (std::exchange(m_emphasis.flash, stepped) == stepped)
            return;
        for (const Hit& hit : all()) {
            if (m_emphasis.flashed.contains(hit.row->row.key))
                update(transform().mapRect(hit.row->rect).toAlignedRect());
        }
    });
}

void DiagramView::presentFresh(const diagram::Figure& figure, const diagram::Figure& roomFor)
{
    m_arrangement.forgetPlaces();
    m_room = diagram::layOut(roomFor, m_arrangement).bounds;
    m_arrangement.shown.clear();
    m_emphasis.flashed.clear();
    present(figure, false);
    m_room |= m_layout.bounds;
    if (!m_userMoved || !transform().mapRect(m_room).intersects(rect()))
        fitWithin(readableZoom);
}

void DiagramView::present(const diagram::Figure& figure, bool flashesChanges)
{
    if (const QSet<QString> changes = flashesChanges ? diagram::changesBetween(m_figure, figure) : QSet<QString>();
        !changes.isEmpty()) {
        m_emphasis.flashed = changes;
        m_flash.stop();
        m_flash.start();
        update();
    }
    m_figure = figure;
    relayOut();
    setSelected(m_selected);
}

void DiagramView::relayOut()
{
    const diagram::Layout before = std::exchange(m_layout, diagram::layOut(m_figure, m_arrangement));
    const std::optional<QList<QRectF>> rows = changedRows(before, m_layout);
    if (!rows)
        return update();
    for (const QRectF& row : *rows)
        update(transform().mapRect(row).toAlignedRect());
}

void DiagramView::setSelected(ObjectRef object)
{
    m_selected = object;
    const auto box = std::ranges::find(std::as_const(m_figure.boxes), m_emphasis.focused, &diagram::Box::key);
    const bool focusFits = box != m_figure.boxes.cend() && box->object == object;
    QSet<QString> keys;
    for (const diagram::Box& candidate : std::as_const(m_figure.boxes)) {
        if (focusFits ? candidate.key == box->key
                      : candidate.object == object && !candidate.shader && candidate.key != "state")
            keys.insert(candidate.key);
    }
    if (std::exchange(m_emphasis.selected, keys) != keys)
        update();
}

QList<DiagramView::Hit> DiagramView::all() const
{
    QList<Hit> hits;
    for (const diagram::PlacedBox& box : m_layout.boxes) {
        hits.append({&box, &box.header});
        for (const diagram::PlacedRow& row : box.rows)
            hits.append({&box, &row});
    }
    return hits;
}

DiagramView::Hit DiagramView::hitAt(QPointF position) const
{
    Hit top;
    for (const Hit& hit : all())
        top = hit.row->rect.contains(transform().inverted().map(position)) ? hit : top;
    return top;
}

DiagramView::Hit DiagramView::find(const QString& key) const
{
    const QList<Hit> hits = all();
    return hits.value(std::ranges::find(hits, key, [](const Hit& hit) { return hit.row->row.key; }) - hits.begin());
}

QRect DiagramView::rectOf(const QString& key) const
{
    const Hit hit = find(key);
    return hit.row ? transform().mapRect(hit.row->rect).toRect() : QRect();
}

void DiagramView::fitWithin(double leastZoom)
{
    const QRectF room = m_room.isEmpty() ? QRectF(0, 0, 1, 1) : m_room;
    const double across = width() / room.width();
    m_zoom = std::clamp(std::min(across, std::max(height() / room.height(), leastZoom)), 0.05, 1.25);
    m_offset =
        QPointF((width() - room.width() * m_zoom) / 2, std::clamp((height() - room.height() * m_zoom) / 2, 0.0, 12.0)) -
        room.topLeft() * m_zoom;
    m_userMoved = false;
    update();
}

void DiagramView::fit()
{
    m_room = m_layout.bounds;
    fitWithin(0);
}

void DiagramView::tidy()
{
    m_arrangement = {};
    relayOut();
    fit();
}

void DiagramView::zoomBy(double factor, std::optional<QPointF> anchor)
{
    const QPointF at = anchor.value_or(QRectF(rect()).center());
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 0.05, 4.0));
    m_offset = at - (at - m_offset) * m_zoom / before;
    m_userMoved = true;
    update();
}

void DiagramView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().base);
    const QRegion region = event->region().rectCount() > 8 ? QRegion(event->rect()) : event->region();
    for (const QRect& part : region) {
        painter.resetTransform();
        painter.setClipRect(part);
        painter.setTransform(transform());
        diagram::paintFigure(painter, m_layout, currentTheme(), transform().inverted().mapRect(QRectF(part)),
                             m_emphasis);
    }
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_userMoved)
        fitWithin(readableZoom);
}

void DiagramView::light(const QString& key)
{
    if (std::exchange(m_lit, key) == key)
        return;
    const Hit hit = find(key);
    const diagram::Row row = hit.row ? hit.row->row : diagram::Row();
    const bool isSlotDetail = row.parent.startsWith("slot") || row.parent.startsWith("point");
    m_emphasis.lit = hit.row ? diagram::chainOf(m_figure, isSlotDetail ? row.parent : key) : QSet<QString>();
    QString sentence = row.reason.isEmpty() ? row.help : row.reason;
    if (hit.row && std::ranges::any_of(hit.row->texts, [](const diagram::PlacedText& text) {
            return text.text.endsWith(u'…') && text.text.size() > 1;
        }))
        sentence = fill("%1  %2. %3", row.label, row.value.simplified(), sentence);
    setAccessibleDescription(fill("%1 %2. %3", row.label, row.value, sentence));
    emit explained(sentence);
    update();
}

void DiagramView::focusOn(const QString& key)
{
    m_emphasis.focused = key;
    light(key);
    update();
    if (const Hit hit = find(key); hit.row)
        emit chosen(diagram::Box(hit.box->box), diagram::Row(hit.row->row));
}

void DiagramView::moveFocus(QPoint direction)
{
    const Hit from = find(m_emphasis.focused);
    Hit best = from.row ? from : all().value(0);
    double least = std::numeric_limits<double>::infinity();
    for (const Hit& hit : from.row ? all() : QList<Hit>()) {
        const QPointF way = hit.row->rect.center() - from.row->rect.center();
        const double along = QPointF::dotProduct(way, direction);
        const double cost = along + (direction.y() ? 1000 : 0.3) * std::abs(direction.y() ? way.x() : way.y());
        if (along > 1 && hit.row->row.look != diagram::Look::Heading && cost < least &&
            (direction.x() || std::abs(way.x()) < 100)) {
            least = cost;
            best = hit;
        }
    }
    if (!best.row)
        return;
    const QRectF shown = transform().mapRect(best.row->rect) + QMarginsF(16, 16, 16, 16);
    m_offset += QPointF(std::max(-shown.left(), 0.0) - std::max(shown.right() - width(), 0.0),
                        std::max(-shown.top(), 0.0) - std::max(shown.bottom() - height(), 0.0));
    focusOn(QString(best.row->row.key));
}

void DiagramView::toggle(const Hit& hit)
{
    const bool folds = hit.row->row.look == diagram::Look::Fold;
    flip(folds ? m_arrangement.unfolded : m_arrangement.collapsed, hit.box->box.key);
    if (!folds)
        m_emphasis.focused = hit.box->box.key;
    m_arrangement.tops.clear();
    relayOut();
}

void DiagramView::activate(const Hit& hit)
{
    if (hit.row->row.look == diagram::Look::Fold)
        toggle(hit);
    else
        emit activated(diagram::Box(hit.box->box), diagram::Row(hit.row->row));
}

void DiagramView::dragBox(const diagram::PlacedBox& box, QPointF by)
{
    m_arrangement.dragged[box.box.key] = box.rect.topLeft() + by;
    relayOut();
}

void DiagramView::leaveEvent(QEvent* /*event*/)
{
    light({});
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    const Hit hit = hitAt(event->position());
    m_pressed = hit.row && event->button() == Qt::LeftButton ? hit.row->row.key : QString();
    m_lastMouse = event->position();
    m_dragging = false;
}

void DiagramView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_lastMouse;
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton))) {
        const Hit hit = hitAt(event->position());
        const bool acts = hit.row && (hit.row->row.field || hit.row->row.look == diagram::Look::Fold);
        setCursor(acts ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return light(hit.row ? hit.row->row.key : QString());
    }
    m_dragging |= moved.manhattanLength() >= 4;
    if (!m_dragging)
        return;
    m_lastMouse = event->position();
    if (const Hit hit = find(m_pressed); hit.row && hit.row == &hit.box->header)
        return dragBox(*hit.box, moved / m_zoom);
    m_offset += moved;
    m_userMoved = true;
    update();
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event)
{
    const Hit hit = find(std::exchange(m_pressed, {}));
    if (m_dragging || event->button() != Qt::LeftButton)
        return;
    const bool onChevron = hit.row && hit.row == &hit.box->header &&
                           event->position().x() < rectOf(hit.row->row.key).left() + chevronWidth * m_zoom;
    if (onChevron || (hit.row && hit.row->row.look == diagram::Look::Fold))
        toggle(hit);
    else
        focusOn(hit.row ? QString(hit.row->row.key) : QString());
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_dragging = true; // So that the release does nothing.
    const Hit hit = hitAt(event->position());
    if (!hit.row)
        fit();
    else if (hit.row->row.look != diagram::Look::Fold)
        activate(hit);
}

void DiagramView::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void DiagramView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const Hit hit = find(m_emphasis.focused);
    const QPoint direction(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                           int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (!direction.isNull() && (event->modifiers() & Qt::ShiftModifier) && hit.box)
        dragBox(*hit.box, direction * 12);
    else if (!direction.isNull())
        moveFocus(direction);
    else if (hit.row && (key == Qt::Key_Return || key == Qt::Key_Enter))
        activate(hit);
    else if (hit.row && key == Qt::Key_Space)
        toggle(hit);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    else if (key == Qt::Key_0)
        fit();
    else
        QWidget::keyPressEvent(event);
}

} // namespace shaderscope
