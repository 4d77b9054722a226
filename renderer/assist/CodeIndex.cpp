#include "CodeIndex.h"

#include "ShadertoyHeader.h"

namespace shaderscope::assist {
namespace {

using glsl::DeclarationKind;
using glsl::Token;
using glsl::TokenKind;

constexpr int deepestMacro = 8;

ShaderRef firstUserOf(const Session& session, const ShaderRef& file)
{
    for (const ShaderRef& shader : file.include.isEmpty() ? QList<ShaderRef>() : shadersOf(session)) {
        if (std::ranges::count(glsl::assemble(session, shader).runs, file.include, &glsl::Assembly::Run::include))
            return shader;
    }
    return file;
}

/// The comma, semicolon or bracket that ends an initialiser.
int endOfDeclarator(const QList<Token>& tokens, int from)
{
    for (int depth = 0; from < tokens.size() && !tokens[from].is(u";") && !tokens[from].is(u"}"); ++from) {
        depth += tokens[from].is(u"(") ? 1 : tokens[from].is(u")") ? -1 : 0;
        if (depth < 0 || (depth == 0 && tokens[from].is(u",")))
            break;
    }
    return std::min(from, int(tokens.size()) - 1);
}

/// A struct without a name goes by the place of its body.
QString typeNameAt(const glsl::Outline& outline, int brace)
{
    const Token& before = outline.tokens[brace - 1];
    return before.is(u"struct") ? QString::number(brace) : before.text.toString();
}

QString storageOf(const glsl::Outline& outline, const glsl::Declaration& declaration, Stage stage)
{
    for (const QStringView word : {u"uniform", u"in", u"out"}) {
        if (outline.hasQualifier(declaration, word))
            return word.toString();
    }
    if (outline.hasQualifier(declaration, u"varying"))
        return stage == Stage::Vertex ? "out" : "in";
    return outline.hasQualifier(declaration, u"attribute") ? "in" : QString();
}

} // namespace

CodeIndex::CodeIndex(const Session& session, const ShaderRef& file) : shader(firstUserOf(session, file))
{
    const Program* program = named(session.programs, shader.program);
    assembly = program ? glsl::assemble(session, shader)
                       : glsl::Assembly{shaderAt(session, file)->source, {{1, 1, file.include}}};
    isToy = program && glsl::isShadertoy(*program);
    dialect = program ? program->dialect : dialect;
    const QList<Token> all = glsl::scan(assembly.text);
    version = glsl::findVersion(all).version.value_or(glsl::Version::Es300);
    std::partition_copy(all.begin(), all.end(), std::back_inserter(comments), std::back_inserter(tokens),
                        [](const Token& any) { return any.kind == TokenKind::Comment; });
    addDeclarations(glsl::outlineOf(all, version));
    addMacros();
    for (qsizetype i = 0; i < symbols.size(); ++i)
        m_byName.insert(nameOf(symbols[i]), i);
}

QString CodeIndex::textOf(int from, int to) const
{
    constexpr int longest = 160;
    const QString text = assembly.text.mid(from, std::min(to - from, 4 * longest)).simplified();
    return text.size() > longest ? text.first(longest) + "…" : text;
}

void CodeIndex::addDeclarations(const glsl::Outline& outline)
{
    const QList<Token>& code = outline.tokens;
    const auto spelling = [&](glsl::TokenRange range) {
        return range.end > range.begin ? textOf(code[range.begin].offset, code[range.end - 1].end()) : QString();
    };
    QHash<int, int> scopesByStart;
    for (int i = 1; i < outline.scopes.size(); ++i)
        scopesByStart.insert(outline.scopes[i].tokens.begin, i);
    qsizetype function = -1;
    for (const glsl::Declaration& declaration : outline.declarations) {
        const Token& name = outline.nameOf(declaration);
        Symbol symbol{
            SymbolKind(declaration.kind), tokenBefore(name.end()), spelling(declaration.type), {}, name.offset};
        for (int i = declaration.type.end - 1; i > declaration.type.begin; --i)
            symbol.type = code[i].is(u"{") ? typeNameAt(outline, i) : symbol.type;
        symbol.declaration = QStringList{spelling(declaration.qualifiers), symbol.type.toInt() ? "struct" : symbol.type,
                                         spelling({declaration.name, declaration.array.end})}
                                 .join(' ')
                                 .trimmed();
        if (symbol.type.contains('[') || declaration.array.end > declaration.array.begin)
            symbol.type = symbol.type.section('[', 0, 0).trimmed() + "[]";

        const glsl::Scope& scope = outline.scopes[declaration.scope];
        const Token& last = code[scope.tokens.end - 1];
        if (declaration.scope > 0 && (scope.tokens.end < code.size() || last.is(u"}")))
            symbol.to = last.end();
        if (declaration.initialized) {
            const int end = endOfDeclarator(code, declaration.array.end);
            symbol.from = code[end].offset;
            if (outline.hasQualifier(declaration, u"const"))
                symbol.declaration += ' ' + spelling({declaration.array.end, end});
        }

        if (declaration.kind == DeclarationKind::Variable && declaration.scope == 0) {
            symbol.storage = storageOf(outline, declaration, shader.stage);
        } else if (declaration.kind == DeclarationKind::Function) {
            function = symbols.size();
            const glsl::Scope& own = outline.scopes[scopesByStart.value(declaration.array.end)];
            if (own.body >= 0)
                symbol.body = {tokenBefore(code[own.body].end()), tokenBefore(code[own.tokens.end - 1].end()) + 1};
        } else if (declaration.kind == DeclarationKind::Parameter) {
            symbols[function].parameters.append(symbol.declaration);
        } else if (declaration.kind == DeclarationKind::Field) {
            int brace = declaration.name;
            for (int depth = 0; brace > 1 && depth >= 0;)
                depth += code[--brace].is(u"}") ? 1 : code[brace].is(u"{") ? -1 : 0;
            symbol.owner = typeNameAt(outline, brace);
            // The members of a block without an instance name are globals.
            const auto closer =
                std::find_if(code.begin() + brace, code.end(), [](const Token& t) { return t.is(u"}"); });
            if (code.value(brace - 2).is(u"uniform") && code.value(closer - code.begin() + 1).is(u";"))
                std::tie(symbol.kind, symbol.owner, symbol.storage) =
                    std::tuple(SymbolKind::Variable, QString(), "uniform");
        } else if (declaration.kind != DeclarationKind::Variable) {
            symbol.type = name.text.toString();
            symbol.storage = declaration.kind == DeclarationKind::Block ? "uniform" : "";
            symbol.declaration = (symbol.storage.isEmpty() ? "struct " : "uniform ") + symbol.type;
        }
        symbols.append(symbol);
    }
    for (Symbol& symbol : symbols) {
        if (symbol.kind == SymbolKind::Function)
            symbol.declaration += '(' + symbol.parameters.join(", ") + ')';
    }
}

void CodeIndex::addMacros()
{
    for (int i = 0; i + 1 < tokens.size(); ++i) {
        const Token& name = tokens[i + 1];
        if (tokens[i].directive() != u"define" || !name.inDirective || name.kind != TokenKind::Word)
            continue;
        int end = i + 2;
        while (token(end).inDirective && token(end).kind != TokenKind::Directive)
            ++end;
        Symbol macro{SymbolKind::Macro, i + 1, {}, textOf(tokens[i].offset, tokens[end - 1].end()), name.offset};
        macro.body = {i + 2, end};
        for (bool inList = token(i + 2).is(u"(") && token(i + 2).offset == name.end();
             inList && macro.body.begin < end;) {
            const Token& part = tokens[macro.body.begin++];
            inList = !part.is(u")");
            if (part.kind != TokenKind::Word)
                continue;
            macro.parameters.append(part.text.toString());
            symbols.append({SymbolKind::Parameter,
                            macro.body.begin - 1,
                            {},
                            part.text.toString(),
                            part.offset,
                            tokens[end - 1].end() + 1});
        }
        symbols.append(macro);
    }
}

const Token& CodeIndex::token(int index) const
{
    static const Token none;
    return index >= 0 && index < tokens.size() ? tokens[index] : none;
}

int CodeIndex::offsetOf(const Spot& spot) const
{
    const int line = assembly.lineOf(spot.file.include, spot.place.line);
    qsizetype start = 0;
    for (int i = 1; i < line && start < assembly.text.size(); ++i)
        start = assembly.text.indexOf('\n', start) + 1;
    return line > 0 ? int(start) + spot.place.column - 1 : -1;
}

Spot CodeIndex::spotOf(int index) const
{
    SourcePlace place = assembly.traced(tokens[index].place());
    const ShaderRef file = shader.within(std::exchange(place.include, {}));
    return {file, place};
}

int CodeIndex::tokenBefore(int offset) const
{
    return int(std::ranges::lower_bound(tokens, offset, {}, &Token::offset) - tokens.begin()) - 1;
}

int CodeIndex::wordAt(int offset) const
{
    for (const int index : {tokenBefore(offset + 1), tokenBefore(offset)}) {
        if (token(index).kind == TokenKind::Word && token(index).end() >= offset)
            return index;
    }
    return -1;
}

int CodeIndex::openerBefore(int index) const
{
    for (int depth = 0; --index >= 0;) {
        const Token& here = tokens[index];
        if (here.is(u";") || here.is(u"{") || here.is(u"}") || here.kind == TokenKind::Directive)
            break;
        depth += here.is(u")") || here.is(u"]") ? 1 : here.is(u"(") || here.is(u"[") ? -1 : 0;
        if (depth < 0)
            return index;
    }
    return -1;
}

const Symbol* CodeIndex::lookUp(QStringView name, int offset) const
{
    const Symbol* best = nullptr;
    const auto rank = [&](const Symbol& symbol) { return std::pair(tokens[symbol.token].inDirective, symbol.from); };
    for (auto [entry, end] = m_byName.equal_range(name); entry != end; ++entry) {
        const Symbol& symbol = symbols[*entry];
        if (symbol.owner.isEmpty() && symbol.from <= offset && offset < symbol.to &&
            (!best || rank(symbol) > rank(*best)))
            best = &symbol;
    }
    return best;
}

QList<const Symbol*> CodeIndex::twinsOf(const Symbol& symbol) const
{
    QList<const Symbol*> twins;
    for (auto [entry, end] = m_byName.equal_range(nameOf(symbol)); entry != end; ++entry) {
        if (symbols[*entry].to == symbol.to && symbols[*entry].owner == symbol.owner)
            twins.append(&symbols[*entry]);
    }
    std::ranges::sort(twins, {}, &Symbol::token);
    return twins;
}

const Symbol* CodeIndex::fieldOf(const QString& type, QStringView name) const
{
    const Symbol* found = nullptr;
    for (auto [entry, end] = m_byName.equal_range(name); entry != end; ++entry) {
        const QString& owner = symbols[*entry].owner;
        if (!owner.isEmpty() && (owner == type || type.isEmpty())) // As in a macro, where no type is known.
            found = &symbols[*entry];
    }
    return found;
}

const Symbol* CodeIndex::macroAround(int index) const
{
    while (token(index).inDirective && token(index).kind != TokenKind::Directive)
        --index;
    const bool defines = token(index).directive() == u"define";
    const Symbol* macro = defines ? lookUp(token(index + 1).text, token(index + 1).offset) : nullptr;
    return macro && macro->kind == SymbolKind::Macro ? macro : nullptr;
}

/// The offset at which the names in its body are first looked up.
int CodeIndex::expansionOf(const Symbol& macro, int depth) const
{
    for (int i = macro.body.end; i < tokens.size() && depth < deepestMacro; ++i) {
        if (!tokens[i].is(nameOf(macro)))
            continue;
        if (!tokens[i].inDirective)
            return tokens[i].offset;
        if (const Symbol* outer = macroAround(i); outer && outer->token != i)
            return expansionOf(*outer, depth + 1);
    }
    return int(assembly.text.size());
}

const Symbol* CodeIndex::resolve(int index) const
{
    const Token& word = token(index);
    if (word.kind != TokenKind::Word || !m_byName.contains(word.text))
        return nullptr;
    for (auto [entry, end] = m_byName.equal_range(word.text); entry != end; ++entry) {
        if (symbols[*entry].token == index)
            return &symbols[*entry];
    }
    const Symbol* here = lookUp(word.text, word.offset);
    const auto isOfPreprocessor = [&](const Symbol* symbol) { return symbol && tokens[symbol->token].inDirective; };
    const bool isMacroArgument = word.inDirective && isOfPreprocessor(here);
    if (token(index - 1).is(u".") && !isMacroArgument) {
        const Symbol* field = fieldOf(typeEndingAt(index - 2), word.text);
        return field || !isOfPreprocessor(here) ? field : here;
    }
    if (!word.inDirective || isMacroArgument)
        return here;
    const Symbol* macro = macroAround(index);
    const Symbol* later = lookUp(word.text, macro ? expansionOf(*macro) : int(assembly.text.size()));
    return macro || isOfPreprocessor(later) ? later : nullptr;
}

} // namespace shaderscope::assist
