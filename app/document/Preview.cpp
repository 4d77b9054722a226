#include "Preview.h"

#include "Diagnosis.h"

#include <QGuiApplication>
#include <QScreen>

namespace shaderscope {

Preview::Preview(const Document& document, std::unique_ptr<RenderThread> thread)
    : m_document(document), m_thread(std::move(thread))
{
    m_diagnosing.emplace(*this, Inspector::Pace{120, 100, 1000}, [this] { return diagnosis(); });
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] {
        m_awaitingFrame = true;
        m_sinceAdvance.start();
        m_playback.advance();
        endPresses();
    });
    connect(&document, &Document::changed, this, &Preview::onDocumentChanged);
    connect(&document, &Document::saved, this, [this] {
        if (m_mode == CompileMode::OnSave)
            compileNow();
    });
    connect(m_thread.get(), &RenderThread::frameDrawn, this, &Preview::onFrame);
    connect(&m_playback, &Playback::timeChanged, this, &Preview::sendInputs);
    connect(&m_playback, &Playback::playingChanged, this, [this](bool playing) {
        if (playing && std::exchange(m_held, false))
            compileNow();
        sendInputs();
        scheduleFrame();
    });
}

Findings Preview::allFindings() const
{
    const Findings known = m_scene ? m_scene->findings : Findings();
    return gravestFirst(known + (m_lastFrame ? m_lastFrame->findings : Findings()) + m_evidence);
}

Findings Preview::findings() const
{
    Findings shown = allFindings();
    if (!m_unfolded && !m_document.session().puzzle.isEmpty()) // What the user mistypes meanwhile is no secret.
        shown.removeIf([](const Finding& finding) { return !finding.shader || finding.severity != Severity::Error; });
    return shown;
}

void Preview::unfoldFindings()
{
    m_unfolded = true;
    emit changed();
}

void Preview::diagnoseThoroughly()
{
    m_thorough = m_scene;
    if (m_diagnosing)
        m_diagnosing->request();
}

RenderThread::Inspection Preview::diagnosis()
{
    if (!m_scene)
        return {};
    // While a scene only plays on, its notes are kept and not looked for again.
    const Effort effort = m_playback.isPlaying() && m_diagnosed == m_scene ? Effort::Warnings : Effort::Notes;
    return [this, scene = m_scene, effort, asked = inputs(), isShown = !m_inputs.size.isEmpty(),
            unasked = m_thorough != m_scene](gl::Lab& lab) {
        lab.isUnasked = unasked;
        const bool isDrawn = isShown && lab.lastFrame.plan == scene->plan.get();
        FrameInputs inputs = isDrawn ? lab.lastFrame.inputs : asked;
        inputs.shown = {};
        const Subject subject(*scene, inputs, lab);
        const QImage picture = isDrawn ? lab.lastFrame.picture->read() : subject.paint();
        const Findings found = lab.report().findings.isEmpty() ? diagnose(subject, picture, effort) : Findings();
        return [this, scene, found, effort] {
            if (scene != m_scene)
                return;
            Findings notes = effort == Effort::Notes || !found.isEmpty() ? Findings() : m_evidence;
            notes.removeIf([](const Finding& finding) { return finding.severity != Severity::Note; });
            m_diagnosed = scene;
            if (std::exchange(m_evidence, found + notes) != m_evidence)
                emit changed();
        };
    };
}

FrameInputs Preview::inputs() const
{
    if (m_lastFrame && !m_inputs.size.isEmpty())
        return m_lastFrame->inputs;
    FrameInputs inputs = m_inputs;
    inputs.size = {m_document.session().canvas.width, m_document.session().canvas.height};
    return m_scene ? gl::inputsShowing(*m_scene->plan, inputs) : inputs;
}

bool Preview::isStale() const
{
    return (m_scene && m_scene->stale) || (m_lastFrame && !m_lastFrame->findings.isEmpty());
}

void Preview::setCompileMode(CompileMode mode)
{
    m_mode = mode;
    if (mode == CompileMode::AsYouType && m_pendingText)
        compileNow();
}

void Preview::hold()
{
    m_playback.setPlaying(false);
    m_held = true;
    emit changed();
}

void Preview::onDocumentChanged(Document::Cause cause)
{
    if (cause == Document::Cause::Opened) {
        if (++m_opened > 1) { // A hold or a pause was for the last document.
            m_held = false;
            m_playback.setPlaying(true);
        }
        m_scene.reset();
        m_lastFrame.reset();
        m_diagnosed = m_thorough = {};
        m_evidence.clear();
        m_unfolded = false;
        m_thread->setPlan({}, m_opened);
        m_inputs = {m_inputs.size};
        m_playback.seek(0);
        emit sceneChanged();
        emit changed();
    }
    const bool savedElsewhere = cause == Document::Cause::Disk && m_mode == CompileMode::OnSave;
    if (m_mode == CompileMode::AsYouType || cause == Document::Cause::Opened || savedElsewhere)
        m_compiled = m_document.session();
    build();
}

void Preview::compileNow()
{
    m_compiled = m_document.session();
    build();
}

void Preview::build()
{
    if (m_held)
        return;
    Session session = m_document.session();
    session.canvas.fill |= m_alwaysFill;
    const auto holdBack = []<class T>(QList<T>& items, const QList<T>& compiled) {
        const QList<T> latest = items;
        for (qsizetype i = 0; latest != compiled && i < items.size(); ++i) {
            if (const T* older = named(compiled, latest[i].name))
                items[i] = *older;
        }
        return items != latest;
    };
    const bool pending =
        int(holdBack(session.programs, m_compiled.programs)) + int(holdBack(session.includes, m_compiled.includes)) > 0;
    if (std::exchange(m_pendingText, pending) != pending)
        emit changed();

    m_building.post([this, session, opened = m_opened] {
        if (std::exchange(m_worker.opened, opened) != opened)
            m_worker.builder.forgetLastGood();
        const ScenePtr scene = m_worker.builder.build(session);
        m_thread->setPlan(scene->plan, opened); // From here, so that the picture does not wait for a busy GUI thread.
        QMetaObject::invokeMethod(this, [this, scene, opened] {
            if (opened == m_opened)
                onScene(scene);
        });
    });
}

void Preview::anticipate(const Session& session)
{
    if (!m_held && m_mode == CompileMode::AsYouType)
        m_building.postBehind([this, session] { m_thread->expect(m_worker.builder.programsOf(session)); });
}

void Preview::whenExact(QObject* receiver, const std::function<void()>& use)
{
    if (m_thread->settle() || (m_lastFrame && !m_lastFrame->findings.isEmpty() && !m_thread->showsSketch()))
        return use();
    connect(
        this, &Preview::frameDrawn, receiver, [this, receiver, use] { whenExact(receiver, use); },
        Qt::SingleShotConnection);
}

void Preview::onScene(const ScenePtr& scene)
{
    const ScenePtr before = std::exchange(m_scene, scene);
    // Time starts with the first frame, not with the compile before it.
    if (!before || !before->plan->dependsOn.time)
        m_awaitingFrame = !m_lastFrame;
    const auto sameNames = [](const auto& one, const auto& other, auto name) {
        return std::ranges::equal(one, other, {}, name, name);
    };
    if (before && !(sameNames(before->session.steps, scene->session.steps, nameOfStep) &&
                    sameNames(before->session.vertexArrays, scene->session.vertexArrays, &VertexArray::name)))
        m_evidence.clear(); // Their indices would name other objects.
    emit sceneChanged();
    emit changed();
    scheduleFrame();
}

void Preview::onFrame(const FrameInfo& info)
{
    if (info.document < m_opened)
        return;
    const bool findingsChanged = info.findings != (m_lastFrame ? m_lastFrame->findings : Findings());
    const bool showsOther = m_lastFrame && m_lastFrame->inputs.shown != info.inputs.shown;
    m_lastFrame = info;
    m_awaitingFrame &= info.inputs.frame != m_playback.frame(); // Or a simulation would skip a number.
    if (!isMoving() && info.inputs.drag == m_inputs.drag && info.inputs.keys == m_inputs.keys && endPresses())
        sendInputs();
    if (showsOther)
        emit shownChanged();
    if (findingsChanged)
        emit changed();
    emit frameDrawn();
    scheduleFrame();
}

bool Preview::isMoving() const
{
    return m_playback.isPlaying() && m_scene && m_scene->plan->dependsOn.time && !m_inputs.size.isEmpty() &&
           !(m_lastFrame && !m_lastFrame->findings.isEmpty());
}

void Preview::scheduleFrame()
{
    if (!isMoving()) {
        m_nextFrame.stop();
        m_playback.rest();
        m_awaitingFrame = false;
    } else if (!m_awaitingFrame && !m_nextFrame.isActive()) {
        const auto period = qint64(1000 / std::max(QGuiApplication::primaryScreen()->refreshRate(), 30.0));
        m_nextFrame.start(int(std::max<qint64>(m_sinceAdvance.isValid() ? period - m_sinceAdvance.elapsed() : 0, 0)));
    }
}

void Preview::setPanelSize(QSize size)
{
    if (std::exchange(m_inputs.size, size) == size)
        return;
    sendInputs();
    scheduleFrame();
}

void Preview::setMouse(QPointF position, bool down)
{
    std::array<double, 4>& drag = m_inputs.drag;
    if (down)
        std::tie(drag[0], drag[1]) = std::pair(std::floor(position.x()), std::floor(position.y()));
    if (down && !m_inputs.mouseDown)
        std::tie(drag[2], drag[3]) = std::pair(drag[0], drag[1]);
    else if (!down)
        drag[2] = 0 - std::abs(drag[2]);
    m_inputs.mouse = position;
    m_inputs.mouseDown = down;
    sendControls();
}

void Preview::setKey(int code, bool down)
{
    Keys& keys = m_inputs.keys;
    if (keys.held[code] == down)
        return;
    keys.held[code] = down;
    if (down) {
        keys.pressed.set(code);
        keys.toggled.flip(code);
    }
    sendControls();
}

void Preview::releaseKeys()
{
    m_inputs.keys.held.reset();
    sendControls();
}

void Preview::show(const Output& output)
{
    m_inputs.shown = output;
    sendControls();
}

/// While it plays they go with the next frame, so that a simulation hears of each press in just one.
void Preview::sendControls()
{
    if (!isMoving() || !m_lastFrame)
        sendInputs();
}

/// Those that count only in the frame that has been sent. False when there were none.
bool Preview::endPresses()
{
    const bool any = m_inputs.drag[3] > 0 || m_inputs.keys.pressed.any();
    m_inputs.drag[3] = 0 - std::abs(m_inputs.drag[3]);
    m_inputs.keys.pressed.reset();
    return any;
}

void Preview::sendInputs()
{
    m_inputs.time = m_playback.time();
    m_inputs.timeDelta = m_playback.timeDelta();
    m_inputs.frame = m_playback.frame();
    m_inputs.date = QDateTime::currentDateTime();
    m_thread->setInputs(m_inputs);
}

} // namespace shaderscope
