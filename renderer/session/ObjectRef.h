// Names an object of a session, or one field of it.
#pragma once

#include "Session.h"

namespace shaderscope {

enum class ObjectKind { Steps, Programs, VertexArrays, Buffers, Textures, Targets };
constexpr size_t objectKinds = 6;

struct ObjectRef {
    ObjectKind kind = ObjectKind::Steps;
    int index = -1;
    bool operator==(const ObjectRef&) const = default;
};

/// A path is made of the keys in Fields.h and of list indices: "depth.func", "attributes.1.stride". A draw's uniform
/// is "uniforms.NAME", and a run of a buffer's elements "data.FIRST.COUNT". With no object, it starts at the session.
struct FieldRef {
    ObjectRef object;
    QString path;
    bool operator==(const FieldRef&) const = default;
};

inline FieldRef fieldOfStep(int step, const QString& path)
{
    return {{ObjectKind::Steps, step}, path};
}

inline FieldRef fieldOfAttribute(qsizetype array, qsizetype attribute, const QString& key)
{
    return {{ObjectKind::VertexArrays, int(array)}, fill("attributes.%1.%2", attribute, key)};
}

/// Calls `visit` with the session's list of that kind.
template <class AnySession, class Visitor>
auto withList(AnySession& session, ObjectKind kind, Visitor visit)
{
    switch (kind) {
    case ObjectKind::Programs: return visit(session.programs);
    case ObjectKind::VertexArrays: return visit(session.vertexArrays);
    case ObjectKind::Buffers: return visit(session.buffers);
    case ObjectKind::Textures: return visit(session.textures);
    case ObjectKind::Targets: return visit(session.targets);
    case ObjectKind::Steps: break;
    }
    return visit(session.steps);
}

/// The index of the item of that name, or -1.
template <class T>
int indexNamed(const QList<T>& items, const QString& name)
{
    const T* item = named(items, name);
    return item ? int(item - items.constData()) : -1;
}

/// A draw's number, as the command line counts them.
inline int drawsBefore(const Session& session, int step)
{
    return int(std::count_if(session.steps.begin(), session.steps.begin() + step,
                             [](const Step& any) { return std::holds_alternative<Draw>(any); }));
}

inline const QString& nameOfStep(const Step& step)
{
    return std::visit([](const auto& any) -> const QString& { return any.name; }, step);
}

} // namespace shaderscope
