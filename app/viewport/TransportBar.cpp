#include "TransportBar.h"

#include "Controls.h"
#include "Theme.h"

namespace shaderscope {
namespace {

constexpr int ticksPerSecond = int(Playback::framesPerSecond);
constexpr int shortestSpanSeconds = 30;
constexpr qint64 readableMilliseconds = 400; // A figure that changes more often cannot be read.

} // namespace

TransportBar::TransportBar(Preview& preview)
    : m_preview(preview), m_scrubber(new QSlider(Qt::Horizontal)), m_time(plainLabel()),
      m_frameTime(plainLabel({}, "dim"))
{
    Playback* playback = &preview.playback();
    m_play = makeAction(this, {"play", tr("&Play or Pause"), {Qt::Key_F5, Qt::ALT | Qt::Key_Up}, "pause"},
                        [playback] { playback->setPlaying(!playback->isPlaying()); });
    QAction* rewind =
        makeAction(this, {"rewind", tr("&Rewind"), {Qt::SHIFT | Qt::Key_F5, Qt::ALT | Qt::Key_Down}, "rewind"},
                   [playback] { playback->seek(0); });
    QAction* back = makeAction(this, {"stepBack", tr("Step &Back"), {Qt::CTRL | Qt::Key_Comma}, "step-back"},
                               [playback] { playback->step(-1); });
    QAction* forward =
        makeAction(this, {"stepForward", tr("Step &Forward"), {Qt::CTRL | Qt::Key_Period}, "step-forward"},
                   [playback] { playback->step(1); });
    addActions({m_play, rewind, back, forward});

    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName(tr("Time"));
    m_scrubber->setPageStep(ticksPerSecond);
    m_time->setObjectName("time");
    m_frameTime->setObjectName("frameTime");
    m_frameTime->setToolTip(tr("The time that the last frame took to draw"));
    for (QLabel* label : {m_time, m_frameTime}) { // Fixed, or each new text would lay the window out again.
        label->setFixedSize(fontMetrics().horizontalAdvance("0000.0 ms"), fontMetrics().height());
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    setProperty("role", "bar");
    setLayout(makeBox(
        QBoxLayout::LeftToRight,
        {buttonFor(rewind), buttonFor(back), buttonFor(m_play), buttonFor(forward), m_scrubber, m_time, m_frameTime}, 2,
        {6, 3, 10, 3}));

    connect(m_scrubber, &QSlider::valueChanged, this, [playback](int tick) {
        playback->setPlaying(false);
        playback->seek(double(tick) / ticksPerSecond);
    });
    connect(m_scrubber, &QSlider::sliderPressed, this, [playback] { playback->setPlaying(false); });
    connect(playback, &Playback::playingChanged, this, &TransportBar::showPlaying);
    // While it plays, the time is shown with its frame, so that the two cost one repaint.
    connect(playback, &Playback::timeChanged, this, [this, playback] {
        if (!playback->isPlaying() || playback->time() == 0)
            showTime();
    });
    connect(&preview, &Preview::frameDrawn, this, [this] {
        showTime();
        showFrameTime();
    });
    connect(&preview.renderThread(), &RenderThread::progressed, this, [this](double share) {
        m_frameTime->setText(tr("%1 %").arg(int(share * 100)));
        m_sinceFrameTime.invalidate();
    });
    showPlaying();
}

void TransportBar::showPlaying()
{
    m_play->setIcon(themedIcon(m_preview.playback().isPlaying() ? "pause" : "play"));
    showTime();
}

void TransportBar::showTime()
{
    const double time = m_preview.playback().time();
    m_time->setText(tr("%1 s").arg(time, 0, 'f', 2));
    if (m_scrubber->isSliderDown())
        return;
    int span = shortestSpanSeconds;
    while (span < time)
        span *= 2;
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setMaximum(span * ticksPerSecond);
    m_scrubber->setValue(int(std::lround(time * ticksPerSecond)));
}

void TransportBar::showFrameTime()
{
    const bool animating =
        m_preview.playback().isPlaying() && m_preview.scene() && m_preview.scene()->plan->dependsOn.time;
    if (animating && m_sinceFrameTime.isValid() && m_sinceFrameTime.elapsed() < readableMilliseconds)
        return;
    m_sinceFrameTime.start();
    const double milliseconds = m_preview.lastFrame()->milliseconds;
    m_frameTime->setText(tr("%1 ms").arg(milliseconds, 0, 'f', milliseconds < 100 ? 1 : 0));
}

} // namespace shaderscope
