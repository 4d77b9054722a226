// Hands pictures from the thread that draws them to the one that shows them, with no copy and no wait.
#pragma once

#include "Picture.h"

#include <QMutex>

namespace shaderscope {

class PictureShelf {
public:
    enum class Quality {
        Sketch,      ///< Coarse, and of a frame that may still fail.
        LiveNumbers, ///< Whole, from stand-in programs.
        Exact
    };

    /// One that nobody looks at, and that is not `taken`.
    gl::Picture& spare(const gl::Picture* taken = nullptr)
    {
        const QMutexLocker lock(&m_mutex);
        return *std::ranges::find_if(m_pictures,
                                     [&](const gl::Picture& picture) { return &picture != taken && isSpare(picture); });
    }

    /// With a context current.
    void put(gl::Picture& picture, Quality quality)
    {
        const QMutexLocker lock(&m_mutex);
        picture.isExact = quality == Quality::Exact;
        m_latest = &picture;
        if (quality == Quality::Sketch) // Its frame is still being drawn, on a spare.
            return;
        m_whole = &picture;
        for (gl::Picture& other : m_pictures) {
            if (isSpare(other) && (other.size() != picture.size() || other.format() != picture.format()))
                other = {};
        }
    }

    void withdrawSketch()
    {
        const QMutexLocker lock(&m_mutex);
        m_latest = m_whole;
    }

    /// Null when there is none. It stays as it is until the next call.
    const gl::Picture* takeLatest()
    {
        const QMutexLocker lock(&m_mutex);
        return m_shown = m_latest;
    }

    bool latestIsExact()
    {
        const QMutexLocker lock(&m_mutex);
        return !m_latest || m_latest->isExact;
    }

    bool latestIsSketch()
    {
        const QMutexLocker lock(&m_mutex);
        return m_latest != m_whole;
    }

    /// With a context current.
    void clear()
    {
        const QMutexLocker lock(&m_mutex);
        m_shown = m_latest = m_whole = nullptr;
        m_pictures = {};
    }

private:
    bool isSpare(const gl::Picture& picture) const
    {
        return &picture != m_shown && &picture != m_latest && &picture != m_whole;
    }

    QMutex m_mutex;
    std::array<gl::Picture, 5> m_pictures; ///< One takes no memory until it is first drawn to.
    const gl::Picture* m_shown = nullptr;
    const gl::Picture* m_latest = nullptr;
    const gl::Picture* m_whole = nullptr; ///< The latest that is no sketch.
};

} // namespace shaderscope
