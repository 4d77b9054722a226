// Shadertoy's JSON exports: from its API, from the browser, and of a whole account.
#pragma once

#include "Open.h"

namespace shaderscope {

bool isShadertoyExport(const QString& text);

struct ToyChoice {
    QString id;
    QString title;
};

/// The shaders in an export; none when it is no export.
QList<ToyChoice> shadersIn(const QString& text);

/// `choice` is a shader's id or its number from 1, and may be empty when there is only one. Media are looked for in
/// `folder`, if there is one, and in the media folders.
Result<Session> readShadertoy(const QString& text, const QString& choice, const QString& folder);

} // namespace shaderscope
