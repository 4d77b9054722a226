#include "Playback.h"

#include <algorithm>
#include <cmath>

namespace shaderscope {

void Playback::setPlaying(bool playing)
{
    rest();
    if (std::exchange(m_playing, playing) != playing)
        emit playingChanged(playing);
}

void Playback::seek(double seconds)
{
    constexpr double latest = 1e7; // The frame number stays an int.
    m_time = std::clamp(seconds, 0.0, latest);
    m_frame = int(std::lround(m_time * framesPerSecond));
    m_delta = 1 / framesPerSecond;
    rest();
    emit timeChanged();
}

void Playback::step(int frames)
{
    setPlaying(false);
    m_time = std::max(m_time + frames / framesPerSecond, 0.0);
    m_frame = std::max(m_frame + frames, 0);
    m_delta = 1 / framesPerSecond;
    emit timeChanged();
}

void Playback::advance()
{
    m_delta = m_sinceAdvance.isValid() ? double(m_sinceAdvance.nsecsElapsed()) * 1e-9 : 1 / framesPerSecond;
    m_sinceAdvance.start();
    m_time += m_delta;
    ++m_frame;
    emit timeChanged();
}

} // namespace shaderscope
