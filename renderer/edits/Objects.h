// Adding, renaming, copying, ordering and removing the objects of a session.
#pragma once

#include "Fields.h"
#include "Geometry.h"

namespace shaderscope {

QStringList objectNames(const Session& session, ObjectKind kind);

bool isReferredTo(Session session, ObjectKind kind, const QString& name);
/// `wanted`, or that with a number, so that no object of the kind has it.
QString freeName(const Session& session, ObjectKind kind, const QString& wanted);

/// A new one that is ready to fill in. A draw takes the last program and vertex array; a target comes with a color and
/// a depth texture.
ObjectRef addObject(Session& session, ObjectKind kind);
ObjectRef addClear(Session& session);

/// A draw's own, which is added first if it has none.
VertexArray& vertexArrayOf(Session& session, int step);

/// Every reference to it follows. Fails on a name that is empty or taken.
Result<> renameObject(Session& session, ObjectRef ref, const QString& name);
ObjectRef duplicateObject(Session& session, ObjectRef ref);
ObjectRef moveObject(Session& session, ObjectRef ref, int by);
/// References to it stay, and become findings.
void removeObject(Session& session, ObjectRef ref);

/// Takes out those of the buffers that nothing refers to.
void removeIfUnused(Session& session, const QStringList& buffers);

/// Gives a draw this mesh, and takes out what only its old one used.
void replaceGeometry(Session& session, int step, Geometry geometry);

} // namespace shaderscope
