#include "CallsPanel.h"

#include "Background.h"
#include "CellTable.h"
#include "Controls.h"
#include "PageScript.h"
#include "Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QHeaderView>
#include <QShortcut>

namespace shaderscope {
namespace {

constexpr int millisecondsPerCall = 900;

} // namespace

CallsPanel::CallsPanel(const Workbench& bench, StateTracker& tracker)
    : Panel(bench), m_tracker(tracker), m_model(new CallsModel(this)), m_list(new QTableView),
      m_sentence(plainLabel({}, "dim")), m_play(makeAction(this, {"playCalls", tr("Play the Calls"), {}, "play"},
                                                           [this] { setPlaying(!m_player.isActive()); })),
      m_live(makeAction(this, {"leaveCalls", tr("Stop Stepping"), {}}, [this] { m_tracker.goTo(std::nullopt); }))
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(11);
    m_list->setObjectName("calls");
    m_list->setAccessibleName(tr("Calls"));
    m_list->setModel(m_model);
    m_list->setFont(font);
    setUpTable(*m_list);
    m_list->setShowGrid(false);
    m_list->setTabKeyNavigation(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->verticalHeader()->hide();
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_sentence->setObjectName("callSentence");
    m_sentence->setWordWrap(true);
    m_sentence->setContentsMargins(10, 3, 8, 3);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setFixedHeight(3 * fontMetrics().lineSpacing() + 8);
    m_live->setToolTip(tr("Go back to the selected draw and the live picture"));

    const auto stepper = [this](const ActionSpec& spec, const std::function<qsizetype()>& target) {
        QAction* action = makeAction(this, spec, [this, target] {
            setPlaying(false);
            goTo(target());
        });
        addAction(action);
        return buttonFor(action);
    };
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_list, m_sentence});
    column->insertLayout(
        0, makeBox(QBoxLayout::LeftToRight,
                   {stepper({"firstCall", tr("First Call"), {}, "rewind"}, [] { return 0; }),
                    stepper({"previousCall", tr("Previous Call"), {Qt::SHIFT | Qt::Key_F10}, "step-back"},
                            [this] { return position() - 1; }),
                    buttonFor(m_play),
                    stepper({"nextCall", tr("Next Call"), {Qt::Key_F10}, "step-forward"},
                            [this] { return position() + 1; }),
                    buttonFor(m_live), nullptr,
                    buttonFor(makeAction(this, {"copyCalls", tr("Copy as Code"), {}}, [this] { copyCode(); }))},
                   2, {6, 0, 6, 4}));
    setLayout(column);
    setFocusProxy(m_list);
    for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End})
        connect(new QShortcut(key, m_list, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
                [this, key] { goTo(key == Qt::Key_Home ? 0 : m_model->rowCount()); });

    tracker.addView(this);
    connect(&tracker, &StateTracker::changed, this, &CallsPanel::refresh);
    connect(&tracker, &StateTracker::moved, this, &CallsPanel::showValues);
    connect(&m_player, &QTimer::timeout, this, [this] {
        goTo(position() + 1);
        setPlaying(m_model->rowOf(position()) + 1 < m_model->rowCount());
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (m_following || !index.isValid())
            return;
        setPlaying(false);
        goTo(m_model->callAt(index.row()));
    });
}

qsizetype CallsPanel::position() const
{
    return m_tracker.moment().value_or(diagram::Moment()).call;
}

void CallsPanel::goTo(qsizetype call)
{
    if (m_model->rowCount() > 0 && m_tracker.timeline())
        m_tracker.goTo(std::clamp<qsizetype>(call, 0, m_tracker.timeline()->script().calls.size() - 1));
}

void CallsPanel::setPlaying(bool playing)
{
    if (playing && !m_player.isActive() &&
        (!m_tracker.isStepping() || m_model->rowOf(position()) + 1 == m_model->rowCount()))
        goTo(0);
    if (playing && m_tracker.isStepping())
        m_player.start(millisecondsPerCall);
    else
        m_player.stop();
    m_play->setIcon(themedIcon(m_player.isActive() ? "pause" : "play"));
}

void CallsPanel::refresh()
{
    const std::optional<diagram::Moment> moment = m_tracker.moment();
    m_following = true;
    showValues();
    if (const QModelIndex current = m_model->index(moment ? m_model->rowOf(moment->call) : -1);
        current != m_list->currentIndex()) {
        m_list->setCurrentIndex(current);
        m_list->scrollTo(current);
    }
    m_following = false;
    m_live->setEnabled(m_tracker.isStepping());
    if (!m_tracker.isStepping())
        setPlaying(false);
    m_sentence->setText(moment && m_tracker.isStepping()
                            ? calls::explain(m_tracker.timeline()->script().calls[moment->call])
                            : tr("Choose a call, or press Play, and the diagram shows the state after it."));
    emit subjectChanged(moment ? fill(tr("%1 of %2"), moment->call + 1, m_tracker.timeline()->script().calls.size())
                               : QString());
}

void CallsPanel::showValues()
{
    const diagram::Moment moment = m_tracker.moment().value_or(diagram::Moment{.inputs = m_bench.preview.inputs()});
    m_model->present(m_tracker.timeline(), moment.inputs, moment.call);
    for (int row = m_list->rowAt(0);
         row >= 0 && row < m_model->rowCount() && m_list->rowViewportPosition(row) < m_list->height(); ++row) {
        if (m_model->moves(row))
            m_list->update(m_model->index(row));
    }
}

void CallsPanel::copyCode()
{
    const auto timeline = m_tracker.timeline();
    if (!timeline)
        return;
    const auto code = resultInBackground(
        this, tr("Writing the code…"), Cancel::Allowed,
        [timeline, inputs = m_bench.preview.inputs()] { return calls::programOf(timeline->script(), inputs); });
    if (!code)
        return;
    QApplication::clipboard()->setText(*code);
    m_sentence->setText(tr("Copied. The code draws this frame on a page that has a <canvas>."));
}

} // namespace shaderscope
