// A shader's whole text, with its includes and what its dialect puts before it, and the way back to the user's lines.
#pragma once

#include "Finding.h"

#include <QMap>

namespace shaderscope::glsl {

struct Assembly {
    /// Lines that follow each other in one file too.
    struct Run {
        int first = 1; ///< In the whole text.
        int line = 1;  ///< In the file; 0 for lines that nobody wrote.
        QString include;
        bool operator==(const Run&) const = default;
    };

    QString text;
    QList<Run> runs{Run{}};
    QMap<int, QString> troubles; ///< What each #error stands for that took the place of an #include, by its line.

    /// From the whole text to the user's file. Line 0 in what nobody wrote.
    SourcePlace traced(const SourcePlace& place) const;
    SourcePlace traced(int line) const { return traced({line, 1, 0}); }
    /// The other way, to where the file comes first; 0 when it is not there.
    int lineOf(const QString& include, int line) const;
    bool operator==(const Assembly&) const = default;
};

/// `shader` is a stage that the user writes. Each include comes in once.
Assembly assemble(const Session& session, const ShaderRef& shader);

} // namespace shaderscope::glsl
