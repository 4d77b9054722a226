// What a page must do around its steps to give live textures the content that ours have.
// There, a pass draws over its textures in place, and one that reads them too reads a copy made just before.
#pragma once

#include "SetUp.h"
#include "Settings.h"

namespace shaderscope::calls {

/// What a call needs of the context, and then the call.
struct Needs {
    int step = 0;
    QList<Setting> settings;
    Call action;
    bool isStep = true; ///< Else it only serves one. Such a call acts on unit 0, if on any.
};

Setting framebufferSetting(const QString& variable);
Setting textureSetting(int unit, TextureKind kind, const QString& variable);

/// Adds those calls to a frame that has only its steps.
QList<Needs> withPassCalls(const QList<Needs>& steps, const Scene& scene, SetUp& setUp);

} // namespace shaderscope::calls
