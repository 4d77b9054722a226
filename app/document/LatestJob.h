// A worker thread on which a new job replaces the one that is waiting.
#pragma once

#include <QThreadPool>

namespace shaderscope {

/// Its destructor drops the waiting job and waits for the running one, so declare it after all that its jobs use.
class LatestJob {
public:
    LatestJob()
    {
        m_pool.setMaxThreadCount(1);
        m_pool.setExpiryTimeout(-1);
    }
    ~LatestJob() { m_pool.clear(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    void post(std::function<void()> job)
    {
        m_pool.clear();
        m_pool.start(std::move(job));
    }

    /// Behind the one that waits, until the next post() drops both.
    void postBehind(std::function<void()> job) { m_pool.start(std::move(job)); }

    void wait() { m_pool.waitForDone(); }

private:
    QThreadPool m_pool;
};

} // namespace shaderscope
