// The clock behind the time uniforms.
#pragma once

#include <QElapsedTimer>
#include <QObject>

namespace shaderscope {

/// It has no timer: its owner calls advance() for each frame.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double framesPerSecond = 60;

    bool isPlaying() const { return m_playing; }
    double time() const { return m_time; }
    double timeDelta() const { return m_delta; }
    int frame() const { return m_frame; }

    void setPlaying(bool playing);
    void seek(double seconds);
    /// Pauses, and moves by whole frames.
    void step(int frames);

    /// Moves on by the real time since the last call.
    void advance();
    /// The time until the next advance() does not count, since nothing is moving.
    void rest() { m_sinceAdvance.invalidate(); }

signals:
    void playingChanged(bool playing);
    void timeChanged();

private:
    bool m_playing = true;
    double m_time = 0;
    double m_delta = 1 / framesPerSecond;
    int m_frame = 0;
    QElapsedTimer m_sinceAdvance;
};

} // namespace shaderscope
