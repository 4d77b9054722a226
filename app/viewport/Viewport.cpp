#include "Viewport.h"

#include "KeyCodes.h"
#include "Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLFunctions>

namespace shaderscope {
namespace {

// The longest that the render thread stands back for a repaint that an input may cause, and for one under way.
constexpr int inputPauseMilliseconds = 20;
constexpr int composePauseMilliseconds = 100;

} // namespace

Viewport::Viewport(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_notice(new CanvasNotice(document, preview, this))
{
    setObjectName("viewport");
    setAccessibleName(tr("Picture"));
    setTextureFormat(GL_RGB8); // The canvas's alpha must not let the desktop show through.
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(64, 64);

    RenderThread* thread = &preview.renderThread();
    connect(this, &QOpenGLWidget::aboutToCompose, thread, [thread] { thread->pause(composePauseMilliseconds); });
    connect(this, &QOpenGLWidget::frameSwapped, thread, &RenderThread::resume);
    connect(&preview, &Preview::frameDrawn, this, qOverload<>(&QWidget::update));
    connect(thread, &RenderThread::sketched, this, qOverload<>(&QWidget::update));

    connect(&document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened)
            setZoom(0);
    });
    qApp->installEventFilter(this);
}

QSize Viewport::deviceSize() const
{
    return size() * devicePixelRatio();
}

QPointF Viewport::toDevice(QPointF position) const
{
    return QPointF(position.x(), height() - position.y()) * devicePixelRatio();
}

QPointF Viewport::fromCanvas(QPointF point) const
{
    const QPointF device = (point - m_view.toCanvas({})) * m_view.scale() / devicePixelRatio();
    return {device.x(), height() - device.y()};
}

void Viewport::paintGL()
{
    // Here, since a move to a screen of another pixel ratio causes a repaint but no resize.
    if (isVisible())
        m_preview.setPanelSize(deviceSize());
    const gl::Picture* picture = m_preview.renderThread().latestPicture();
    const double scaleBefore = m_view.scale();
    if (picture)
        m_view.setSizes(picture->size(), deviceSize(), devicePixelRatio());
    const QRect target = m_view.toPanel(m_view.visible());
    if (!picture || !target.contains(QRect({}, deviceSize()))) {
        const QColor backdrop = currentTheme().backdrop;
        context()->functions()->glClearColor(backdrop.redF(), backdrop.greenF(), backdrop.blueF(), 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
    if (picture)
        picture->blit(m_view.visible(), target);
    if (m_view.scale() != scaleBefore)
        emit viewChanged();
}

void Viewport::withPicture(const std::function<void(const gl::Picture&)>& use)
{
    if (!isValid())
        return;
    makeCurrent();
    if (const gl::Picture* latest = m_preview.renderThread().latestPicture())
        use(*latest);
    doneCurrent();
}

QImage Viewport::picture()
{
    QImage image;
    withPicture([&](const gl::Picture& latest) { image = latest.read(); });
    return image;
}

std::optional<QPoint> Viewport::pixelAt(QPointF position) const
{
    // A position names the top left corner of a screen pixel.
    const QPointF place = m_view.toCanvas(toDevice(position) + QPointF(0.5, -0.5));
    const QPoint pixel(int(std::floor(place.x())), int(std::floor(place.y())));
    return m_preview.lastFrame() && m_view.visible().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

std::optional<Rgba> Viewport::colorAt(QPoint pixel)
{
    std::optional<Rgba> color;
    withPicture([&](const gl::Picture& latest) {
        if (latest.isExact && QRect({}, latest.size()).contains(pixel))
            color = latest.at(pixel);
    });
    return color;
}

void Viewport::addOverlay(QWidget* overlay)
{
    overlay->setParent(this);
    overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    overlay->resize(size());
    overlay->lower();
    overlay->hide();
    m_overlays.append(overlay);
}

bool Viewport::event(QEvent* event)
{
    // Before the base class sets up GL, so that the first frame is drawn meanwhile.
    if (event->type() == QEvent::Show || (event->type() == QEvent::Resize && isVisible()))
        m_preview.setPanelSize(deviceSize());
    else if (event->type() == QEvent::Hide)
        m_preview.setPanelSize({});
    if (event->type() == QEvent::Resize) {
        m_notice->refresh();
        for (QWidget* overlay : std::as_const(m_overlays))
            overlay->resize(size());
    } else if (event->type() == QEvent::Leave) {
        emit hovered(std::nullopt);
    } else if (event->type() == QEvent::FocusOut && takesKeys()) {
        m_preview.releaseKeys();
    } else if ((event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) && takesKeys()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (const int code = keyCodeOf(*key); code && key->key() != Qt::Key_Tab && key->key() != Qt::Key_Escape) {
            if (!key->isAutoRepeat())
                m_preview.setKey(code, event->type() == QEvent::KeyPress);
            return true;
        }
    }
    return QOpenGLWidget::event(event);
}

bool Viewport::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched->isWindowType() &&
        (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::Wheel))
        m_preview.renderThread().pause(inputPauseMilliseconds);
    return false;
}

void Viewport::onViewChanged()
{
    update();
    emit viewChanged();
}

void Viewport::zoomBy(int steps)
{
    m_view.zoomBy(steps, toDevice(QRectF(rect()).center()));
    onViewChanged();
}

void Viewport::setZoom(double scale)
{
    if (scale > 0)
        m_view.zoomTo(scale, toDevice(QRectF(rect()).center()));
    else
        m_view.fit();
    onViewChanged();
}

bool Viewport::takesKeys() const
{
    return m_preview.scene() && m_preview.scene()->plan->dependsOn.keys;
}

bool Viewport::hasCamera() const
{
    return m_preview.scene() && m_preview.scene()->plan->dependsOn.camera;
}

void Viewport::moveCamera(const std::function<void(Camera&)>& move)
{
    m_document.edit(
        tr("Move Camera"), [&](Session& session) { move(session.camera); }, "camera");
}

void Viewport::sendMouse(const QMouseEvent& event)
{
    m_lastMouse = event.position();
    if (!isPicking || !isPicking())
        m_preview.setMouse(m_view.toCanvas(toDevice(event.position())), event.buttons() & Qt::LeftButton);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_document.endGesture();
    sendMouse(*event);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && (event->position() - m_pressedAt).manhattanLength() < 4)
        emit clicked(event->position());
    m_document.endGesture();
    sendMouse(*event);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double degreesPerPixel = 0.5;
    const QPointF moved = event->position() - m_lastMouse;
    const bool left = event->buttons() & Qt::LeftButton;
    if ((event->buttons() & Qt::MiddleButton) || (left && !m_view.fits())) {
        m_view.panBy(toDevice(event->position()) - toDevice(m_lastMouse));
        update();
    } else if (left && hasCamera()) {
        moveCamera([&](Camera& camera) {
            camera.yaw = std::remainder(camera.yaw - moved.x() * degreesPerPixel, 360);
            camera.pitch = std::clamp(camera.pitch + moved.y() * degreesPerPixel, -90.0, 90.0);
        });
    }
    sendMouse(*event);
    emit hovered(pixelAt(event->position()));
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    if (hasCamera() && m_view.fits() && !(event->modifiers() & Qt::ControlModifier)) {
        moveCamera(
            [&](Camera& camera) { camera.distance = std::clamp(camera.distance * std::pow(0.999, turn), 1e-6, 1e9); });
        return;
    }
    m_wheelTurn += turn;
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep) {
        m_wheelTurn = 0;
        const double before = m_view.scale();
        CanvasView fitted = m_view;
        fitted.fit();
        m_view.zoomBy(steps, toDevice(event->position()));
        if (steps < 0 && before > fitted.scale() && m_view.scale() <= fitted.scale())
            m_view = fitted; // Zooming out stops at the whole picture on its way.
        onViewChanged();
    }
}

} // namespace shaderscope
