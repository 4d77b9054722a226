#include "TracePanel.h"

#include "Controls.h"
#include "TraceWalk.h"
#include "Tracer.h"

namespace shaderscope {
namespace {

QList<NamedValue> uniformsOf(const Subject& subject, int step)
{
    QList<NamedValue> values;
    const ValidDraw* valid = subject.plan().draw(step);
    for (const BoundUniform& bound : valid ? valid->uniforms.mid(0, 256) : QList<BoundUniform>()) {
        const glsl::Variable& uniform = valid->program->uniforms[bound.index];
        values.append(
            namedUniform(uniform, evaluate(bound.source, uniform.shape(), subject.plan().camera, subject.inputs)));
    }
    return values;
}

/// The one that the user chose, for as long as it covers the pixel.
Result<FragmentId> fragmentToTrace(const Subject& subject, QPoint pixel, const std::optional<FragmentId>& chosen)
{
    if (chosen && candidatesAt(subject, pixel, chosen->step, std::numeric_limits<int>::max()).contains(*chosen))
        return *chosen;
    return fragmentAt(subject, pixel);
}

} // namespace

TracePanel::TracePanel(const Workbench& bench, EditorPanel& editor, Viewport& viewport)
    : Panel(bench), m_editor(&editor), m_marker(new PixelMarker(viewport)),
      m_target(new ChoiceBox(tr("What is traced"))), m_slider(new QSlider(Qt::Horizontal)),
      m_count(plainLabel({}, "dim")), m_variables(new VariableTree), m_stack(new QListWidget), m_plot(new TurnPlot),
      m_body(new QSplitter), m_empty(plainLabel({}, "empty")),
      m_inspector(bench.preview, {0, 8, 300}, [this] { return prepare(); })
{
    const bool hasOnlyVertex = bench.selection.vertex() >= 0 && !bench.selection.pixel();
    m_target->present({tr("Vertex"), tr("Pixel")},
                      hasOnlyVertex ? tr("Vertex") : tr("Pixel")); // In the order of the stages.
    m_slider->setAccessibleName(tr("Step"));
    m_count->setObjectName("traceCount");
    m_stack->setObjectName("callStack");
    m_stack->setAccessibleName(tr("Call stack"));
    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(m_stack);
    right->addWidget(m_plot);
    right->setSizes({700, 1300});
    m_body->addWidget(m_variables);
    m_body->addWidget(right);
    m_body->setSizes({1150, 850});
    for (QSplitter* splitter : {right, m_body})
        splitter->setHandleWidth(1);
    for (QWidget* list : std::initializer_list<QWidget*>{m_stack, m_variables})
        list->setMinimumHeight(24);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_body, m_empty});
    column->setStretch(0, 1);
    column->setStretch(1, 1);
    column->insertLayout(0, makeToolRow());
    setLayout(column);
    m_body->hide();
    m_marker->setObjectName("tracedPixel");
    m_marker->hide();

    m_inspector.addView(this);
    connect(m_target, &QComboBox::activated, &m_inspector, &Inspector::request);
    connect(&bench.selection, &Selection::pixelChanged, this, [this] { follow(Stage::Fragment); });
    connect(&bench.selection, &Selection::vertexChanged, this,
            [this] { follow(m_bench.selection.vertex() >= 0 ? Stage::Vertex : Stage::Fragment); });
    connect(&bench.selection, &Selection::changed, this, [this] {
        if (Stage(m_target->currentIndex()) == Stage::Vertex)
            m_inspector.request();
    });
    connect(&editor, &EditorPanel::shaderChanged, this, &TracePanel::showNotes, Qt::QueuedConnection);
    connect(m_slider, &QSlider::valueChanged, this, &TracePanel::goTo);
    connect(m_stack, &QListWidget::currentRowChanged, this, &TracePanel::showVariables);
    connect(m_plot, &TurnPlot::eventChosen, this, [this](int event) {
        goTo(int(std::ranges::lower_bound(m_trace->steps(), event) - m_trace->steps().begin()));
    });
    connect(m_variables, &VariableTree::chosen, this, [this](const QString& name, int variable, int part) {
        m_plotted = {name, variable < 0 ? QString() : m_trace->code.variables[variable].function, part};
        showPlot();
    });
}

QBoxLayout* TracePanel::makeToolRow()
{
    const auto tool = [this](const ActionSpec& spec, const std::function<std::optional<int>(const Trace&)>& target) {
        QAction* action = makeAction(this, spec, [this, target] {
            if (const std::optional<int> position = m_trace ? target(*m_trace) : std::nullopt)
                goTo(*position);
        });
        addAction(action);
        return buttonFor(action);
    };
    const auto toCursor = [this](const Trace& trace) {
        const QString include = m_editor->currentShader().include;
        const CodeEditor* editor = m_editor->editorOf(trace.shader.within(include));
        const int line = editor ? trace.code.assembly.lineOf(include, editor->textCursor().blockNumber() + 1) : 0;
        return line ? stepToLine(trace, m_position, line) : std::nullopt;
    };
    QBoxLayout* row = makeBox(
        QBoxLayout::LeftToRight,
        {m_target,
         tool({"firstStep", tr("First Step"), {Qt::SHIFT | Qt::Key_F4}, "rewind"}, [](const Trace&) { return 0; }),
         tool({"stepBack", tr("Step Back"), {Qt::SHIFT | Qt::Key_F6}, "step-back"},
              [this](const Trace&) { return m_position - 1; }),
         tool({"stepOver", tr("Step Over"), {Qt::Key_F6}, "step-over"},
              [this](const Trace& trace) { return stepOver(trace, m_position); }),
         tool({"stepInto", tr("Step Into"), {Qt::Key_F7}, "step-into"},
              [this](const Trace&) { return m_position + 1; }),
         tool({"stepOut", tr("Step Out"), {Qt::SHIFT | Qt::Key_F7}, "step-out"},
              [this](const Trace& trace) { return stepOut(trace, m_position); }),
         tool({"runToCursor", tr("Run to the Cursor's Line"), {Qt::Key_F4}, "to-cursor"}, toCursor),
         tool({"lastStep", tr("Last Step"), {}, "to-end"},
              [](const Trace& trace) { return int(trace.steps().size()); }),
         m_slider, m_count},
        3, {10, 0, 10, 4});
    row->setStretch(row->indexOf(m_slider), 1);
    return row;
}

void TracePanel::follow(Stage stage)
{
    m_target->setCurrentIndex(int(stage));
    m_inspector.request();
}

void TracePanel::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    clearNotes();
    if (m_marker)
        m_marker->hide();
}

RenderThread::Inspection TracePanel::prepare()
{
    const ScenePtr scene = m_bench.preview.scene();
    const Selection& selection = m_bench.selection;
    const FrameInputs inputs = m_bench.preview.inputs();
    const bool ofVertex = Stage(m_target->currentIndex()) == Stage::Vertex;
    const QRect picture({}, inputs.size);
    // A picture that fills its panel can shrink past the chosen pixel, as when this panel opens.
    const QPoint pixel = picture.contains(selection.pixel().value_or(QPoint())) ? selection.pixel().value_or(QPoint())
                                                                                : picture.center();
    if (!scene ||
        (ofVertex ? selection.vertex() < 0 || !drawAt(scene->session, selection.step()) : !selection.pixel())) {
        deliver({failure(
            ofVertex
                ? tr("Select a vertex, in the Vertices table or in a pixel's triangle, to step through its shader.")
                : tr("Click the picture to step through a pixel's shader."))});
        return {};
    }
    if (scene->stale && m_trace) { // The values stay while a line is half typed.
        emit subjectChanged(fill(tr("%1, from before the error"), m_traced.subject));
        return {};
    }
    return [=, this, chosen = selection.fragment(), step = selection.step(), vertex = selection.vertex(),
            instance = selection.instance()](gl::Lab& lab) {
        const Subject shown(*scene, inputs, lab);
        const Subject subject = ofVertex ? shown.at(step) : shown;
        const Result<FragmentId> fragment = ofVertex ? FragmentId{step} : fragmentToTrace(subject, pixel, chosen);
        Traced traced{fragment.and_then([&](const FragmentId& id) {
            return ofVertex ? traceVertex(subject, step, vertex, instance) : traceFragment(subject, id, pixel);
        })};
        traced.pixel = ofVertex ? std::nullopt : std::optional(pixel);
        if (traced.trace) {
            const QString& draw = nameOfStep(scene->session.steps[fragment->step]);
            traced.subject = ofVertex ? fill(tr("of vertex %1 of '%2'"), vertex, draw)
                                      : fill(tr("of the pixel (%1, %2) of '%3'"), pixel.x(), pixel.y(), draw);
            traced.session = {.programs = scene->session.programs, .includes = scene->session.includes};
            traced.uniforms = uniformsOf(subject, fragment->step);
        }
        return [this, traced] { deliver(traced); };
    };
}

void TracePanel::deliver(const Traced& traced)
{
    const TracePtr before =
        std::exchange(m_trace, traced.trace && !(*traced.trace)->steps().isEmpty() ? *traced.trace : TracePtr());
    const bool isNewSubject = std::exchange(m_traced, traced).subject != traced.subject;
    if (m_marker && traced.pixel && isVisible())
        m_marker->present(*traced.pixel, {});
    else if (m_marker)
        m_marker->hide();
    m_body->setVisible(m_trace != nullptr);
    m_empty->setVisible(!m_trace);
    m_empty->setText(traced.trace ? tr("The shader does nothing.") : traced.trace.error());
    m_slider->setEnabled(m_trace != nullptr);
    emit subjectChanged(m_trace && !m_trace->whyCut.isEmpty() ? traced.subject + ". " + m_trace->whyCut
                                                              : traced.subject);
    if (!m_trace) {
        m_count->clear();
        return clearNotes();
    }
    m_position = before ? matchingPosition(*before, m_position, *m_trace) : int(m_trace->steps().size()) - 1;
    if (isNewSubject && isVisible())
        m_editor->turnTo(m_trace->shader);
    showPlot();
    showStep();
}

void TracePanel::goTo(int position)
{
    if (!m_trace)
        return;
    m_position = std::clamp(position, 0, int(m_trace->steps().size()) - 1);
    const SourcePlace place = m_trace->placeOf(m_trace->steps()[m_position]);
    m_editor->turnTo(m_trace->shader.within(place.include), place.line);
    showStep();
}

void TracePanel::showStep()
{
    const int event = m_trace->steps()[m_position];
    const QSignalBlocker sliderBlocker(m_slider);
    const QSignalBlocker stackBlocker(m_stack);
    m_slider->setRange(0, int(m_trace->steps().size()) - 1);
    m_slider->setValue(m_position);
    m_count->setText(fill(tr("%1 of %2"), m_position + 1, m_trace->steps().size()));
    m_count->setMinimumWidth(
        fontMetrics().horizontalAdvance(fill(tr("%1 of %2"), m_trace->steps().size(), m_trace->steps().size())));
    m_stack->clear();
    for (int frame = event; frame >= 0; frame = m_trace->events()[frame].caller) {
        const SourcePlace place = m_trace->placeOf(frame);
        if (place.line == 0) // A dialect's own main().
            continue;
        const QString where = fill(tr("%1, line %2"), m_trace->siteOf(frame).function + "()", place.line);
        m_stack->addItem(place.include.isEmpty() ? where : fill("%1 (%2)", where, place.include.section('/', -1)));
        m_stack->item(m_stack->count() - 1)->setData(Qt::UserRole, frame);
    }
    m_stack->setCurrentRow(0);
    m_plot->setEvent(event);
    showVariables();
    showNotes();
}

void TracePanel::showVariables()
{
    if (const QListWidgetItem* frame = m_trace ? m_stack->currentItem() : nullptr)
        m_variables->present(*m_trace, frame->data(Qt::UserRole).toInt(), m_trace->steps()[m_position],
                             m_traced.uniforms);
}

void TracePanel::showPlot()
{
    // Of those with its name in its function, the one in scope.
    const QList<glsl::TracedVariable>& all = m_trace->code.variables;
    QList<int> candidates = m_trace->variablesInScope(m_trace->steps()[m_position]);
    for (int index = 0; index < all.size(); ++index)
        candidates.append(index);
    const auto found = std::ranges::find_if(candidates, [&](int index) {
        return all[index].name == m_plotted.name && all[index].function == m_plotted.function;
    });
    m_plot->present(m_trace, found == candidates.end() ? -1 : *found, m_plotted.part);
}

void TracePanel::clearNotes()
{
    for (const QPointer<CodeEditor>& editor : std::exchange(m_noted, {})) {
        if (editor)
            editor->setNotes({});
    }
}

void TracePanel::showNotes()
{
    if (!m_editor || !m_trace || !isVisible())
        return clearNotes();
    QHash<QString, LineNotes> notes = notesAt(*m_trace, m_position);
    notes.insert({}, notes.value({}));
    QList<QPointer<CodeEditor>> noted;
    for (auto file = notes.cbegin(); file != notes.cend(); ++file) {
        const ShaderRef ref = m_trace->shader.within(file.key());
        CodeEditor* editor = m_editor->editorOf(ref);
        if (editor &&
            editor->source() == shaderAt(m_traced.session, ref)->source) // Else the old notes have followed the edit.
            editor->setNotes(*file);
        m_noted.removeAll(noted.emplaceBack(editor));
    }
    clearNotes();
    m_noted = noted;
}

} // namespace shaderscope
