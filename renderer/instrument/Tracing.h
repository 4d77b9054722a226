// Makes a shader note all that it does, and describes the sites where it does.
#pragma once

#include "Flows.h"
#include "SourceMap.h"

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
    int cell = -1; ///< Its first, where operations are noted.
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
        Constant,  ///< One that is NaN or infinite, about to be used.
        Passage,   ///< It notes only what its flows need: indices, a condition, or a result that may have lost a NaN.
    };
    Kind kind = Kind::Assign;
    int token = -1;
    int line = 0;
    QString function;
    QString name; ///< Of the variable, the function called, the operation, or what branches: "if", "?:".
    int variable = -1;
    int offset = 0;         ///< Where in the variable the parts go,
    QList<int> strides;     ///< plus each index times its stride.
    int size = 0;           ///< The numbers that it writes. Its parts may cover only the first of them.
    QList<ValuePart> parts; ///< Offsets start anew with each value.
    QList<int> lines;       ///< That have run when it is reached.
    QList<Flow> flows;      ///< Since the site before.
    QList<int> cells;       ///< The first of each noted value, or -1; an assignment's indices add to it.
    int parameter = -1;

    qsizetype records() const { return std::max<qsizetype>(strides.size() + parts.size(), 1); }
};

struct TracedShader {
    QByteArray code;
    QList<Site> sites;
    QList<TracedVariable> variables;
    QList<std::pair<int, int>> functionLines;
    Assembly assembly; ///< All lines here are its.
    int cells = 0;
};

/// They are noted to explain a NaN.
enum class Operations { Skipped, Noted };

/// Fails for a shader with more notes than that, whose trace a driver would take too long to compile.
Result<TracedShader> traced(const DebugForm& form, Operations operations, int mostNotes);

} // namespace shaderscope::glsl
