#include "Help.h"

#include "Reference.h"

#include <QSet>

namespace shaderscope::assist {
namespace {

using glsl::TokenKind;
using glsl::WordKind;

/// At the end of its line, else on the lines just above it.
QString commentOn(const CodeIndex& index, const Symbol& symbol)
{
    const auto bare = [](const glsl::Token& comment) {
        return comment.text.toString().remove("/*").remove("*/").remove("///").remove("//").trimmed();
    };
    int line = index.token(symbol.token).line;
    auto comment = std::ranges::lower_bound(index.comments, line, {}, &glsl::Token::line);
    if (symbol.kind == SymbolKind::Parameter)
        return {};
    if (comment != index.comments.end() && comment->line == line)
        return bare(*comment);
    QStringList lines;
    while (comment != index.comments.begin() && (--comment)->line == --line && lines.size() < 6 &&
           (index.tokenBefore(comment->offset) < 0 || index.token(index.tokenBefore(comment->offset)).line != line))
        lines.prepend(bare(*comment));
    return lines.join(' ').simplified();
}

QList<Completion> swizzlesOf(int components)
{
    QList<Completion> all;
    const auto add = [&](const QString& letters) {
        if (std::ranges::count(all, letters, &Completion::text) == 0)
            all.append({letters, letters.size() > 1 ? Text::tr("swizzle") : Text::tr("component")});
    };
    for (const QString& set : {QString("xyzw").first(components), QString("rgba").first(components)}) {
        for (const QChar letter : set)
            add(letter);
        for (int length = 2; length <= components; ++length)
            add(set.first(length));
    }
    for (int length = 2; length <= std::min(components, 3); ++length) {
        QString order = QString("xyzw").first(components);
        do
            add(order.first(length));
        while (std::next_permutation(order.begin(), order.end(), [](QChar a, QChar b) {
            return QStringView(u"xyzw").indexOf(a) < QStringView(u"xyzw").indexOf(b);
        }));
    }
    return all;
}

QList<Completion> membersOf(const CodeIndex& index, const QString& type)
{
    if (const int components = componentsOf(type))
        return swizzlesOf(components);
    if (type.endsWith("[]"))
        return index.version == glsl::Version::Es100 ? QList<Completion>() : QList<Completion>{{"length()", "int"}};
    QList<Completion> fields;
    for (const Symbol& symbol : index.symbols) {
        if (!type.isEmpty() && symbol.owner == type)
            fields.append({index.nameOf(symbol).toString(), symbol.type, commentOn(index, symbol)});
    }
    return fields;
}

Completion completionOf(const ReferenceEntry& entry)
{
    return {entry.name, entry.parameters.isEmpty() ? entry.type : entry.declaration, entry.translatedDescription()};
}

QList<Completion> namesAt(const CodeIndex& index, int offset)
{
    QList<Completion> all;
    QSet<QString> seen;
    const auto add = [&](const Completion& completion) {
        if (!seen.contains(completion.text))
            seen.insert(all.emplaceBack(completion).text);
    };
    QList<const Symbol*> visible;
    for (const Symbol& symbol : index.symbols) {
        if (symbol.owner.isEmpty() && symbol.from < offset && offset < symbol.to &&
            index.spotOf(symbol.token).place.line > 0)
            visible.append(&symbol);
    }
    std::ranges::sort(visible, {}, [](const Symbol* symbol) { return std::pair(symbol->to, -symbol->from); });
    for (const Symbol* symbol : std::as_const(visible)) {
        const bool isValue = symbol->kind == SymbolKind::Variable || symbol->kind == SymbolKind::Parameter;
        add({index.nameOf(*symbol).toString(), isValue ? symbol->type : symbol->declaration,
             commentOn(index, *symbol)});
    }
    for (const ReferenceEntry& entry : index.isToy ? shadertoyUniforms() : QList<ReferenceEntry>())
        add(completionOf(entry));
    const auto addKeywords = [&](bool qualifiers) {
        for (const QStringView word : glsl::keywordsOf(index.version)) {
            if (const WordKind kind = glsl::classify(word, index.version); (kind == WordKind::Qualifier) == qualifiers)
                add({word.toString(), kind == WordKind::Type ? Text::tr("type") : Text::tr("keyword")});
        }
    };
    const bool isGlobal = std::ranges::none_of(index.symbols, [&](const Symbol& symbol) {
        return symbol.body.end > 0 && index.token(symbol.body.begin).offset < offset &&
               (symbol.body.end == index.tokens.size() || offset <= index.token(symbol.body.end - 1).offset);
    });
    addKeywords(false);
    if (isGlobal)
        addKeywords(true);
    for (const ReferenceEntry& entry : builtInsOf(index.version)) {
        if (entry.stage.value_or(index.shader.stage) == index.shader.stage)
            add(completionOf(entry));
    }
    addKeywords(true);
    for (const ReferenceEntry& entry : index.isToy ? QList<ReferenceEntry>() : conventionalUniforms()) {
        const auto isDeclared = [&](const Symbol& symbol) { return index.nameOf(symbol) == entry.name; };
        if (std::ranges::none_of(index.symbols, isDeclared))
            add({entry.name, Text::tr("new uniform"), entry.translatedDescription(),
                 fill("uniform %1;", entry.declaration)});
    }
    return all;
}

QList<ReferenceEntry> referenceFor(const CodeIndex& index, QStringView name, const Symbol* symbol)
{
    QList<ReferenceEntry> entries = !symbol                        ? builtInsNamed(name, index.version)
                                    : symbol->storage == "uniform" ? shadertoyUniforms() + conventionalUniforms()
                                                                   : QList<ReferenceEntry>();
    entries.removeIf([&](const ReferenceEntry& entry) { return entry.name != name; });
    return entries;
}

} // namespace

QList<Completion> completionsAt(const CodeIndex& index, int offset)
{
    const auto comment = std::ranges::lower_bound(index.comments, offset, {}, &glsl::Token::end);
    if (comment != index.comments.end() && comment->offset < offset &&
        (comment->end() > offset || !comment->text.endsWith(u"*/")))
        return {};
    const int at = index.tokenBefore(offset);
    const glsl::Token& before = index.token(at);
    if (before.is(u"."))
        return membersOf(index, index.typeEndingAt(at - 1));
    QList<Completion> found;
    const bool onSameLine = !QStringView(index.assembly.text)
                                 .first(std::clamp<qsizetype>(offset, 0, index.assembly.text.size()))
                                 .mid(before.offset)
                                 .contains('\n');
    if (before.kind == TokenKind::Directive && before.offset + 1 == offset) {
        for (const char* word : {"define", "if", "ifdef", "ifndef", "elif", "else", "endif", "include", "undef",
                                 "extension", "version", "pragma"})
            found.append({word, Text::tr("directive")});
        return found;
    }
    int start = at;
    while (onSameLine && index.token(start).inDirective && index.token(start).kind != TokenKind::Directive)
        --start;
    const QStringView directive = onSameLine ? index.token(start).directive() : QStringView();
    const bool takesNames = directive.isEmpty() || directive.contains(u"if") || directive == u"undef" ||
                            (directive == u"define" && start < at);
    if (!takesNames || (before.kind == TokenKind::Number && before.end() >= offset))
        return {};
    const Symbol* named = before.kind == TokenKind::Word ? index.resolve(at) : nullptr;
    const bool isAfterType = before.kind == TokenKind::Word && (onSameLine || !before.inDirective) &&
                             (glsl::classify(before.text, index.version) == WordKind::Type || before.is(u"struct") ||
                              (named && named->kind == SymbolKind::Struct));
    if (!isAfterType)
        return namesAt(index, offset);
    for (const ReferenceEntry& entry : conventionalUniforms()) {
        if (before.is(entry.type) && (index.token(at - 1).is(u"uniform") || index.token(at - 2).is(u"uniform")))
            found.append(completionOf(entry));
    }
    return found;
}

QList<Completion> matching(const QList<Completion>& completions, const QString& typed)
{
    std::array<QList<Completion>, 4> ranked;
    for (const Completion& completion : completions) {
        const QString& text = completion.text;
        if (text.startsWith(typed, Qt::CaseInsensitive))
            ranked[text == typed ? 0 : text.startsWith(typed) ? 1 : 2].append(completion);
        else if (typed.size() > 2 && text.contains(typed, Qt::CaseInsensitive))
            ranked[3].append(completion);
    }
    return ranked[0] + ranked[1] + ranked[2] + ranked[3];
}

std::optional<CallHelp> callAt(const CodeIndex& index, int offset)
{
    const int end = index.tokenBefore(offset) + 1;
    for (int opener = index.openerBefore(end); opener > 0; opener = index.openerBefore(opener)) {
        const glsl::Token& name = index.token(opener - 1);
        const Symbol* symbol = index.resolve(opener - 1);
        if (!index.token(opener).is(u"(") || (symbol && symbol->token == opener - 1))
            continue;
        CallHelp help;
        for (const Symbol* twin : symbol ? index.twinsOf(*symbol) : QList<const Symbol*>()) {
            CallHelp::Overload overload{(twin->kind == SymbolKind::Function ? twin->type + ' ' : QString()) +
                                            name.text.toString(),
                                        twin->parameters};
            for (const Symbol& field : twin->kind == SymbolKind::Struct ? index.symbols : QList<Symbol>()) {
                if (field.owner == twin->type)
                    overload.parameters.append(field.declaration);
            }
            if (std::ranges::count(help.overloads, overload.parameters, &CallHelp::Overload::parameters) == 0)
                help.overloads.append(overload);
            help.description = help.description.isEmpty() ? commentOn(index, *twin) : help.description;
        }
        for (const ReferenceEntry& entry : referenceFor(index, name.text, symbol)) {
            help.overloads.append({entry.type + ' ' + entry.name, entry.parameters});
            help.description = entry.translatedDescription();
        }
        for (int i = opener + 1, depth = 0; i < end; ++i) {
            depth += index.token(i).is(u"(") ? 1 : index.token(i).is(u")") ? -1 : 0;
            help.argument += depth == 0 && index.token(i).is(u",") ? 1 : 0;
        }
        if (!help.overloads.isEmpty())
            return help;
    }
    return std::nullopt;
}

std::optional<Description> describe(const CodeIndex& index, int offset)
{
    const int word = index.wordAt(offset);
    if (word < 0)
        return std::nullopt;
    const QString name = index.token(word).text.toString();
    const Symbol* symbol = index.resolve(word);
    Description found;
    for (const ReferenceEntry& entry :
         index.token(word - 1).is(u".") ? QList<ReferenceEntry>() : referenceFor(index, name, symbol)) {
        found.text = entry.translatedDescription();
        if (!symbol)
            found.declarations.append(entry.declaration);
    }
    for (const Symbol* twin : symbol ? index.twinsOf(*symbol) : QList<const Symbol*>()) {
        found.declarations.append(twin->declaration);
        if (const QString comment = commentOn(index, *twin); !comment.isEmpty())
            found.text = comment;
        found.uniform = twin->storage == "uniform" ? name : QString();
    }
    if (const QString type = index.typeEndingAt(word); found.declarations.isEmpty() && !type.isEmpty())
        found.declarations.append(type + " ." + name);
    found.declarations.removeDuplicates();
    return found.declarations.isEmpty() ? std::nullopt : std::optional(found);
}

qsizetype compactLength(const QString& source)
{
    const auto isWordLike = [](const glsl::Token& token) {
        return token.kind != TokenKind::Punctuation && !token.text.isEmpty();
    };
    qsizetype length = 0;
    glsl::Token last;
    bool followsMacroName = false;
    for (const glsl::Token& token : glsl::scan(source)) {
        if (token.kind == TokenKind::Comment)
            continue;
        const bool needsLine =
            length > 0 && (token.kind == TokenKind::Directive || (last.inDirective && !token.inDirective));
        const bool wouldJoin = (isWordLike(last) && isWordLike(token) && !token.text.startsWith('.')) ||
                               ((last.is(u"+") || last.is(u"-")) && token.text.startsWith(last.text)) ||
                               (followsMacroName && token.is(u"("));
        length += token.text.size() + (needsLine || (wouldJoin && token.offset > last.end()) ? 1 : 0);
        followsMacroName = last.directive() == u"define";
        last = token;
    }
    return length;
}

} // namespace shaderscope::assist
