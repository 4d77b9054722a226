#include "Objects.h"

#include "ToyPasses.h"

namespace shaderscope {
namespace {

template <class Item>
auto& nameIn(Item& item)
{
    if constexpr (requires { item.name; })
        return item.name;
    else
        return std::holds_alternative<Draw>(item) ? std::get<Draw>(item).name : std::get<Clear>(item).name;
}

/// Visits each name of an object of one kind that anything in a value holds.
struct References {
    ObjectKind kind;
    std::function<void(QString&)> visit;

    template <class T>
    void in(T& /*value*/, bool /*refers*/) const
    {
    }

    void in(QString& name, bool refers) const
    {
        if (refers)
            visit(name);
    }

    void in(Step& step, bool /*refers*/) const
    {
        std::visit([this](auto& any) { this->in(any, false); }, step);
    }

    template <class T>
    void in(QList<T>& list, bool refers) const
    {
        for (T& item : list)
            in(item, refers);
    }

    template <Described T>
    void in(T& value, bool /*refers*/) const
    {
        forEachField<T>([&](const auto& field) { this->in(value.*field.member, field.refers == kind); });
    }
};

ObjectRef lastOf(const Session& session, ObjectKind kind)
{
    return {kind, int(objectNames(session, kind).size()) - 1};
}

} // namespace

QStringList objectNames(const Session& session, ObjectKind kind)
{
    return withList(session, kind, [](const auto& list) {
        QStringList names;
        for (const auto& item : list)
            names.append(nameIn(item));
        return names;
    });
}

bool isReferredTo(Session session, ObjectKind kind, const QString& name)
{
    bool found = false;
    References{kind, [&](const QString& reference) { found |= reference == name; }}.in(session, false);
    return found;
}

QString freeName(const Session& session, ObjectKind kind, const QString& wanted)
{
    const QStringList taken = objectNames(session, kind);
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + QString::number(number);
    return name;
}

ObjectRef addObject(Session& session, ObjectKind kind)
{
    const auto name = [&](const char* wanted) { return freeName(session, kind, wanted); };
    const auto last = [&](ObjectKind other) { return objectNames(session, other).value(lastOf(session, other).index); };
    switch (kind) {
    case ObjectKind::Steps:
        session.steps.append(Draw{.name = name("draw"),
                                  .program = last(ObjectKind::Programs),
                                  .vertexArray = last(ObjectKind::VertexArrays),
                                  .count = 3});
        break;
    case ObjectKind::Programs:
        session.programs.append(
            {name("program"),
             Dialect::WebGl,
             {"attribute vec4 position;\n\nvoid main() {\n  gl_Position = position;\n}\n"},
             {"precision mediump float;\n\nvoid main() {\n  gl_FragColor = vec4(1.0, 0.5, 0.2, 1.0);\n}\n"}});
        for (Step& step : session.steps) {
            if (auto* draw = std::get_if<Draw>(&step); draw && draw->program.isEmpty())
                draw->program = session.programs.last().name;
        }
        break;
    case ObjectKind::VertexArrays: session.vertexArrays.append({name("array")}); break;
    case ObjectKind::Buffers: session.buffers.append({name("buffer")}); break;
    case ObjectKind::Targets: {
        Target target{name("target"), {}, {}, true};
        const auto attachment = [&](const char* role, TextureFormat format, ToyFilter filter) {
            return session.textures
                .emplaceBack(Texture{.name = freeName(session, ObjectKind::Textures, target.name + role),
                                     .format = format,
                                     .width = 512,
                                     .height = 512,
                                     .sampler = toySampler(filter, false)})
                .name;
        };
        target.colors = {attachment(" color", TextureFormat::Rgba8, ToyFilter::Linear)};
        target.depthStencil = attachment(" depth", TextureFormat::Depth24, ToyFilter::Nearest);
        session.targets.append(target);
        break;
    }
    case ObjectKind::Textures:
        session.textures.append({.name = name("texture"),
                                 .width = 2,
                                 .height = 2,
                                 .data = Blob(QByteArray::fromHex("ffffffff 404040ff 404040ff ffffffff")),
                                 .sampler = {MinFilter::Nearest, MagFilter::Nearest}});
    }
    return lastOf(session, kind);
}

ObjectRef addClear(Session& session)
{
    // A frame's first clear belongs before its draws; a later one is meant to come between them.
    const bool first =
        std::ranges::none_of(session.steps, [](const Step& step) { return std::holds_alternative<Clear>(step); });
    const int index = first ? 0 : int(session.steps.size());
    session.steps.insert(
        index,
        Clear{.name = freeName(session, ObjectKind::Steps, "background"), .color = Rgba{0, 0, 0, 1}, .depth = 1});
    return {ObjectKind::Steps, index};
}

VertexArray& vertexArrayOf(Session& session, int step)
{
    if (VertexArray* array = named(session.vertexArrays, drawAt(session, step)->vertexArray))
        return *array;
    addObject(session, ObjectKind::VertexArrays);
    drawAt(session, step)->vertexArray = session.vertexArrays.last().name;
    return session.vertexArrays.last();
}

Result<> renameObject(Session& session, ObjectRef ref, const QString& name)
{
    const QStringList names = objectNames(session, ref.kind);
    const QString& old = names[ref.index];
    if (name.isEmpty())
        return failure(Text::tr("A name cannot be empty."));
    if (name != old && names.contains(name) && ref.kind != ObjectKind::Steps)
        return failure(fill(Text::tr("The name \"%1\" is taken."), name));
    withList(session, ref.kind, [&](auto& list) { nameIn(list[ref.index]) = name; });
    References{ref.kind, [&](QString& reference) { reference = reference == old ? name : reference; }}.in(session,
                                                                                                          false);
    return {};
}

ObjectRef duplicateObject(Session& session, ObjectRef ref)
{
    const QString name = freeName(session, ref.kind, objectNames(session, ref.kind)[ref.index]);
    withList(session, ref.kind, [&](auto& list) {
        auto copy = list[ref.index];
        nameIn(copy) = name;
        list.insert(ref.index + 1, copy);
    });
    if (ref.kind == ObjectKind::Programs) { // Or an edit of the copy would be one of the original's file.
        for (const Stage stage : stages)
            session.programs[ref.index + 1].shader(stage).file.clear();
    }
    return {ref.kind, ref.index + 1};
}

ObjectRef moveObject(Session& session, ObjectRef ref, int by)
{
    const int to = std::clamp(ref.index + by, 0, lastOf(session, ref.kind).index);
    withList(session, ref.kind, [&](auto& list) { list.move(ref.index, to); });
    return {ref.kind, to};
}

void removeObject(Session& session, ObjectRef ref)
{
    withList(session, ref.kind, [&](auto& list) { list.removeAt(ref.index); });
}

void removeIfUnused(Session& session, const QStringList& buffers)
{
    for (const QString& name : buffers) {
        if (!isReferredTo(session, ObjectKind::Buffers, name))
            session.buffers.removeIf([&](const Buffer& buffer) { return buffer.name == name; });
    }
}

void replaceGeometry(Session& session, int step, Geometry geometry)
{
    const QString old = std::exchange(drawAt(session, step)->vertexArray, {});
    if (VertexArray* array = named(session.vertexArrays, old);
        array && !isReferredTo(session, ObjectKind::VertexArrays, old)) {
        QStringList buffers;
        References{ObjectKind::Buffers, [&](const QString& name) { buffers.append(name); }}.in(*array, false);
        session.vertexArrays.removeAt(array - session.vertexArrays.constData());
        removeIfUnused(session, buffers);
    }
    QHash<QString, QString> renamed;
    for (Buffer buffer : std::as_const(geometry.buffers)) {
        buffer.name = renamed[buffer.name] = freeName(session, ObjectKind::Buffers, buffer.name);
        session.buffers.append(buffer);
    }
    References{ObjectKind::Buffers, [&](QString& name) { name = renamed.value(name); }}.in(geometry.array, false);
    geometry.array.name = freeName(session, ObjectKind::VertexArrays, geometry.array.name);
    session.vertexArrays.append(geometry.array);

    Draw& draw = *drawAt(session, step);
    draw.vertexArray = geometry.array.name;
    draw.mode = geometry.mode;
    draw.count = geometry.count;
    draw.indexType = geometry.indexType;
    draw.first = draw.offset = 0;
    draw.matchNames = true;
    draw.depth.enabled |= old.isEmpty(); // Or its first solid would show inside out.
}

} // namespace shaderscope
