#include "Tuner.h"

#include "NewUniform.h"
#include "TunePopup.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScreen>
#include <QSlider>
#include <QTextBlock>

namespace shaderscope {

namespace {

/// By whole steps. What rounding leaves of a zero is a zero.
double stepped(double value, double steps, double step)
{
    const double result = value + std::round(steps) * step;
    return std::abs(result) < step * 1e-6 ? 0 : result;
}

} // namespace

using assist::Tunable;

Tuner::Tuner(const EditedShader& shader)
    : QObject(&shader.editor), m_shader(shader), m_thread(&shader.preview.renderThread())
{
    constexpr int restMilliseconds = 250;
    shader.editor.viewport()->installEventFilter(this);
    shader.editor.viewport()->setMouseTracking(true);
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&shader.editor, &QPlainTextEdit::cursorPositionChanged, &m_rest, qOverload<>(&QTimer::start));
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (const std::optional<Tunable> literal = tunableAt(m_shader.editor.textCursor(), true))
            anticipate(*literal);
    });
}

Tuner::~Tuner()
{
    if (m_thread && m_hold)
        m_thread->setTuning(false);
}

void Tuner::anticipate(const Tunable& literal)
{
    Numbers others = literal.values;
    for (qsizetype i = 0; i < others.size(); ++i)
        others[i] += literal.step() * double(i + 1);
    Session session = m_shader.document.session();
    setShaderSource(
        session, m_shader.ref,
        QString(m_shader.editor.source()).replace(literal.offset, literal.text.size(), literal.with(others)),
        m_shader.document.state().files);
    m_shader.preview.anticipate(session);
}

void Tuner::take(const Tunable& literal)
{
    m_shader.document.endGesture();
    m_hold = {literal, m_shader.editor.source(), m_shader.editor.source(), literal.values};
    anticipate(literal);
}

void Tuner::write(const Numbers& values)
{
    if (!m_hold || m_hold->written != m_shader.editor.source())
        return;
    const Tunable literal = m_hold->literal;
    const QString source = QString(m_hold->before).replace(literal.offset, literal.text.size(), literal.with(values));
    m_hold->values = values;
    m_hold->written = source;
    Document& document = m_shader.document;
    document.edit(
        tr("Change %1").arg(literal.text),
        [&](Session& session) { setShaderSource(session, m_shader.ref, source, document.state().files); }, "tune");
}

void Tuner::finish()
{
    m_shader.document.endGesture();
    m_thread->setTuning(false);
}

std::optional<Tunable> Tuner::literalAtCursor(bool outermost) const
{
    std::optional<Tunable> literal = tunableAt(m_shader.editor.textCursor(), outermost);
    if (!literal)
        m_shader.refuse(tr("Put the cursor on a number, a vec2 of numbers or a color."));
    return literal;
}

void Tuner::adjust()
{
    if (const std::optional<Tunable> literal = literalAtCursor(true))
        openPopup(*literal);
}

void Tuner::nudge(int direction)
{
    const std::optional<Tunable> literal = literalAtCursor(false);
    if (!literal)
        return;
    if (!m_hold || m_hold->written != m_shader.editor.source() ||
        std::abs(m_hold->literal.offset - literal->offset) > 1)
        take(*literal);
    Hold hold = m_hold.value_or(Hold());
    const double step = hold.literal.step() * (hold.literal.isWhole() || hold.literal.isBytes ? 1 : 10);
    for (qsizetype i = 0; i < hold.values.size(); ++i) {
        const double start = hold.literal.values[i];
        hold.values[i] = stepped(start, (hold.values[i] - start) / step + direction, step);
    }
    write(hold.values);
}

void Tuner::makeUniform()
{
    const std::optional<Tunable> literal = literalAtCursor(true);
    if (!literal)
        return;
    const QPointer<CodeEditor> editor = &m_shader.editor;
    const QString before = editor->source();
    const auto change = [ref = m_shader.ref, literal = *literal](const Session& session, const QString& name) {
        return assist::withLiteralAsUniform(session, ref, literal, name);
    };
    const QString name = assist::uniformNameFor(m_shader.document.session(), m_shader.ref, *literal);
    if (!m_shader.lookUp([=](const Session& session, const assist::Spot&) { return change(session, name); }))
        return;
    m_shader.changeWithName(tr("Make a Uniform"),
                            tr("The name of the uniform that takes the place of %1:").arg(literal->text), name, change);
    if (editor && editor->source() != before)
        emit uniformMade();
}

void Tuner::openPopup(const Tunable& literal)
{
    CodeEditor& editor = m_shader.editor;
    QTextCursor cursor = editor.textCursor();
    cursor.setPosition(literal.offset);
    editor.setTextCursor(cursor);
    take(literal);
    auto* popup = new TunePopup(literal, &editor);
    connect(popup, &TunePopup::edited, this, [this](const Numbers& values) {
        const auto* slider = qobject_cast<QSlider*>(QApplication::focusWidget()); // A click on its groove has no end.
        m_thread->setTuning(slider ? slider->isSliderDown() : QApplication::mouseButtons() != Qt::NoButton);
        write(values);
    });
    connect(popup, &TunePopup::finished, this, &Tuner::finish);
    connect(popup, &QObject::destroyed, this, &Tuner::finish);
    connect(popup, &TunePopup::undoWanted, &m_shader.document.undoStack(), &QUndoStack::undo, Qt::QueuedConnection);
    connect(popup, &TunePopup::uniformWanted, this, &Tuner::makeUniform, Qt::QueuedConnection);
    const QRect line = editor.cursorRect().translated(editor.viewport()->mapToGlobal(QPoint()));
    const QRect screen = editor.screen()->availableGeometry();
    const QSize size = popup->sizeHint();
    popup->move(std::min(line.left(), screen.right() - size.width()),
                line.bottom() + size.height() < screen.bottom() ? line.bottom() + 4 : line.top() - size.height() - 4);
    popup->show();
}

std::optional<Tunable> Tuner::literalUnder(QPoint point) const
{
    const std::optional<QTextCursor> cursor = m_shader.editor.cursorUnder(point);
    return cursor ? tunableAt(*cursor, false) : std::nullopt;
}

std::optional<Tunable> Tuner::chipUnder(QPoint point) const
{
    std::optional<Tunable> found;
    m_shader.editor.forEachVisibleLine({point, point}, [&](const QTextBlock& line, const QRectF& text) {
        for (const Chip& chip : chipsAfter(line, text, m_shader.editor.textCursor()))
            found = chip.box.adjusted(-2, -2, 2, 2).contains(point) ? chip.literal : found;
    });
    return found;
}

bool Tuner::press(const QMouseEvent& mouse)
{
    if (mouse.button() != Qt::LeftButton)
        return false;
    const std::optional<Tunable> chip = chipUnder(mouse.pos());
    const std::optional<Tunable> literal =
        chip || !(mouse.modifiers() & Qt::ControlModifier) ? chip : literalUnder(mouse.pos());
    if (!literal)
        return false;
    QTextCursor cursor = m_shader.editor.textCursor();
    cursor.setPosition(literal->offset);
    m_shader.editor.setTextCursor(cursor);
    take(*literal);
    m_pressedAt = mouse.pos();
    return true;
}

bool Tuner::move(const QMouseEvent& mouse)
{
    if (!m_pressedAt || !m_hold) {
        const bool canDrag = mouse.modifiers() & Qt::ControlModifier && literalUnder(mouse.pos());
        m_shader.editor.viewport()->setCursor(chipUnder(mouse.pos()) ? Qt::PointingHandCursor
                                              : canDrag              ? Qt::SizeHorCursor
                                                                     : Qt::IBeamCursor);
        return false;
    }
    constexpr double pixelsPerWholeStep = 8;
    const Tunable& literal = m_hold->literal;
    const QPoint moved = mouse.pos() - *m_pressedAt;
    m_isDragging |= literal.kind != Tunable::Kind::Color && moved.manhattanLength() > 3;
    if (!m_isDragging)
        return true;
    const double step = literal.step() * (mouse.modifiers() & Qt::ShiftModifier && !literal.isWhole() ? 0.1 : 1);
    Numbers values = literal.values;
    for (qsizetype i = 0; i < values.size(); ++i)
        values[i] =
            stepped(values[i], (i == 0 ? moved.x() : -moved.y()) / (literal.isWhole() ? pixelsPerWholeStep : 1), step);
    m_thread->setTuning(true);
    write(values);
    return true;
}

bool Tuner::release()
{
    if (!std::exchange(m_pressedAt, {}))
        return false;
    if (std::exchange(m_isDragging, false))
        finish();
    else
        adjust();
    return true;
}

bool Tuner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: return release();
    default: return false;
    }
}

} // namespace shaderscope
