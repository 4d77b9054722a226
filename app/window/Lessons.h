// The short lessons that go with the first examples.
#pragma once

#include "ObjectRef.h"

namespace shaderscope {

struct LessonStep {
    QString topic;
    QString text;
    QString dock;     ///< The object name of the panel that it is about.
    ObjectRef object; ///< What is selected for that.
    Stage stage = Stage::Fragment;
    QString code; ///< A piece of that stage's text, where the cursor goes.
};

/// Empty for an example that has none. The first step points at nothing.
QList<LessonStep> lessonOf(const QString& example);

} // namespace shaderscope
