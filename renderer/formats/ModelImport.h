// The call to Assimp, and the scene that it returns.
#pragma once

#include "Finding.h"

#include <QDir>

#include <memory>

struct aiScene;

namespace shaderscope {

struct ImportedModel {
    /// Its faces are points, lines and triangles. Indices are not checked against the vertices.
    std::shared_ptr<aiScene> scene;
    QList<QDir> folders; ///< The model's, then those of its material files. Textures are named from these.
    Findings notes;      ///< The material files that are missing.
};

/// A failure is the cause alone, without the file's name.
Result<ImportedModel> importModel(const QString& path);

/// Frees the meshes and leaves the rest of the scene, which another thread may read meanwhile.
void releaseMeshes(aiScene& scene);

/// The cause for a model whose faces name vertices that it does not have.
QString indexOutOfRangeText();

} // namespace shaderscope
