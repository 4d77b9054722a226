// A session: a plain value that describes one frame as WebGL would see it.
// Objects refer to each other by name, and a wrong session can be represented. Copies are cheap and safe to hand to
// another thread.
#pragma once

#include "Blob.h"
#include "Elements.h"
#include "Steps.h"

#include <algorithm>

namespace shaderscope {

using Vector3 = std::array<double, 3>;

struct Canvas {
    int width = 800;
    int height = 600;
    bool fill = false; ///< In a window, take the panel's size in place of width and height.
    int webgl = 2;
    bool antialias = true;
    bool alpha = true;
    bool premultipliedAlpha = true;
    bool depth = true;
    bool stencil = false;
    int loopBudget = 1'000'000; ///< The loop turns that one vertex or fragment may take.
    bool operator==(const Canvas&) const = default;
};

/// The orbit behind the built-in camera matrices. Angles are degrees.
struct Camera {
    Vector3 target{0, 0, 0};
    double yaw = 30;
    double pitch = 20;
    double distance = 6;
    double fov = 45;
    bool operator==(const Camera&) const = default;
};

struct Buffer {
    QString name;
    DataType type = DataType::Float; ///< How the bytes were written and are shown; attributes may read them otherwise.
    Blob data;
    bool operator==(const Buffer&) const = default;
};

struct Attribute {
    QString name;   ///< The vertex shader's input.
    int column = 0; ///< Of a matrix input.
    bool enabled = true;
    QString buffer;
    int size = 4;
    DataType type = DataType::Float;
    bool normalized = false;
    bool integer = false; ///< vertexAttribIPointer.
    int stride = 0;
    int offset = 0;
    int divisor = 0;
    std::array<double, 4> constant{0, 0, 0, 1}; ///< What the input reads while disabled.
    QString script;                             ///< As a draw's.

    /// How many bytes one vertex reads, and how far it is to the next.
    int bytes() const { return isPacked(type) ? sizeOf(type) : size * sizeOf(type); }
    int step() const { return stride ? stride : bytes(); }
    /// How many vertices or instances a buffer of this size has room for.
    qint64 elementsIn(qint64 bufferBytes) const
    {
        return std::max<qint64>(bufferBytes - offset - bytes() + step(), 0) / step();
    }
    bool operator==(const Attribute&) const = default;
};

struct VertexArray {
    QString name;
    QList<Attribute> attributes;
    QString indexBuffer;
    bool operator==(const VertexArray&) const = default;
};

enum class Stage { Vertex, Fragment };
constexpr std::array stages{Stage::Vertex, Stage::Fragment};

struct Shader {
    QString source; ///< Lines end in \n.
    QString file;   ///< The absolute path that it was read from, if any.
    bool operator==(const Shader&) const = default;
};

enum class Dialect {
    WebGl,     ///< A vertex and a fragment shader.
    Fragment,  ///< A fragment shader alone; its vertex shader is made to fit it.
    Shadertoy, ///< mainImage(), or mainCubemap() where it is drawn to a cube map.
    Sound      ///< Shadertoy's mainSound(), which is kept and not run.
};
constexpr auto namesOf(Dialect)
{
    return std::to_array<Named<Dialect>>({{Dialect::WebGl, "webgl"},
                                          {Dialect::Fragment, "fragment"},
                                          {Dialect::Shadertoy, "shadertoy"},
                                          {Dialect::Sound, "sound"}});
}

struct Program {
    QString name;
    Dialect dialect = Dialect::WebGl;
    Shader vertex;
    Shader fragment;

    const Shader& shader(Stage stage) const { return stage == Stage::Vertex ? vertex : fragment; }
    Shader& shader(Stage stage) { return stage == Stage::Vertex ? vertex : fragment; }
    /// Whether the user writes this stage.
    bool has(Stage stage) const { return stage == Stage::Fragment || dialect == Dialect::WebGl; }
    bool operator==(const Program&) const = default;
};

/// Code that shaders share. Includes.h says how a directive finds it by its name.
struct Include {
    QString name;
    Shader code;
    QList<QString> namedBy; ///< Directives that mean it although its name does not say so.
    bool operator==(const Include&) const = default;
};

/// The include that comes before every shader of the Shadertoy dialect.
constexpr auto commonInclude = "Common";

/// A stage of a program, or else an include or a page's file.
struct ShaderRef {
    QString program;
    Stage stage = Stage::Fragment;
    QString include;

    /// The file that a place in this shader lies in.
    ShaderRef within(const QString& included) const
    {
        return included.isEmpty() ? *this : ShaderRef{.include = included};
    }
    bool operator==(const ShaderRef&) const = default;
};

struct Image {
    Blob data;    ///< The bytes of an image file.
    QString file; ///< The absolute path that they were read from, if any.
    bool operator==(const Image&) const = default;
};

/// Where a texture's texels come from, unless steps draw them.
enum class Content {
    Own,       ///< Its images or its data.
    Keyboard,  ///< 256 x 3, by JavaScript's key code: held, pressed in this frame, toggled.
    LastFrame, ///< The canvas as the frame before left it.
    StandIn,   ///< Generated, in place of the medium that `origin` names.
    Silence    ///< 512 x 2: a sound's spectrum and its wave.
};

constexpr auto namesOf(Content)
{
    using enum Content;
    return std::to_array<Named<Content>>(
        {{Own, "own"}, {Keyboard, "keyboard"}, {LastFrame, "lastFrame"}, {StandIn, "standIn"}, {Silence, "silence"}});
}

/// Its own texels come from images (one for each face or layer), else from data, else they are zero.
struct Texture {
    QString name;
    TextureKind kind = TextureKind::Flat;
    TextureFormat format = TextureFormat::Rgba8;
    QList<Image> images;
    int width = 1; ///< The size of data; images bring their own.
    int height = 1;
    int depth = 1;
    DataType type = DataType::UnsignedByte; ///< Of data.
    Blob data;
    int levels = 1; ///< The mip levels in the data, largest first. More than one take the place of generated ones.
    bool flipY = false;
    bool premultiplyAlpha = false;
    bool mipmaps = false;
    Sampler sampler;
    Content content = Content::Own;
    QString origin; ///< The path or address that an import named. It is never fetched.
    bool operator==(const Texture&) const = default;
};

/// Textures that a step draws to in place of the canvas.
struct Target {
    QString name;
    QList<QString> colors;
    QString depthStencil;
    bool followsCanvas = false; ///< The attachments take the canvas's size.
    bool feedback = false;      ///< They keep the last frame's content.
    bool operator==(const Target&) const = default;
};

/// A finding about the page that a session was captured from.
struct Remark {
    QString id;
    QString message;
    QString script;  ///< As a draw's.
    QString nearest; ///< For a name that was not found, the declared one that is most like it.
    bool operator==(const Remark&) const = default;
};

/// The page that a document shows, with the files of its own that the editor offers. They are text, and are never run
/// from here. A saved session leaves all of it out.
struct CapturedPage {
    QString address; ///< Or the path.
    QString root;
    QList<Include> files; ///< By their paths from the root.
    bool operator==(const CapturedPage&) const = default;
};

struct Session {
    QString title;
    QString puzzle; ///< A task for a learner. While there is one, the window folds its findings away.
    Canvas canvas;
    Camera camera;
    QList<Buffer> buffers;
    QList<VertexArray> vertexArrays;
    QList<Program> programs;
    QList<Texture> textures;
    QList<Target> targets;
    QList<Step> steps;
    QList<Include> includes;
    QString credit; ///< Who made it, where it is from, and under what licence.
    QList<Remark> remarks;
    std::optional<CapturedPage> page;
    QStringList takenIn; ///< Files whose bytes it holds with no link, until it is saved.

    bool operator==(const Session&) const = default;
};

/// The item of that name in a list, or null. The pointer is to const when the list is.
template <class List>
auto* named(List& items, const QString& name)
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

/// The draw at an index of the steps, or null.
template <class AnySession>
auto* drawAt(AnySession& session, qsizetype step)
{
    return step >= 0 && step < session.steps.size() ? std::get_if<Draw>(&session.steps[step]) : nullptr;
}

/// The shaders that the user writes, in the order of their programs.
inline QList<ShaderRef> shadersOf(const Session& session)
{
    QList<ShaderRef> refs;
    for (const Program& program : session.programs) {
        for (const Stage stage : stages) {
            if (program.has(stage))
                refs.append({program.name, stage});
        }
    }
    return refs;
}

template <class AnySession>
auto* shaderAt(AnySession& session, const ShaderRef& ref)
{
    auto* include = ref.include.isEmpty() ? nullptr : named(session.includes, ref.include);
    if (!include && session.page)
        include = named(session.page->files, ref.include);
    auto* program = ref.include.isEmpty() ? named(session.programs, ref.program) : nullptr;
    return include ? &include->code : program ? &program->shader(ref.stage) : nullptr;
}

/// Both stages of each program, the includes, and the page's files.
template <class AnySession, class Visitor>
void forEachShader(AnySession& session, Visitor visit)
{
    for (auto& program : session.programs) {
        for (const Stage stage : stages)
            visit(program.shader(stage));
    }
    for (auto& include : session.includes)
        visit(include.code);
    if (session.page) {
        for (auto& file : session.page->files)
            visit(file.code);
    }
}

/// "cube.vert" for the vertex shader of the program "cube".
inline QString defaultFileName(const ShaderRef& ref)
{
    return !ref.include.isEmpty() ? ref.include : ref.program + (ref.stage == Stage::Vertex ? ".vert" : ".frag");
}

/// That, but Shadertoy's tabs go by their names alone.
inline QString titleOf(const Session& session, const ShaderRef& ref)
{
    const Program* program = named(session.programs, ref.program);
    return program && program->dialect >= Dialect::Shadertoy ? ref.program : defaultFileName(ref);
}

inline const QString& targetOf(const Step& step)
{
    return std::visit([](const auto& any) -> const QString& { return any.target; }, step);
}

inline int layerOf(const Step& step)
{
    return std::visit([](const auto& any) { return any.layer; }, step);
}

inline bool isHidden(const Step& step)
{
    return std::visit([](const auto& any) { return any.hidden; }, step);
}

inline Session withoutPage(Session session)
{
    session.page.reset();
    return session;
}

inline QList<ShaderRef> pageFilesOf(const Session& session)
{
    QList<ShaderRef> refs;
    for (const Include& file : session.page.value_or(CapturedPage()).files)
        refs.append({.include = file.name});
    return refs;
}

/// The index of the first draw that uses a program, or -1.
inline int firstDrawOf(const Session& session, const QString& program)
{
    for (int step = 0; step < session.steps.size(); ++step) {
        if (const Draw* draw = drawAt(session, step); draw && draw->program == program)
            return step;
    }
    return -1;
}

inline void setUniform(Draw& draw, const QString& name, const UniformSource& source)
{
    if (Uniform* uniform = named(draw.uniforms, name))
        uniform->source = source;
    else
        draw.uniforms.append({name, source});
}

} // namespace shaderscope
