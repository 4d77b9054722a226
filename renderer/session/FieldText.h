// Any field of a session as text, by its path: for editing in place, and for fixes that are plain data.
#pragma once

#include "ObjectRef.h"

namespace shaderscope {

struct FieldText {
    QString text; ///< Empty for an optional that is not set. Several numbers have commas between them.
    QString help;
    QStringList choices; ///< All that it can be, for a flag or a constant.
    std::optional<ObjectKind> refers;
};

/// Nothing when there is no such field.
std::optional<FieldText> readField(const Session& session, const FieldRef& field);

/// Of a Draw, a Clear, an Attribute or a Sampler that is in no session. The field exists.
template <class T>
FieldText fieldOf(T object, const QString& path);

/// A list grows when the path names the item after its last.
Result<> writeField(Session& session, const FieldRef& field, const QString& text);

struct FieldEdit {
    FieldRef field;
    QString from;
    QString to;
    bool operator==(const FieldEdit&) const = default;
};

struct Fix {
    QString description; ///< What it does, for a button's tool tip and for undo: "Set the stride to 12".
    QList<FieldEdit> edits;
    bool operator==(const Fix&) const = default;
};

Fix makeFix(const Session& session, const QString& description, const QList<std::pair<FieldRef, QString>>& values);

/// Fails when the fields no longer hold what the fix was made for.
Result<Session> withFix(Session session, const Fix& fix);

} // namespace shaderscope
