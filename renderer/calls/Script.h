// The WebGL calls that build a scene: a set-up, then a frame. Draws that a browser would refuse are among them.
#pragma once

#include "Call.h"

namespace shaderscope::calls {

/// Where in the session an object of the script comes from.
struct Origin {
    ObjectRef object;
    QString name;
    QMap<int, qsizetype> attributes; ///< Of a vertex array: the index there of the attribute at each location.
};

/// The objects that one step uses, by their variables.
struct Cast {
    qsizetype call = -1; ///< The step's own.
    QString program;
    QString vertexShader;
    QString fragmentShader;
    QString vertexArray;
    QString framebuffer;
    QMap<int, int> bindings; ///< For each binding point of a uniform block, the index of its entry in the draw, or -1.
};

struct Script {
    ScenePtr scene;
    QList<Call> calls;
    qsizetype frameStart = 0;
    QMap<int, Cast> casts; ///< By step. Hidden steps make no calls.
    QHash<QString, Origin> origins;
};

Script scriptOf(const ScenePtr& scene);

} // namespace shaderscope::calls
