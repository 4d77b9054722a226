#include "TerminalProgress.h"

#include <csignal>
#include <cstdio>

#include <unistd.h>

namespace shaderscope::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0; // A signal's handler can reach nothing else.

} // namespace

TerminalProgress::~TerminalProgress()
{
    if (m_shown)
        std::fputs("\r     \r", stderr);
}

void TerminalProgress::catchInterrupts()
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, [](int caught) {
            interrupted = 1;
            std::signal(caught, SIG_DFL);
        });
    }
}

bool TerminalProgress::operator()(double share)
{
    if (m_sinceShown.hasExpired(250) && isatty(STDERR_FILENO)) {
        std::fprintf(stderr, "\r%3d%%", int(share * 100));
        m_sinceShown.start();
        m_shown = true;
    }
    return interrupted == 0;
}

} // namespace shaderscope::cli
