// A session made ready to draw: shaders compiled, names resolved, images decoded and every draw validated.
// Immutable, and safe to share between threads.
#pragma once

#include "Linker.h"
#include "Runtime.h"
#include "Texels.h"

#include <memory>

namespace shaderscope {

/// Shares a value, and compares by the value.
template <class T>
class Shared : public std::shared_ptr<const T> {
public:
    Shared() = default;
    explicit Shared(T value) : std::shared_ptr<const T>(std::make_shared<const T>(std::move(value))) {}
    bool operator==(const Shared& other) const
    {
        return this->get() == other.get() || (*this && other && **this == *other);
    }
};

using ProgramPtr = Shared<glsl::LinkedProgram>;

struct BoundAttribute {
    int location = 0;
    glsl::Scalar scalar = glsl::Scalar::Float;
    Attribute pointer;
    Blob data;
    bool operator==(const BoundAttribute&) const = default;
};

struct BoundUniform {
    qsizetype index = 0; ///< Into the program's uniforms.
    UniformSource source;
    bool operator==(const BoundUniform&) const = default;
};

struct BoundTexture {
    int unit = 0;
    TextureKind kind = TextureKind::Flat;
    std::shared_ptr<const Texels> texels; ///< Null samples opaque black.
    Sampler sampler;
    bool operator==(const BoundTexture&) const = default;
};

struct BoundBlock {
    Blob data;
    int offset = 0;
    bool operator==(const BoundBlock&) const = default;
};

/// A draw that reads nothing outside its buffers.
struct ValidDraw {
    int step = 0;
    Draw draw;
    ProgramPtr program;
    QList<BoundAttribute> attributes;
    Blob indices;
    bool restarts = false; ///< Some index restarts the primitive.
    QList<BoundUniform> uniforms;
    QList<BoundTexture> textures;
    QList<BoundBlock> blocks; ///< One for each of the program's.
    glsl::RuntimeArguments runtime;
    int firstInstance = 0; ///< For an inspection that draws one instance alone.

    /// How many vertices every attribute has data for; 0 when none reads a buffer for each vertex.
    qint64 verticesHeld() const;
    bool operator==(const ValidDraw&) const = default;
};

struct ValidClear {
    int step = 0;
    Clear clear;
    bool operator==(const ValidClear&) const = default;
};

using PlanStep = std::variant<ValidClear, ValidDraw>;

/// Into the session's steps.
inline int indexOf(const PlanStep& step)
{
    return std::visit([](const auto& any) { return any.step; }, step);
}

/// All that decides the picture, besides FrameInputs.
struct Plan {
    Canvas canvas;
    Camera camera;
    QList<PlanStep> steps;
    Dependencies dependsOn;

    /// The draw of a step of the session; null when it is hidden or refused.
    const ValidDraw* draw(int step) const;
    /// Those that come before a step of the session.
    QList<PlanStep> before(int step) const;
    bool operator==(const Plan&) const = default;
};

struct DecodedTexture {
    int index = 0; ///< Among the session's.
    Sampler sampler;
    Result<std::shared_ptr<const Texels>> texels;
};

/// A session's objects by name.
struct Resources {
    Canvas canvas;
    QHash<QString, Blob> buffers;
    QList<VertexArray> vertexArrays;
    QHash<QString, int> arrayIndices;
    QHash<QString, DecodedTexture> textures;
};

struct Scene {
    Session session; ///< What it was built from.
    Shared<Plan> plan;
    QHash<QString, ProgramPtr> programs;   ///< Those that linked, now or earlier.
    QHash<QString, QString> vertexSources; ///< By program: its own, or the one that was made for it.
    QHash<QString, std::array<std::shared_ptr<const glsl::DebugForm>, 2>>
        forms; ///< By program and stage, of those that link now.
    Resources resources;
    Findings findings;  ///< The gravest first.
    bool stale = false; ///< A program has errors, and the plan holds its last good version.

    /// Why the plan lacks a draw.
    QString whyNotDrawn(int step) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// What feeds a uniform: the draw's entry, else its initialiser, else what its name suggests, else zeros.
UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform);

/// The unit that each element of a sampler reads, which may be none that exists. Empty for other uniforms.
QList<int> unitsOf(const UniformSource& source, const glsl::Variable& uniform);

/// Which of the array's attributes feeds a column of an input: the one of its name, else the one that its name
/// suggests. -1 for none.
qsizetype attributeFor(const Draw& draw, const VertexArray& array, const glsl::Variable& input, int column);

} // namespace shaderscope
