// The call to Assimp, and the scene that it returns.
#pragma once

#include "Finding.h"

#include <QDir>

struct aiScene;

namespace shaderscope {

struct ImportedModel {
    /// Its faces are points, lines and triangles. Indices are not checked against the vertices.
    /// It is never freed: that would take as long as all else, and the process is about to end.
    const aiScene* scene = nullptr;
    QList<QDir> folders; ///< The model's, then those of its material files. Textures are named from these.
    Findings notes;      ///< The material files that are missing.
};

/// A failure is the cause alone, without the file's name.
Result<ImportedModel> importModel(const QString& path);

/// The cause for a model whose faces name vertices that it does not have.
QString indexOutOfRangeText();

} // namespace shaderscope
