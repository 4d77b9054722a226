// What the names in a shader stand for, with its includes and its dialect's header. It works from tokens alone, so
// half-typed code has an index too. Both sides of an #if count.
#pragma once

#include "Assembly.h"
#include "Declarations.h"

#include <QMultiHash>

namespace shaderscope::assist {

/// In a file that the editor shows.
struct Spot {
    ShaderRef file;
    SourcePlace place;
    bool operator==(const Spot&) const = default;
};

enum class SymbolKind { Variable, Parameter, Function, Struct, Field, Block, Macro };

struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    int token = 0;       ///< Its name, among the index's tokens.
    QString type;        ///< "vec3", "Light[]". Of a function, what it returns.
    QString declaration; ///< As it would be written, without a body.
    int from = 0;        ///< The offsets between which its name is in scope.
    int to = std::numeric_limits<int>::max();
    QString owner;          ///< The type that it is a field of.
    QString storage;        ///< "uniform", "in" or "out" for a global that has a life outside the shader.
    QStringList parameters; ///< Of a function or a macro.
    glsl::TokenRange body;  ///< The same; empty for a prototype.
};

class CodeIndex {
public:
    /// For an include, that of the first shader that uses it.
    CodeIndex(const Session& session, const ShaderRef& file);

    ShaderRef shader; ///< The stage that it is of, or an include that none uses.
    glsl::Assembly assembly;
    glsl::Version version = glsl::Version::Es100;
    bool isToy = false;
    Dialect dialect = Dialect::WebGl;
    QList<glsl::Token> comments;
    QList<glsl::Token> tokens; ///< All others.
    QList<Symbol> symbols;

    /// Into the assembly's text; -1 for a file that is not part of it.
    int offsetOf(const Spot& spot) const;
    /// Its line is 0 in what nobody wrote.
    Spot spotOf(int token) const;
    /// An empty one outside the list.
    const glsl::Token& token(int index) const;
    QStringView nameOf(const Symbol& symbol) const { return tokens[symbol.token].text; }
    /// The last that starts before an offset, or -1.
    int tokenBefore(int offset) const;
    /// The one that an offset is in or at the end of, or -1.
    int wordAt(int offset) const;
    /// The bracket that is still open before a token, within its statement; or -1.
    int openerBefore(int token) const;

    /// Null for a name that the code does not declare.
    const Symbol* resolve(int token) const;
    const Symbol* lookUp(QStringView name, int offset) const;
    /// All that are one thing with it: overloads, prototypes, and those on the other side of an #if.
    QList<const Symbol*> twinsOf(const Symbol& symbol) const;
    /// Of the expression that ends with a token, as far as postfix operators reach. Empty when it cannot be told.
    QString typeEndingAt(int token, int depth = 0) const;

private:
    void addDeclarations(const glsl::Outline& outline);
    void addMacros();
    const Symbol* macroAround(int token) const;
    int expansionOf(const Symbol& macro, int depth = 0) const;
    const Symbol* fieldOf(const QString& type, QStringView name) const;
    QString typeOfCall(int opener, int closer, int depth) const;
    QString widestIn(glsl::TokenRange range, int depth) const;
    QString textOf(int from, int to) const;

    QMultiHash<QStringView, qsizetype> m_byName;
};

/// 2, 3 or 4 for a vector type, else 0.
int componentsOf(const QString& type);

} // namespace shaderscope::assist
