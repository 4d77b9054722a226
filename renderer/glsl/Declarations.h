// Finds what a shader declares, and in which scope, from its tokens alone.
// It judges nothing and picks up again after code that it cannot follow. Macros are not expanded.
#pragma once

#include "Language.h"

namespace shaderscope::glsl {

/// Indices into Outline::tokens; `end` is one past the last.
struct TokenRange {
    int begin = 0;
    int end = 0;
};

enum class DeclarationKind { Variable, Parameter, Function, Struct, Field, Block };

struct Declaration {
    DeclarationKind kind = DeclarationKind::Variable;
    int name = 0; ///< Its token.
    TokenRange qualifiers;
    TokenRange type;  ///< With a struct's body, and with the brackets of `float[3] a`.
    TokenRange array; ///< The brackets after the name; empty, just after the name, when there are none.
    bool initialized = false;
    int scope = 0; ///< A parameter's is its function's own scope.
};

struct Scope {
    int parent = -1;
    TokenRange tokens; ///< A function's scope starts at its parameters.
    int body = -1;     ///< For a function with a body, the token of its opening brace.
};

struct Outline {
    QList<Token> tokens; ///< Without comments and directives.
    QList<Declaration> declarations;
    QList<Scope> scopes; ///< The first is the global one.

    const Token& nameOf(const Declaration& declaration) const { return tokens[declaration.name]; }
    bool hasQualifier(const Declaration& declaration, QStringView qualifier) const;
};

Outline outlineOf(const QList<Token>& tokens, Version version);

} // namespace shaderscope::glsl
