#include "PixelPanel.h"

#include "Controls.h"
#include "Limits.h"
#include "Theme.h"

#include <QHeaderView>
#include <QPainter>

namespace shaderscope {
namespace {

/// Opaque, as the viewport shows colors.
QPixmap swatchOf(const Rgba& color)
{
    const auto level = [](double value) { return value > 0 ? float(std::min(value, 1.0)) : 0.0F; };
    QPixmap swatch(14, 14);
    swatch.fill(currentTheme().dimText);
    QPainter(&swatch).fillRect(1, 1, 12, 12, QColor::fromRgbF(level(color[0]), level(color[1]), level(color[2])));
    return swatch;
}

bool leavesAMark(const PixelEvent& event)
{
    return !event.fragment || event.fragment->outcome == Outcome::Written;
}

std::tuple<int, int, qint64> identityOf(const PixelEvent& event)
{
    return {event.step, event.fragment ? event.fragment->primitive.instance : 0,
            event.fragment ? event.fragment->primitive.index : 0};
}

} // namespace

PixelPanel::PixelPanel(const Workbench& bench, Viewport& viewport)
    : Panel(bench),
      m_marker(new PixelMarker(viewport)), m_place{new NumberField({"x", 0.2, true, 0, limits::pictureSide - 1}),
                                                   new NumberField({"y", 0.2, true, 0, limits::pictureSide - 1})},
      m_swatch(plainLabel()), m_color(plainLabel()), m_events(new QTreeWidget), m_detail(plainLabel({}, "dim")),
      m_fragment(new FragmentPane), m_body(new QSplitter(Qt::Vertical)), m_empty(plainLabel({}, "empty")),
      m_inspector(bench.preview, {0, 8, 150}, [this] { return prepare(); })
{
    m_color->setObjectName("pixelColor");
    m_events->setObjectName("pixelEvents");
    m_events->setAccessibleName(tr("Pixel history"));
    m_events->setColumnCount(2);
    m_events->setHeaderHidden(true);
    m_events->setRootIsDecorated(false);
    m_events->setUniformRowHeights(true);
    m_events->setMinimumHeight(48);
    m_detail->setObjectName("pixelDetail");
    m_detail->setContentsMargins(10, 3, 8, 3);
    m_detail->setWordWrap(true);
    auto* lower = new QWidget;
    QBoxLayout* lowerColumn = makeBox(QBoxLayout::TopToBottom, {m_detail, m_fragment});
    lowerColumn->setStretch(1, 1);
    lower->setLayout(lowerColumn);
    m_body->addWidget(m_events);
    m_body->addWidget(lower);
    m_body->setSizes({700, 1300});
    m_body->setHandleWidth(1);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_body, m_empty});
    column->setStretch(0, 1);
    column->setStretch(1, 1);
    column->insertLayout(
        0, makeBox(QBoxLayout::LeftToRight, {m_place[0], m_place[1], m_swatch, m_color, nullptr}, 6, {10, 0, 8, 4}));
    setLayout(column);

    m_inspector.addView(this);
    for (NumberField* field : m_place) {
        field->setFixedWidth(80);
        connect(field, &NumberField::edited, this,
                [this] { m_bench.selection.setPixel(QPoint(int(m_place[0]->value()), int(m_place[1]->value()))); });
    }
    connect(&bench.selection, &Selection::pixelChanged, this, [this] {
        refresh();
        m_inspector.request();
    });
    connect(m_events, &QTreeWidget::currentItemChanged, this, [this] {
        showCurrent();
        const PixelEvent* event = currentEvent();
        if (event && event->fragment)
            m_bench.selection.setPixel(m_history.pixel, idOf(event->step, event->fragment->primitive));
        if (event)
            m_bench.selection.select({ObjectKind::Steps, event->step});
    });
    connect(&viewport, &Viewport::hovered, this, [this](std::optional<QPoint> pixel) {
        if (m_fragment->isVisible())
            m_fragment->view().follow(pixel ? std::optional(QPointF(*pixel) + QPointF(0.5, 0.5)) : std::nullopt);
    });
    connect(m_fragment, &FragmentPane::vertexChosen, this, [this](qint64 vertex, int instance) {
        m_bench.selection.select({ObjectKind::Steps, currentEvent()->step});
        m_bench.selection.setInstance(instance);
        m_bench.selection.setVertex(vertex);
        emit vertexWanted();
    });
}

void PixelPanel::hideEvent(QHideEvent* /*event*/)
{
    if (m_marker)
        m_marker->hide();
}

void PixelPanel::refresh()
{
    const std::optional<QPoint> pixel = m_bench.selection.pixel();
    const QSize canvas = m_bench.preview.inputs().size;
    const bool onCanvas = pixel && QRect({}, canvas).contains(*pixel);
    m_place[0]->setValue(pixel.value_or(QPoint()).x());
    m_place[1]->setValue(pixel.value_or(QPoint()).y());
    for (QWidget* part : std::initializer_list<QWidget*>{m_body, m_swatch, m_color})
        part->setVisible(onCanvas);
    m_empty->setVisible(!onCanvas);
    m_empty->setText(pixel ? fill(tr("This pixel is outside the canvas of %1 × %2."), canvas.width(), canvas.height())
                           : tr("Click the picture to see all that happened to a pixel."));
    if (!onCanvas)
        m_marker->hide();
}

void PixelPanel::release()
{
    m_scene.reset();
}

RenderThread::Inspection PixelPanel::prepare()
{
    refresh();
    const ScenePtr scene = m_bench.preview.scene();
    const std::optional<QPoint> pixel = m_bench.selection.pixel();
    if (!scene || !pixel || m_body->isHidden()) {
        release();
        return {};
    }
    return [this, scene, at = *pixel, inputs = m_bench.preview.inputs()](gl::Lab& lab) {
        return [this, scene, history = historyOf({*scene, inputs, lab}, at)] { showHistory(scene, history); };
    };
}

const PixelEvent* PixelPanel::currentEvent() const
{
    const int row = m_events->currentIndex().row();
    return row >= 0 && row < m_history.events.size() ? &m_history.events[row] : nullptr;
}

void PixelPanel::showHistory(const ScenePtr& scene, const PixelHistory& history)
{
    // The choice stays with its fragment while the scene changes; at a new pixel it is the one that shows.
    const auto kept = identityOf(currentEvent() && history.pixel == m_history.pixel ? *currentEvent() : PixelEvent{-1});
    m_scene = scene;
    m_history = history;
    m_swatch->setPixmap(swatchOf(history.color));
    m_color->setText(colorText(history.color));
    emit subjectChanged(history.whyCut);

    const QSignalBlocker blocker(m_events);
    while (m_events->topLevelItemCount() > history.events.size())
        delete m_events->takeTopLevelItem(m_events->topLevelItemCount() - 1);
    QTreeWidgetItem* current = nullptr;
    bool found = false;
    for (int row = 0; row < history.events.size(); ++row) {
        const PixelEvent& event = history.events[row];
        QTreeWidgetItem* item =
            row < m_events->topLevelItemCount() ? m_events->topLevelItem(row) : new QTreeWidgetItem(m_events);
        item->setText(0, subjectOf(event, scene->session));
        item->setText(1, verdictOf(event, scene->session, history.samples));
        item->setToolTip(1, plainToolTip(item->text(1)));
        QIcon swatch(swatchOf(event.after));
        swatch.addPixmap(swatchOf(event.after), QIcon::Selected); // Or the selection would tint it.
        item->setIcon(0, leavesAMark(event) ? swatch : themedIcon("close", &Theme::error));
        if (!found && (kept == identityOf(event) || leavesAMark(event) || !current ||
                       !history.events[m_events->indexOfTopLevelItem(current)].fragment))
            current = item;
        found |= kept == identityOf(event);
    }
    m_events->resizeColumnToContents(0);
    if (current != m_events->currentItem())
        m_events->setCurrentItem(current);
    showCurrent();
}

void PixelPanel::showCurrent()
{
    if (!m_scene) // The next history is on its way.
        return;
    const PixelEvent* event = currentEvent();
    QStringList parts;
    QPolygonF outline;
    m_fragment->setVisible(event && event->fragment);
    if (event && event->fragment) {
        const Fragment& fragment = *event->fragment;
        const WindowMapping mapping(*drawAt(m_scene->session, event->step), m_history.canvas);
        m_fragment->present(fragment, mapping, m_history.pixel);
        outline = outlineOf(fragment.primitive.corners, mapping);
        parts << (fragment.output ? tr("The shader gave (%1).").arg(colorText(*fragment.output))
                                  : tr("The shader gave no color."));
    }
    if (event && leavesAMark(*event))
        parts << fill(tr("The pixel went from (%1) to (%2)."), colorText(event->before), colorText(event->after));
    m_detail->setText(event ? parts.join(' ') : tr("Nothing covered this pixel, and no step cleared it."));
    if (isVisible() && !m_body->isHidden())
        m_marker->present(m_history.pixel, outline);
}

} // namespace shaderscope
