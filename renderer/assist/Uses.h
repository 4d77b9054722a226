// Where a name is declared and used, in all the shaders of a session, and giving it another.
#pragma once

#include "CodeIndex.h"

namespace shaderscope::assist {

struct Listed {
    Spot spot;
    QString text; ///< Its declaration or its line.
};

/// Fails unless the shader declares it, and for one such as main that is found by its name.
Result<QString> renamableNameAt(const Session& session, const Spot& spot);

/// On an #include, the start of that file.
Result<Spot> definitionAt(const Session& session, const Spot& spot);

/// With its declarations. Those of a varying or a uniform reach into the other stage.
Result<QList<Listed>> usesAt(const Session& session, const Spot& spot);

/// Those that have a body: the file's own, then those that it includes.
QList<Listed> functionsOf(const Session& session, const ShaderRef& file);

/// The draws and vertex arrays follow, so the picture stays. Fails where the code would come to mean something else.
Result<Session> renamed(const Session& session, const Spot& spot, const QString& name);

} // namespace shaderscope::assist
