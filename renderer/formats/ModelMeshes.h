// Gathers the meshes of an imported scene in world space.
#pragma once

#include "Mesh.h"

#include <vector>

struct aiScene;

namespace shaderscope {

struct ModelPart {
    unsigned material = 0; ///< An index into the scene's materials.
    Mesh mesh;             ///< Never empty. A normal that the file lacks is absent or zero.
};

struct GatherOptions {
    bool byMaterial = true;    ///< Otherwise all meshes count as having the first material.
    bool joinVertices = false; ///< For formats where Assimp gives each corner of a face a vertex of its own.
};

/// At least one part: one for each material and kind of primitive, with triangles before lines before points.
Result<std::vector<ModelPart>> gatherParts(const aiScene& scene, GatherOptions options);

} // namespace shaderscope
