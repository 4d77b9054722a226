#include "Viewport.h"

#include "Controls.h"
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
    : m_document(document), m_preview(preview), m_badge(plainLabel())
{
    setObjectName("viewport");
    setAccessibleName(tr("Picture"));
    setTextureFormat(GL_RGB8); // The canvas's alpha must not let the desktop show through.
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(64, 64);

    m_badge->setObjectName("badge");
    m_badge->setParent(this);
    m_badge->setWordWrap(true);
    m_badge->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_badge->setStyleSheet(
        "background: #21242b; color: #eec06b; border: 1px solid #eec06b; border-radius: 4px; padding: 4px 6px;");
    updateBadge();

    RenderThread* thread = &preview.renderThread();
    connect(this, &QOpenGLWidget::aboutToCompose, thread, [thread] { thread->pause(composePauseMilliseconds); });
    connect(this, &QOpenGLWidget::frameSwapped, thread, &RenderThread::resume);
    connect(&preview, &Preview::frameDrawn, this, qOverload<>(&QWidget::update));
    connect(&preview, &Preview::changed, this, &Viewport::updateBadge);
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
        m_view.setSizes(picture->size(), deviceSize());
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

QImage Viewport::picture()
{
    if (!isValid())
        return {};
    makeCurrent();
    const gl::Picture* latest = m_preview.renderThread().latestPicture();
    QImage image = latest ? latest->read() : QImage();
    doneCurrent();
    return image;
}

bool Viewport::event(QEvent* event)
{
    // Before the base class sets up GL, so that the first frame is drawn meanwhile.
    if (event->type() == QEvent::Show || (event->type() == QEvent::Resize && isVisible()))
        m_preview.setPanelSize(deviceSize());
    else if (event->type() == QEvent::Hide)
        m_preview.setPanelSize({});
    if (event->type() == QEvent::Resize)
        updateBadge();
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

void Viewport::updateBadge()
{
    const Findings findings = m_preview.findings();
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    QString text;
    if (m_preview.isHeld()) {
        text = tr("Paused. Press Play to draw.");
    } else if (error != findings.end()) {
        const QString place =
            error->shader ? fill("%1:%2: ", m_document.state().nameOf(*error->shader), error->place.line) : QString();
        text = m_preview.isStale() ? tr("Stale: this is the last picture that worked.")
                                   : tr("Not drawn. %1").arg(place + error->message);
    } else if (m_preview.hasPendingText()) {
        text = tr("Stale: the latest edits are not compiled yet.");
    }
    constexpr int margin = 10;
    m_badge->setText(text);
    m_badge->setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;
    const int badgeWidth = std::min(m_badge->fontMetrics().horizontalAdvance(text) + 3 * margin, width() - 2 * margin);
    m_badge->setGeometry(margin, margin, badgeWidth, m_badge->heightForWidth(badgeWidth));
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
