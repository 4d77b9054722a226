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

/// One whose texels each frame makes anew: an attachment of a target, the keyboard or the last frame.
struct LiveTexture {
    std::shared_ptr<const Texels> shape; ///< Its bytes, if any, are what it starts with.
    Content content = Content::Own;
    bool followsCanvas = false;
    bool lasts = false; ///< From one frame to the next.

    /// Invalid when it follows the canvas.
    QSize fixedSize() const { return followsCanvas ? QSize() : QSize(shape->width, shape->height); }
    bool operator==(const LiveTexture&) const = default;
};

/// What a live texture holds at one point of a frame. The renderer owns it, and nothing changes it any more.
struct Snapshot {
    unsigned id = 0; ///< GL's.
    Texels shape;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// One that is complete. Its attachments are live textures of one size.
struct ValidTarget {
    QStringList colors;
    QString depth;
    bool hasStencil = false;
    bool feedback = false;
    QSize size; ///< Invalid when it follows the canvas.
    int layers = 1;

    QStringList attachments() const { return depth.isEmpty() ? colors : QStringList(colors) << depth; }
    bool operator==(const ValidTarget&) const = default;
};

struct BoundTexture {
    int unit = 0;
    TextureKind kind = TextureKind::Flat;
    std::shared_ptr<const Texels> texels; ///< Null samples opaque black.
    Sampler sampler;
    QString live; ///< The name of a live texture, for which the renderer fills in the snapshot.
    SnapshotPtr snapshot;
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
    QList<quint32> numbers;   ///< For a program that reads some from glsl::numbersUniform.
    int firstInstance = 0;    ///< For an inspection that draws one instance alone.
    int output = 0;           ///< The one of the fragment shader's that an inspection looks at.
    bool replacesAll = false; ///< It is sure to give every texel of its target a color of its own.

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

/// A step's target and layer. The name is empty for the canvas.
inline std::pair<QString, int> destinationOf(const PlanStep& step)
{
    const auto* valid = std::get_if<ValidDraw>(&step);
    const auto* clear = std::get_if<ValidClear>(&step);
    return valid ? std::pair(valid->draw.target, valid->draw.layer)
                 : std::pair(clear->clear.target, clear->clear.layer);
}

/// All that decides the picture, besides FrameInputs and the frames before it.
struct Plan {
    /// What a target holds before the steps, when an inspection takes it for the canvas.
    struct Ground {
        std::optional<TextureFormat> colorFormat;
        std::optional<TextureFormat> depthFormat;
        SnapshotPtr color; ///< Null where the steps keep nothing of it.
        SnapshotPtr depth;
        int layer = 0;
        bool operator==(const Ground&) const = default;
    };

    Canvas canvas;
    Camera camera;
    QList<PlanStep> steps;
    Dependencies dependsOn;
    QHash<QString, LiveTexture> live;
    QHash<QString, ValidTarget> targets;
    bool carriesOver = false; ///< A frame depends on the one before it.
    std::optional<Ground> ground;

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
    std::optional<LiveTexture> live;
    bool isPastLimit = false;
};

/// A session's objects by name.
struct Resources {
    Canvas canvas;
    QHash<QString, Blob> buffers;
    QList<VertexArray> vertexArrays;
    QHash<QString, int> arrayIndices;
    QHash<QString, DecodedTexture> textures;
    QHash<QString, ValidTarget> targets; ///< Those that are complete.
};

struct Scene {
    Session session; ///< What it was built from, and after its own textures, those that samplers get by their names.
    Shared<Plan> plan;
    QHash<QString, ProgramPtr> programs;            ///< Those that linked, now or earlier.
    QHash<QString, std::array<QString, 2>> sources; ///< By program and stage: whole, or made for it.
    QHash<QString, std::array<std::shared_ptr<const glsl::DebugForm>, 2>>
        forms; ///< By program and stage, of those that link now.
    Resources resources;
    Findings findings;  ///< The gravest first.
    bool stale = false; ///< A program has errors, and the plan holds its last good version.

    /// Why the plan lacks a draw.
    QString whyNotDrawn(int step) const;
    /// A picture that a step draws on: `preferred`, if that is one.
    Output outputOf(int step, const Output& preferred = {}) const;
    /// The same for the draws of a program; when there are none, the canvas.
    Output outputOfProgram(const QString& program, const Output& preferred) const;
    /// The programs that link now, and whose text has this shader or include; as the stage that has it.
    QList<ShaderRef> usersOf(const ShaderRef& file) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// What feeds a uniform: the draw's entry, else its initialiser, else what its name suggests, else zeros.
UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform);

/// The same, with the sizes that it asks for filled in.
UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform, const Resources& resources);

/// The unit that each element of a sampler reads, which may be none that exists. Empty for other uniforms.
QList<int> unitsOf(const UniformSource& source, const glsl::Variable& uniform);

/// Which of the array's attributes feeds a column of an input: the one of its name, else the one that its name
/// suggests. -1 for none.
qsizetype attributeFor(const Draw& draw, const VertexArray& array, const glsl::Variable& input, int column);

} // namespace shaderscope
