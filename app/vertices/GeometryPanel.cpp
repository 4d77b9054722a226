#include "GeometryPanel.h"

#include "Controls.h"
#include "Theme.h"
#include "Viewport.h"

#include <glm/gtc/type_ptr.hpp>

namespace shaderscope {
namespace {

Rgba rgbaOf(const QColor& color)
{
    return {color.redF(), color.greenF(), color.blueF(), 1};
}

} // namespace

GeometryPanel::GeometryPanel(const Workbench& bench, VertexInspection& inspection, std::unique_ptr<RenderThread> thread)
    : Panel(bench), m_inspection(inspection), m_preview(m_document, std::move(thread)),
      m_viewport(new Viewport(m_document, m_preview)), m_space(new ChoiceBox(tr("Space"))),
      m_colorBy(new ChoiceBox(tr("Color by"))), m_empty(plainLabel({}, "empty")), m_mark(plainLabel({}, "mark"))
{
    m_preview.stopDiagnosing();
    m_document.reset({{.canvas = {.fill = true}, .camera = {.yaw = 55, .distance = 3}}});
    m_viewport->setObjectName("geometryView");
    m_viewport->setAccessibleName(tr("Geometry"));
    m_space->present({tr("Going in"), tr("Coming out")}, tr("Going in"));
    m_space->setToolTip(tr("The positions that the vertex shader receives, or gl_Position with the clip volume. Red "
                           "stripes are clipped."));
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_viewport, m_empty});
    column->setStretch(0, 1);
    column->setStretch(1, 1);
    column->addLayout(
        makeBox(QBoxLayout::LeftToRight, {m_space, plainLabel(tr("color"), "dim"), m_colorBy}, 6, {6, 4, 6, 4}));
    setLayout(column);

    inspection.addView(this);
    connect(&inspection, &VertexInspection::updated, this, &GeometryPanel::rebuild);
    m_mark->setParent(m_viewport);
    m_mark->setObjectName("geometryMark");
    m_mark->setFixedSize(12, 12);
    m_mark->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_mark->hide();
    connect(&bench.selection, &Selection::vertexChanged, this, &GeometryPanel::placeMark);
    connect(&m_preview, &Preview::frameDrawn, this, &GeometryPanel::placeMark);
    connect(m_viewport, &Viewport::viewChanged, this, &GeometryPanel::placeMark);
    for (const ChoiceBox* box : {m_space, m_colorBy})
        connect(box, &QComboBox::activated, this, &GeometryPanel::rebuild);
    connect(m_viewport, &Viewport::clicked, this, [this](QPointF position) {
        if (m_table)
            m_bench.selection.setVertex(pickVertex(*m_table, projection(), position));
    });
}

GeometryPanel::~GeometryPanel()
{
    delete m_viewport; // Before the members that it refers to.
}

void GeometryPanel::showOutput()
{
    m_space->setCurrentIndex(1);
    rebuild();
}

void GeometryPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void GeometryPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const double tenths = std::round(10.0 * width() / std::max(height() - m_space->sizeHint().height(), 1));
    if (const double scale = std::clamp(tenths / 10, 0.3, 1.0); std::exchange(m_scale, scale) != scale)
        rebuild();
}

void GeometryPanel::refresh()
{
    if (!m_inspection.table())
        rebuild();
}

void GeometryPanel::release()
{
    m_table.reset();
    if (const Session shown = std::exchange(m_scene, {}).session; !shown.steps.isEmpty())
        m_document.present({.canvas = shown.canvas, .steps = {shown.steps.first()}}); // Only its background.
}

std::function<std::optional<glm::dvec3>(qint64)> GeometryPanel::projection() const
{
    const FrameInputs inputs = m_preview.inputs();
    const glm::dmat4 matrix =
        glm::make_mat4(evaluate(BuiltIn::ModelViewProjection, {4, 4}, m_document.session().camera, inputs).constData());
    return [this, matrix, size = inputs.size](qint64 vertex) -> std::optional<glm::dvec3> {
        const glm::dvec4 clip = matrix * glm::dvec4(m_scene.pointOf(vertex), 1);
        const QPointF pixel = m_viewport->fromCanvas(
            {(clip.x / clip.w + 1) * size.width() / 2, (clip.y / clip.w + 1) * size.height() / 2});
        return clip.w > 0 ? std::optional(glm::dvec3(pixel.x(), pixel.y(), clip.w)) : std::nullopt;
    };
}

std::optional<glm::dvec3> GeometryPanel::project(qint64 vertex) const
{
    return m_table && m_table->order.spans(vertex) && m_preview.lastFrame() ? projection()(vertex) : std::nullopt;
}

void GeometryPanel::placeMark()
{
    const std::optional<glm::dvec3> point = project(m_bench.selection.vertex());
    const bool inView = point && std::abs(point->x) + std::abs(point->y) < 1e5;
    m_mark->setVisible(inView);
    if (inView)
        m_mark->move(QPointF(point->x, point->y).toPoint() - m_mark->rect().center());
}

void GeometryPanel::rebuild()
{
    if (!isVisible())
        return;
    const VertexTablePtr table = m_inspection.table();
    const bool ready = table && table->captured;
    m_viewport->setVisible(ready || (!table && m_bench.selection.draw()));
    m_empty->setVisible(m_viewport->isHidden());
    if (!ready) {
        m_empty->setText(table ? table->captured.error()
                               : tr("Select a draw under Scene, or add one, to see its mesh."));
        m_table.reset();
        if (m_viewport->isHidden()) // Else its picture stays until the table comes.
            release();
        return;
    }
    QStringList names{QString()};
    for (const VertexInput& input : table->inputs)
        names.append(input.label());
    for (const gl::Channel& output : table->captured->outputs)
        names.append(output.name);
    m_colorBy->present(names, names.contains(m_colorBy->choice()) ? m_colorBy->choice() : QString());

    const GeometryOptions options{m_space->currentIndex() == 1,
                                  m_colorBy->choice(),
                                  rgbaOf(currentTheme().base),
                                  rgbaOf(currentTheme().text),
                                  std::max(qRound(devicePixelRatio()), 1),
                                  m_scale};
    m_building.post([this, table, options, last = m_scene.framing] {
        QMetaObject::invokeMethod(this, [this, table, scene = geometrySceneOf(*table, options, last)] {
            if (!m_viewport->isVisible())
                return;
            m_table = table;
            m_scene = scene;
            m_document.present(scene.session);
        });
    });
}

} // namespace shaderscope
