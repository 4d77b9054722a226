#include "StatePanel.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Export.h"
#include "FieldEditor.h"
#include "Theme.h"

#include <QFileInfo>

namespace shaderscope {

StatePanel::StatePanel(const Workbench& bench, StateTracker& tracker)
    : Panel(bench), m_tracker(tracker), m_strip(new PipelineStrip), m_view(new DiagramView), m_notices(new NoticeBar),
      m_sentence(plainLabel({}, "dim")), m_empty(plainLabel({}, "empty"))
{
    const auto tool = [this](const ActionSpec& spec, const std::function<void()>& run) {
        return buttonFor(makeAction(this, spec, run));
    };
    m_sentence->setObjectName("diagramSentence");
    m_sentence->setWordWrap(true);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    QBoxLayout* tools =
        makeBox(QBoxLayout::LeftToRight,
                {m_sentence, tool({"diagramZoomOut", tr("Zoom Out"), {}, "minus"}, [this] { m_view->zoomBy(0.8); }),
                 tool({"diagramZoomIn", tr("Zoom In"), {}, "plus"}, [this] { m_view->zoomBy(1.25); }),
                 tool({"diagramFit", tr("Fit"), {}}, [this] { m_view->fit(); }),
                 tool({"diagramTidy", tr("Tidy"), {}}, [this] { m_view->tidy(); }),
                 tool({"diagramExport", tr("Export…"), {}}, [this] { exportFigure(); })},
                4, {10, 2, 6, 2});
    tools->setStretch(0, 1);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_strip, m_view, m_empty, m_notices});
    column->setStretch(1, 1);
    column->setStretch(2, 1);
    column->addLayout(tools);
    setLayout(column);
    setFocusProxy(m_view);
    explain({});

    tracker.addView(this);
    connect(&tracker, &StateTracker::changed, this, &StatePanel::refresh);
    connect(&tracker, &StateTracker::moved, this, [this] { showFigure(false); });
    connect(&bench.document, &Document::changed, this, [this] { m_notices->withdraw("refusal"); });
    connect(m_strip, &PipelineStrip::chosen, this, &StatePanel::stageChosen);
    connect(m_view, &DiagramView::explained, this, &StatePanel::explain);
    connect(m_view, &DiagramView::activated, this, &StatePanel::activate);
    connect(m_view, &DiagramView::chosen, this, [this](const diagram::Box& box, const diagram::Row& row) {
        m_notices->withdraw("refusal");
        m_bench.selection.select(row.field ? row.field->object : box.object.value_or(ObjectRef()));
    });
}

void StatePanel::explain(const QString& sentence)
{
    m_sentence->setText(
        sentence.isEmpty()
            ? tr("Solid arrows are bindings; dashed ones refer by number. Double-click a value to edit it.")
            : sentence);
}

void StatePanel::showFigure(bool flashesChanges)
{
    if (!isVisible())
        return;
    const std::optional<diagram::Moment> moment = m_tracker.moment();
    const Draw* draw = m_bench.selection.draw();
    const bool isDrawn = moment && moment->step == m_bench.selection.step() &&
                         moment->call >= m_tracker.timeline()->script().casts[moment->step].call;
    m_strip->present(isDrawn ? m_tracker.pipeline() : QList<StageSummary>());
    m_view->setVisible(moment.has_value());
    m_empty->setVisible(!moment);
    m_empty->setText(m_bench.preview.isHeld() ? tr("The state appears when you press Play.")
                     : !draw                  ? tr("Add a draw from the Scene menu, and its state appears here.")
                     : draw->hidden ? tr("The draw '%1' is hidden, so no call is made for it.").arg(draw->name)
                                    : QString());
    emit subjectChanged(moment && m_tracker.isStepping() ? tr("after call %1").arg(moment->call + 1)
                        : draw                           ? tr("at the draw '%1'").arg(draw->name)
                                                         : QString());
    const auto shown = moment ? std::optional(std::pair(moment->step, m_tracker.isStepping())) : std::nullopt;
    const auto before = std::exchange(m_shown, shown);
    if (!moment)
        return;
    const calls::Timeline& timeline = *m_tracker.timeline();
    const diagram::Figure figure = diagram::figureOf(timeline, *moment);
    if (before && before->first == moment->step && (before == shown || m_tracker.isStepping())) {
        m_view->present(figure, flashesChanges);
    } else {
        diagram::Moment atStep = *moment;
        atStep.call = timeline.script().casts[moment->step].call;
        m_view->presentFresh(figure, diagram::figureOf(timeline, atStep));
    }
    m_view->setSelected(m_bench.selection.object());
}

void StatePanel::activate(const diagram::Box& box, const diagram::Row& row)
{
    m_notices->withdraw("refusal");
    if (row.field && row.editable) {
        m_tracker.goTo(std::nullopt); // The session holds the value at the draw, which is the one to edit.
        editInPlace(m_bench.document, *row.field, row.value, m_view, m_view->rectOf(row.key),
                    [this](const QString& why) { m_notices->post("refusal", Severity::Error, why); });
    } else if (box.shader) {
        emit shaderWanted(*box.shader);
    } else if (row.field || box.object) {
        m_bench.selection.reveal(row.field.value_or(FieldRef{box.object.value_or(ObjectRef())}));
    }
}

void StatePanel::exportFigure()
{
    if (!m_tracker.moment())
        return;
    const diagram::Layout figure = m_view->placed(); // As it was when the user asked.
    const QList<StageSummary> pipeline = m_tracker.isStepping() ? QList<StageSummary>() : m_tracker.pipeline();
    const QFileInfo source(m_bench.document.state().sources().value(0, "scene"));
    const auto choice =
        askWhereToSave(this, tr("Export the Diagram"), source.path() + '/' + source.baseName() + "-state",
                       {{tr("SVG drawings (*.svg)"), "svg"}, {tr("PNG pictures (*.png)"), "png"}});
    if (!choice)
        return;
    const auto written =
        resultInBackground(this, tr("Saving %1…").arg(choice->path), Cancel::Never, [&, theme = currentTheme()] {
            return diagram::exportFigure(choice->path, figure, pipeline, theme);
        });
    if (written && !*written)
        showError(this, tr("The diagram was not exported."), written->error());
}

} // namespace shaderscope
