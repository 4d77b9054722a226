// The short lessons that go with the first examples.
#pragma once

#include "ObjectRef.h"

namespace shaderscope {

struct LessonStep {
    QString topic;
    QString text;
    QString dock;   ///< The object name of the panel that it is about.
    FieldRef field; ///< Its object is selected, and its path, if any, is scrolled to.
    Stage stage = Stage::Fragment;
    QString code; ///< A piece of that stage's text, whose first word or number is selected.
};

/// Empty for an example that has none. The first step points at nothing.
QList<LessonStep> lessonOf(const QString& example);

} // namespace shaderscope
