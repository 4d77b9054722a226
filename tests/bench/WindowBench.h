// The benchmarks that drive the real window. Each prints a table.
#pragma once

#include "WindowDriver.h"

namespace shaderscope::test {

WindowDriver windowOn(const Session& session);
double medianOf(QList<double> values);

void timeVertexTable();
void timeInspectors();
void timeEditing();

} // namespace shaderscope::test
