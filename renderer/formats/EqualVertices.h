// Finds the vertices of an imported mesh that are equal in every attribute.
#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

struct aiMesh;

namespace shaderscope {

/// Returns one of each set of equal vertices, and makes the indices, which must be in range, count among those.
std::vector<quint32> joinEqualVertices(const aiMesh& mesh, std::span<quint32> indices);

} // namespace shaderscope
