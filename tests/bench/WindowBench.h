// The benchmarks that drive the real window. Each prints a table.
#pragma once

#include "WindowDriver.h"

namespace shaderscope::test {

WindowDriver windowOn(const Session& session);
/// The median from the start of `act` until the window has been composited with `isShown` true. `prepare` is not timed.
double untilShown(
    const WindowDriver& app, const std::function<void()>& prepare, const std::function<void(int round)>& act,
    const std::function<bool()>& isShown = [] { return true; });
double medianOf(QList<double> values);

void timeVertexTable();
void timeInspectors();
void timeEditing();

} // namespace shaderscope::test
