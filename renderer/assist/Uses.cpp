#include "Uses.h"

#include "Includes.h"
#include "Refeeding.h"

namespace shaderscope::assist {
namespace {

QString lineAround(const CodeIndex& index, int token)
{
    const glsl::Token& word = index.token(token);
    return index.assembly.text.mid(word.offset - word.column + 1, word.column + 200).section('\n', 0, 0).trimmed();
}

/// The first of its twins stands for them all.
int identityAt(const CodeIndex& index, int token)
{
    const Symbol* symbol = index.resolve(token);
    return symbol ? index.twinsOf(*symbol).first()->token : -1;
}

/// One thing, as each shader that can see it has it.
class Reach {
public:
    Reach(const Session& session, const CodeIndex& index, const Symbol& symbol) : name(index.nameOf(symbol).toString())
    {
        for (const ShaderRef& shader : index.shader.program.isEmpty() ? QList{index.shader} : shadersOf(session))
            indices.push_back(shader == index.shader ? index : CodeIndex(session, shader));
        m_identities.resize(indices.size());
        for (size_t i = 0; i < indices.size(); ++i) {
            if (indices[i].shader == index.shader)
                add(i, indices[i].symbols[&symbol - index.symbols.constData()]);
        }
    }

    QList<Listed> uses() const
    {
        QList<Listed> found;
        for (size_t i = 0; i < indices.size(); ++i) {
            for (int token = 0; !m_identities[i].isEmpty() && token < indices[i].tokens.size(); ++token) {
                if (!indices[i].token(token).is(name) || !m_identities[i].contains(identityAt(indices[i], token)))
                    continue;
                const Spot spot = indices[i].spotOf(token);
                if (spot.file == indices[i].shader || std::ranges::count(found, spot, &Listed::spot) == 0)
                    found.append({spot, lineAround(indices[i], token)});
            }
        }
        return found;
    }

    QString name;
    std::vector<CodeIndex> indices;

private:
    /// By name, the stages of a program share their uniforms and varyings, and the types of those.
    static bool isShared(const CodeIndex& index, const Symbol& symbol)
    {
        const QString type = symbol.kind == SymbolKind::Struct ? symbol.type : symbol.owner;
        const auto crosses = [&](const Symbol& global) {
            return global.storage == "uniform" ||
                   global.storage == (index.shader.stage == Stage::Vertex ? "out" : "in");
        };
        return crosses(symbol) || (!type.isEmpty() && std::ranges::any_of(index.symbols, [&](const Symbol& global) {
                   return crosses(global) && global.type.section('[', 0, 0) == type;
               }));
    }

    void add(size_t at, const Symbol& symbol)
    {
        const CodeIndex& index = indices[at];
        const QList<const Symbol*> twins = index.twinsOf(symbol);
        if (m_identities[at].contains(twins.first()->token))
            return;
        m_identities[at].append(twins.first()->token);
        for (size_t i = 0; i < indices.size(); ++i) {
            for (const Symbol& other : std::as_const(indices[i].symbols)) {
                if (i == at || indices[i].nameOf(other) != name)
                    continue;
                const auto isSameText = [&](const Symbol* twin) {
                    return index.spotOf(twin->token) == indices[i].spotOf(other.token);
                };
                if (std::ranges::any_of(twins, isSameText) ||
                    (indices[i].shader.program == index.shader.program && other.owner == symbol.owner &&
                     isShared(index, symbol) && isShared(indices[i], other)))
                    add(i, other);
            }
        }
    }

    std::vector<QList<int>> m_identities;
};

Result<Reach> reachAt(const Session& session, const Spot& spot)
{
    const CodeIndex index(session, spot.file);
    const Symbol* symbol = index.resolve(index.wordAt(index.offsetOf(spot)));
    if (!symbol)
        return failure(Text::tr("Put the cursor on a name that the shader declares."));
    return Reach(session, index, *symbol);
}

Result<Reach> renamableAt(const Session& session, const Spot& spot)
{
    Result<Reach> reach = reachAt(session, spot);
    const auto isInHeader = [](const Listed& use) { return use.spot.place.line == 0; };
    if (reach && (reach->name == "main" || std::ranges::any_of(reach->uses(), isInHeader)))
        return failure(fill(Text::tr("'%1' must keep its name, since it is found by that."), reach->name));
    return reach;
}

} // namespace

Result<QString> renamableNameAt(const Session& session, const Spot& spot)
{
    return renamableAt(session, spot).map([](const Reach& reach) { return reach.name; });
}

Result<Spot> definitionAt(const Session& session, const Spot& spot)
{
    const QString& source = shaderAt(session, spot.file)->source;
    for (const glsl::IncludeDirective& directive : glsl::includesIn(source, glsl::scan(source))) {
        const Include* found =
            directive.line == spot.place.line ? glsl::IncludeFinder(session).find(spot.file, directive.path) : nullptr;
        if (found)
            return Spot{{.include = found->name}, {1, 1}};
    }
    const CodeIndex index(session, spot.file);
    const Symbol* symbol = index.resolve(index.wordAt(index.offsetOf(spot)));
    for (const Symbol* twin : symbol && symbol->kind == SymbolKind::Function && symbol->body.end == 0
                                  ? index.twinsOf(*symbol)
                                  : QList<const Symbol*>())
        symbol = twin->body.end > 0 && symbol->body.end == 0 ? twin : symbol;
    if (!symbol || index.spotOf(symbol->token).place.line == 0)
        return failure(Text::tr("Put the cursor on a name that the shader declares."));
    return index.spotOf(symbol->token);
}

Result<QList<Listed>> usesAt(const Session& session, const Spot& spot)
{
    return reachAt(session, spot).map([](const Reach& reach) {
        QList<Listed> uses = reach.uses();
        uses.removeIf([](const Listed& use) { return use.spot.place.line == 0; });
        return uses;
    });
}

QList<Listed> functionsOf(const Session& session, const ShaderRef& file)
{
    const CodeIndex index(session, file);
    QList<Listed> functions;
    for (const Symbol& symbol : index.symbols) {
        if (const Spot spot = index.spotOf(symbol.token);
            symbol.kind == SymbolKind::Function && symbol.body.end > 0 && spot.place.line > 0)
            functions.append({spot, symbol.declaration});
    }
    std::stable_partition(functions.begin(), functions.end(),
                          [&](const Listed& function) { return function.spot.file == file; });
    return functions;
}

Result<Session> renamed(const Session& session, const Spot& spot, const QString& name)
{
    const Result<Reach> reach = checkNewName(name).and_then([&] { return renamableAt(session, spot); });
    if (!reach)
        return failure(reach.error());
    QList<Listed> uses = reach->uses();

    Session after = session;
    std::ranges::sort(uses, std::greater(), [](const Listed& use) { return use.spot.place.column; });
    for (const ShaderRef& file : shadersOf(session) + glsl::includesOf(session)) {
        QStringList lines = shaderAt(session, file)->source.split('\n');
        for (const Listed& use : std::as_const(uses)) {
            if (use.spot.file == file)
                lines[use.spot.place.line - 1].replace(use.spot.place.column - 1, use.spot.place.length, name);
        }
        shaderAt(after, file)->source = lines.join('\n');
    }
    for (const CodeIndex& before : reach->indices) {
        const CodeIndex now(after, before.shader);
        if (now.tokens.size() != before.tokens.size()) // Shadertoy's header declares what the code mentions.
            return failure(fill(Text::tr("Shadertoy already has a meaning for '%1'."), name));
        for (int token = 0; token < now.tokens.size(); ++token) {
            if (!now.token(token).is(name) || identityAt(now, token) == identityAt(before, token))
                continue;
            const Symbol* other =
                before.token(token).is(name) ? before.resolve(token) : before.lookUp(name, before.token(token).offset);
            const Spot clash = before.spotOf(other ? other->token : token);
            return failure(fill(Text::tr("'%1' already means something else on line %2 of %3."), name, clash.place.line,
                                titleOf(session, clash.file)));
        }
    }
    return fedAsBefore(session, after, reach->name, name);
}

} // namespace shaderscope::assist
