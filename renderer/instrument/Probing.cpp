#include "Probing.h"

#include "Limits.h"
#include "Loops.h"
#include "Rewriter.h"
#include "SourceMap.h"
#include "Translator.h"

namespace shaderscope::glsl {
namespace {

/// Where the value can be had: before the instruction at `at`.
struct Spot {
    size_t function = 0;
    size_t at = 0;
    Place place;  ///< The variable to load there,
    Id value = 0; ///< unless this is the value.
};

bool hasMemberNamed(const Module& module, const Place& place, const QString& name)
{
    Id type = place.type;
    for (const Id index : place.indices) {
        const Instruction& outer = module.definition(type);
        const int member = outer.op == spv::OpTypeStruct ? int(module.constantValue(index).value_or(0)) : 0;
        if (outer.op == spv::OpTypeStruct && module.memberName(type, member) == name)
            return true;
        type = outer.operands[member];
    }
    return false;
}

/// The last write that the token makes, else its first read, else the start of the function whose parameter it is.
std::optional<Spot> spotIn(const Module& module, size_t function, const SourceMap& map, const QString& name, int token)
{
    const Code& code = module.functions[function];
    std::optional<Spot> found;
    for (size_t at = 0; at < code.size(); ++at) {
        const Instruction& instruction = code[at];
        const Id written = module.pointerWrittenBy(instruction);
        const Id pointer = instruction.op == spv::OpLoad ? instruction.operands[0] : written;
        const Place place = pointer ? module.placeOf(pointer) : Place();
        const bool whole = pointer && place.name == name;
        if (instruction.op == spv::OpReturnValue && name == "return" &&
            map.tokenOf(name, instruction.token, false) == token)
            return Spot{function, at, {}, instruction.operands[0]};
        if ((whole || (pointer && hasMemberNamed(module, place, name))) && (written || !found) &&
            map.tokenOf(name, instruction.token, written && whole) == token)
            found = Spot{function, at + 1, place,
                         whole                            ? 0
                         : instruction.op == spv::OpStore ? instruction.operands[1]
                                                          : instruction.result};
    }
    const auto start = size_t(std::ranges::find_if_not(code, onlyDeclares) - code.begin());
    const TokenRange scope = map.scopeOf(name, token);
    for (size_t at = 1; !found && code[at].op == spv::OpFunctionParameter; ++at) {
        if (module.nameOf(code[at].result) == name && scope.begin >= 0 &&
            map.scopeOf(name, code[start].token).begin == scope.begin)
            found = Spot{function, start, module.placeOf(code[at].result)};
    }
    return found;
}

std::optional<Spot> spotOf(const Module& module, const SourceMap& map, const QString& name, int token)
{
    for (size_t function = 0; function < module.functions.size(); ++function) {
        if (std::optional<Spot> spot = spotIn(module, function, map, name, token))
            return spot;
    }
    // A global's declaration stands for its value when the shader ends.
    for (const Instruction& global : module.globals()) {
        if (global.op == spv::OpVariable && module.nameOf(global.result) == name && map.scopeOf(name, token).begin < 0)
            return Spot{0, module.functions[0].size() - 2, module.placeOf(global.result)};
    }
    return std::nullopt;
}

/// Only the compiled shader can tell whether the `t` of `hit.t` is a member or a swizzle.
enum class AfterDot { Member, Swizzle };

std::optional<Token> wordAt(const QString& source, int offset, AfterDot reading)
{
    QList<Token> tokens = scan(source);
    const Version version = findVersion(tokens).version.value_or(Version::Es100);
    tokens.removeIf([](const Token& token) { return token.inDirective || token.kind == TokenKind::Comment; });
    const auto namesAValue = [&](qsizetype i) {
        const WordKind kind = tokens[i].kind == TokenKind::Word ? classify(tokens[i].text, version) : WordKind::Literal;
        const bool isSwizzle =
            reading == AfterDot::Swizzle && tokens.value(i - 1).is(u".") && couldBeSwizzle(tokens[i].text);
        const bool isName = (kind == WordKind::Name || kind >= WordKind::BuiltInFunction) && !isSwizzle;
        return tokens[i].is(u"return") ||
               (isName && !tokens.value(i + 1).is(u"(") && tokens.value(i + 1).kind != TokenKind::Word);
    };
    const int line = int(QStringView(source).left(offset).count(u'\n')) + 1;
    qsizetype at = std::ranges::lower_bound(std::as_const(tokens), offset, {}, &Token::end) - tokens.cbegin();
    at -= tokens.value(at, {.line = 0}).line == line ? 0 : 1; // Past the end of a line, its last token counts.
    if (tokens.value(at, {.line = 0}).line != line)
        return std::nullopt;
    for (const qsizetype i : {at, at + 1}) {
        if (i < tokens.size() && tokens[i].offset <= offset && tokens[i].end() >= offset && namesAValue(i))
            return tokens[i];
    }
    if (at > 1 && tokens[at - 1].is(u".") && namesAValue(at - 2))
        return tokens[at - 2];
    const auto endsStatement = [&](qsizetype i) {
        return tokens[i].is(u";") || tokens[i].is(u"{") || tokens[i].is(u"}");
    };
    while (at > 0 && !endsStatement(at - 1))
        --at;
    for (; at < tokens.size() && !endsStatement(at); ++at) {
        if (namesAValue(at) && (tokens[at].is(u"return") || isAssignedTo(tokens, at)))
            return tokens[at];
    }
    return std::nullopt;
}

Result<ProbedShader> probedWord(const DebugForm& form, const QString& include, const QString& source,
                                const std::optional<Token>& word)
{
    if (!word)
        return failure(Text::tr("There is no variable here."));
    const QString name = word->text.toString();
    const auto before = std::ranges::count_if(scan(source), [&](const Token& other) {
        return other.line == word->line && other.offset < word->offset && other.is(name);
    });
    Module module(form.spirv);
    guardLoops(module, riskyLoops(surveyLoops(module)));
    const SourceMap map(form);
    const int token = map.find(form.assembly.lineOf(include, word->line), name, int(before));
    const std::optional<Spot> spot = token < 0 ? std::nullopt : spotOf(module, map, name, token);
    if (!spot)
        return failure(fill(Text::tr("%1 has no value here while the shader runs: it is a constant, a macro or a type, "
                                     "or main() never gets to this code."),
                            name));

    Code added = spot->value ? Code() : loadOf(module, spot->place);
    const Id value = spot->value ? spot->value : added.back().result;
    const Id type = module.definition(value).type;
    const Place& place = spot->place;
    const QString title =
        spot->value && place.root ? place.name + module.suffixOf(place.type, module.pathOf(place)) : name;
    const ProbedShader shader{
        {}, title, typeNameOf(module, type), word->line, partsOf(module, type, limits::tracedParts)};
    if (shader.parts.isEmpty())
        return failure(fill(Text::tr("%1 holds no numbers."), name));
    for (int part = 0; part < shader.parts.size(); ++part)
        std::ranges::copy(noteOf(module, part, value, shader.parts[part]), std::back_inserter(added));
    Code& code = module.functions[spot->function];
    code.insert(code.begin() + std::ptrdiff_t(spot->at), added.begin(), added.end());
    return translate(module, form.stage, Runtime::Probe).map([&](const Translation& translation) {
        ProbedShader complete = shader;
        complete.code = translation.code;
        return complete;
    });
}

} // namespace

std::optional<Token> probeableAt(const QString& source, int offset)
{
    return wordAt(source, offset, AfterDot::Member);
}

Result<ProbedShader> probed(const DebugForm& form, const QString& include, const QString& source, int offset)
{
    const std::optional<Token> word = probeableAt(source, offset);
    if (Result<ProbedShader> shader = probedWord(form, include, source, word))
        return shader;
    return probedWord(form, include, source, wordAt(source, offset, AfterDot::Swizzle)).map([&](ProbedShader shader) {
        const bool isLetter = word && word->text.size() == 1 && source.mid(word->offset - 1, 1) == '.';
        const int component = isLetter ? int(QStringView(u"xyzwrgbastpq").indexOf(word->text) % 4) : -1;
        if (component >= 0 && shader.parts.size() == 1 && shader.parts[0].size > std::max(component, 1)) {
            shader.component = component;
            shader.name += '.' + word->text.toString();
        }
        return shader;
    });
}

Result<QByteArray> countingTurns(const DebugForm& form)
{
    Module module(form.spirv);
    guardLoops(module, surveyLoops(module).loops);
    return translate(module, form.stage, Runtime::Probe).map([](const Translation& translation) {
        return translation.code;
    });
}

} // namespace shaderscope::glsl
