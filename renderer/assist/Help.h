// What the editor can say about a place in a shader: how it may go on, what is being called, and what a name is.
// Offsets are into the index's text.
#pragma once

#include "CodeIndex.h"

namespace shaderscope::assist {

struct Completion {
    QString text;
    QString detail; ///< Its type or declaration.
    QString description;
    QString needs; ///< A declaration that the shader lacks for it.
};

/// For a word that starts at the offset, the nearest in scope first. None in a comment, or where a new name is due.
QList<Completion> completionsAt(const CodeIndex& index, int offset);

/// Those that a typed start can mean, the likeliest first.
QList<Completion> matching(const QList<Completion>& completions, const QString& typed);

struct CallHelp {
    struct Overload {
        QString head; ///< "vec3 shade".
        QStringList parameters;
    };
    QList<Overload> overloads;
    int argument = 0;
    QString description;
};

/// Of the innermost call that is open there and has a known function.
std::optional<CallHelp> callAt(const CodeIndex& index, int offset);

struct Description {
    QStringList declarations;
    QString text;    ///< A built-in's, or the comment at the user's declaration.
    QString uniform; ///< Its name, if it is one.
};

std::optional<Description> describe(const CodeIndex& index, int offset);

/// Without comments, and without the spaces that the code could do without.
qsizetype compactLength(const QString& source);

} // namespace shaderscope::assist
