#include "EqualVertices.h"

#include <assimp/mesh.h>

#include <array>
#include <bit>

namespace shaderscope {
namespace {

/// Bits rather than numbers, so that a NaN equals itself.
using VertexBits = std::array<quint32, 12>;

VertexBits bitsOfVertex(const aiMesh& mesh, quint32 vertex)
{
    const auto at = [&](const auto* values) { return values ? values[vertex] : std::decay_t<decltype(*values)>(); };
    const aiVector3D p = mesh.mVertices[vertex];
    const aiVector3D n = at(mesh.mNormals);
    const aiVector3D t = at(mesh.mTextureCoords[0]);
    const aiColor4D c = at(mesh.mColors[0]);
    return std::bit_cast<VertexBits>(std::array{p.x, p.y, p.z, n.x, n.y, n.z, t.x, t.y, c.r, c.g, c.b, c.a});
}

quint32 hashOfVertex(const VertexBits& bits)
{
    quint64 hash = 0;
    for (size_t i = 0; i < bits.size(); i += 2)
        hash = (std::rotl(hash, 27) ^ (quint64(bits[i]) << 32 | bits[i + 1])) * 0x9E3779B97F4A7C15;
    return quint32(hash >> 32);
}

struct VertexSlot {
    quint32 hash = 0;
    quint32 number = 0; ///< Among the kept vertices, from 1. 0 in an empty slot.
};

/// The first slot from the hash's own on that is empty or that matches.
template <class Matches>
VertexSlot& probeSlots(std::vector<VertexSlot>& table, quint32 hash, Matches matches)
{
    size_t at = hash & (table.size() - 1);
    while (table[at].number && !(table[at].hash == hash && matches(table[at].number)))
        at = (at + 1) & (table.size() - 1);
    return table[at];
}

} // namespace

std::vector<quint32> joinEqualVertices(const aiMesh& mesh, std::span<quint32> indices)
{
    std::vector<quint32> kept;
    std::vector<VertexSlot> table(64); // Flat and no larger than needed, since cache misses are most of the cost.
    for (quint32& index : indices) {
        if (2 * kept.size() > table.size()) {
            for (const VertexSlot& slot : std::exchange(table, std::vector<VertexSlot>(2 * table.size()))) {
                if (slot.number)
                    probeSlots(table, slot.hash, [](quint32) { return false; }) = slot;
            }
        }
        const VertexBits bits = bitsOfVertex(mesh, index);
        const quint32 hash = hashOfVertex(bits);
        VertexSlot& slot =
            probeSlots(table, hash, [&](quint32 number) { return bitsOfVertex(mesh, kept[number - 1]) == bits; });
        if (!slot.number) {
            kept.push_back(index);
            slot = {hash, quint32(kept.size())};
        }
        index = slot.number - 1;
    }
    return kept;
}

} // namespace shaderscope
