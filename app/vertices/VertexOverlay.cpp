#include "VertexOverlay.h"

#include "Controls.h"
#include "GeometryScene.h"

#include <QPainter>

namespace shaderscope {
namespace {

// The overlay is painted on the GUI thread, and more than this could not be told apart anyway.
constexpr int mostPrimitives = 4000;
constexpr int mostNumbers = 400;

constexpr unsigned fourSides = 0b1111; // Edges show beyond the near and the far plane, and still end before the camera.

// Marks lie on the user's picture, not on the theme, so each has a dark ground of its own.
constexpr QColor shade(0, 0, 0, 170);
constexpr QColor highlight(255, 191, 26);

/// With `taken`, a tag that would cover an earlier one is left out.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& color,
              QList<QRectF>* taken = nullptr)
{
    QRectF box = painter.fontMetrics().boundingRect(text).adjusted(-3, 0, 4, 0);
    box.moveCenter(centre);
    const QRectF room = painter.window();
    box.moveTo(std::max(std::min(box.x(), room.right() - box.width()), 0.0),
               std::max(std::min(box.y(), room.bottom() - box.height()), 0.0));
    if (taken &&
        std::ranges::any_of(*taken, [&](const QRectF& other) { return other.intersects(box.adjusted(-4, -2, 4, 2)); }))
        return;
    if (taken)
        taken->append(box);
    painter.fillRect(box, shade);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

VertexOverlay::VertexOverlay(Selection& selection, VertexInspection& inspection, Viewport& viewport)
    : m_selection(selection), m_inspection(inspection), m_viewport(viewport)
{
    const auto makeSwitch = [this](const ActionSpec& spec) {
        QAction* action = makeAction(this, spec, [this] { showIfNeeded(); });
        action->setCheckable(true);
        return action;
    };
    m_wireframe = makeSwitch({"wireframe", tr("Show &Wireframe"), {Qt::ALT | Qt::Key_W}});
    m_numbers = makeSwitch({"vertexNumbers", tr("Show Vertex &Numbers"), {Qt::ALT | Qt::Key_N}});
    m_winding = makeSwitch({"winding", tr("Show Win&ding"), {}});
    viewport.addOverlay(this);
    inspection.addView(this);

    connect(&inspection, &VertexInspection::updated, this, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::vertexChanged, this, &VertexOverlay::showIfNeeded);
    connect(&selection, &Selection::changed, this, &VertexOverlay::showIfNeeded);
    connect(&viewport, &Viewport::clicked, this, [this](QPointF position) {
        if (const VertexTablePtr table = m_inspection.table(); table && table->captured)
            m_selection.setVertex(pickVertex(
                *table, [&](qint64 vertex) { return project(*table, vertex); }, position));
    });
}

void VertexOverlay::showIfNeeded()
{
    setVisible(m_selection.vertex() >= 0 || std::ranges::any_of(switches(), &QAction::isChecked));
    update();
}

QPointF VertexOverlay::toWidget(const VertexTable& table, const glm::dvec4& clip) const
{
    const glm::dvec3 pixel = table.windowPosition(clip);
    return m_viewport.fromCanvas({pixel.x, pixel.y});
}

std::optional<glm::dvec3> VertexOverlay::project(const VertexTable& table, qint64 vertex) const
{
    const glm::dvec4 clip = table.position(vertex);
    const QPointF point = toWidget(table, clip);
    const bool inView =
        clip.w > 0 && QRectF(rect()).adjusted(-1, -1, 1, 1).contains(point) && std::isfinite(point.x() + point.y());
    return inView ? std::optional(glm::dvec3(point.x(), point.y(), clip.z / clip.w)) : std::nullopt;
}

/// False when there were too many to show.
bool VertexOverlay::paintPrimitives(QPainter& painter, const VertexTable& table) const
{
    const int corners = cornersOf(table.draw.mode);
    std::array<QList<QLineF>, 2> edges; // Those of back faces, and the rest.
    QList<std::pair<QPointF, Facing>> windings;
    int count = 0;
    table.order.forEachPrimitive([&](const std::array<qint64, 3>& vertices) {
        const Facing facing = corners == 3 ? table.facingOf(vertices) : Facing::Front;
        QPolygonF outline;
        for (int i = 0; i < (corners == 3 ? 3 : corners - 1); ++i) {
            const ClipCorners ends =
                clipped({table.position(vertices[i]), table.position(vertices[(i + 1) % corners])}, fourSides);
            if (ends.size() == 2 && ends[0].w > 0 && ends[1].w > 0) {
                const QLineF& edge = edges[facing == Facing::Back ? 0 : 1].emplaceBack(toWidget(table, ends[0]),
                                                                                       toWidget(table, ends[1]));
                outline << edge.p1() << edge.p2();
            }
        }
        if (corners == 3 && std::min(outline.boundingRect().width(), outline.boundingRect().height()) > 24)
            windings.append(
                {std::accumulate(outline.begin(), outline.end(), QPointF()) / double(outline.size()), facing});
        return ++count < mostPrimitives;
    });
    if (m_wireframe->isChecked()) {
        painter.setPen(QPen(shade, 0));
        painter.translate(1, 1);
        painter.drawLines(edges[1]);
        painter.translate(-1, -1);
        painter.setPen(QPen(QColor(160, 160, 160), 0, Qt::DashLine));
        painter.drawLines(edges[0]);
        painter.setPen(QPen(Qt::white, 0));
        painter.drawLines(edges[1]);
    }
    for (const auto& [centre, facing] : m_winding->isChecked() ? windings : decltype(windings)()) {
        const bool front = facing == Facing::Front;
        const QString arrow = front == (table.draw.cull.frontFace == Winding::CounterClockwise) ? "↺ " : "↻ ";
        if (facing != Facing::Degenerate)
            paintTag(painter, centre, arrow + (front ? tr("front") : tr("back")),
                     front ? QColor(130, 230, 140) : QColor(255, 150, 150));
    }
    return count < mostPrimitives;
}

bool VertexOverlay::paintNumbers(QPainter& painter, const VertexTable& table) const
{
    QMap<std::pair<int, int>, QList<qint64>> atPlace; // Vertices that coincide share a tag.
    for (int row = 0; row < std::min(table.order.rows(), 6 * mostNumbers) && atPlace.size() < mostNumbers; ++row) {
        const qint64 vertex = table.order.vertexAt(row);
        if (const std::optional<glm::dvec3> point = vertex < 0 ? std::nullopt : project(table, vertex)) {
            QList<qint64>& here = atPlace[{int(point->x), int(point->y)}];
            if (!here.contains(vertex) && here.size() < 4)
                here.append(vertex);
        }
    }
    QList<QRectF> taken;
    for (auto place = atPlace.cbegin(); place != atPlace.cend(); ++place) {
        QStringList numbers;
        for (const qint64 vertex : place.value())
            numbers.append(QString::number(vertex));
        paintTag(painter, QPointF(place.key().first, place.key().second - 12), numbers.join(' '), Qt::white, &taken);
    }
    return table.order.rows() <= 6 * mostNumbers && atPlace.size() < mostNumbers;
}

void VertexOverlay::paintEvent(QPaintEvent* /*event*/)
{
    const VertexTablePtr table = m_inspection.table();
    if (!table || !table->captured)
        return;
    QPainter painter(this);
    const bool allPrimitives =
        !(m_wireframe->isChecked() || m_winding->isChecked()) || paintPrimitives(painter, *table);
    const bool allNumbers = !m_numbers->isChecked() || paintNumbers(painter, *table);
    if (!allPrimitives || !allNumbers)
        paintTag(painter, {width() / 2.0, double(height() - painter.fontMetrics().height())},
                 tr("Only the first part of this draw is marked."), Qt::white);

    const qint64 selected = m_selection.vertex();

    if (const std::optional<glm::dvec3> point =
            table->order.spans(selected) ? project(*table, selected) : std::nullopt) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(shade, 2));
        painter.setBrush(highlight);
        painter.drawEllipse(QPointF(point->x, point->y), 5, 5);
    }
}

} // namespace shaderscope
