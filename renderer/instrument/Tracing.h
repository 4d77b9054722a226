// Makes a shader note all that it does, and describes the sites where it does.
#pragma once

#include "SourceMap.h"
#include "Values.h"

namespace shaderscope::glsl {

struct TracedVariable {
    enum class Kind { Local, Global, Input, Output };
    QString name;
    QString typeName;
    Kind kind = Kind::Local;
    QString function;
    QList<ValuePart> parts;
    int size = 0;
    TokenRange scope; ///< Of a local.
    bool isColor = false;
};

/// What an expression's value can come from.
struct Sources {
    QSet<int> variables;
    QSet<int> sites; ///< Operations and calls.
    void add(const Sources& other)
    {
        variables += other.variables;
        sites += other.sites;
    }
};

/// It makes a record for each of its indices and then for each of its parts, and at least one.
struct Site {
    enum class Kind {
        Assign,
        Call,
        Return,
        Branch,
        Discard,
        Pass,      ///< Lines that ran and noted nothing else, such as a break.
        Start,     ///< An input, a parameter, or a declaration without an initialiser.
        Operation, ///< One that can make NaN. Its parts are the operands, and last the result.
        Choice,    ///< It passes on some of its `arguments`: a swizzle, an index, or ?: with its condition as the first
                   ///< part.
    };
    Kind kind = Kind::Assign;
    int token = -1;
    int line = 0;
    QString function;
    QString name; ///< Of the variable, the function called or the operation.
    int variable = -1;
    int offset = 0;     ///< Where in the variable the parts go,
    QList<int> strides; ///< plus each index times its stride.
    QList<ValuePart> parts;
    QList<int> lines; ///< That have run when it is reached.
    Sources sources;
    QList<Sources> arguments; ///< Of a call.
    int parameter = -1;

    qsizetype records() const { return std::max<qsizetype>(strides.size() + parts.size(), 1); }
};

struct TracedShader {
    QByteArray code;
    QList<Site> sites;
    QList<TracedVariable> variables;
    QList<std::pair<int, int>> functionLines;
    Assembly assembly; ///< All lines here are its.
};

enum class Operations { Skipped, Noted };

Result<TracedShader> traced(const DebugForm& form, Operations operations);

} // namespace shaderscope::glsl
