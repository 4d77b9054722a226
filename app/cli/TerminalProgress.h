// Shows how far long work has got, on standard error if that is a terminal.
#pragma once

#include <QElapsedTimer>

namespace shaderscope::cli {

/// It is a Progress, and wipes its line when it ends.
class TerminalProgress {
public:
    TerminalProgress() { m_sinceShown.start(); }
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    /// Ctrl+C then cancels the work, so that it can tidy up. A second one ends the program.
    static void catchInterrupts();
    bool operator()(double share);

private:
    QElapsedTimer m_sinceShown;
    bool m_shown = false;
};

} // namespace shaderscope::cli
