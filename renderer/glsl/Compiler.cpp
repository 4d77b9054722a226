#include "Compiler.h"

#include "Conventions.h"
#include "Declarations.h"
#include "Diagnostics.h"
#include "Growth.h"
#include "Judge.h"
#include "Limits.h"
#include "Loops.h"
#include "Rewriter.h"
#include "Translator.h"
#include "UnwrittenReads.h"

namespace shaderscope::glsl {
namespace {

std::optional<Finding> versionError(const QList<Token>& tokens, const VersionDirective& directive, Dialect dialect)
{
    // Versions before 3.30 are only for the lone shaders of desktop playgrounds.
    const auto saysCurrent = [&](const Token& token) { return token.line == directive.place.line && token.is(u"330"); };
    const bool isOld = directive.version == Version::Desktop330 && std::ranges::none_of(tokens, saysCurrent);
    if (!directive.version || (isOld && dialect != Dialect::Fragment))
        return compileError(Text::tr("This version is not supported. Write \"#version 300 es\" or \"#version 330\", or "
                                     "leave the line out for GLSL ES 1.00."),
                            directive.place);
    if (!directive.first || (directive.version == Version::Es300 && directive.place.line > 1))
        return compileError(Text::tr("#version must be the very first line, with no comment or empty line above it."),
                            directive.place);
    return std::nullopt;
}

/// The names that the rewriter uses are those that WebGL keeps for the browser.
Findings reservedNames(const Outline& outline)
{
    Findings errors;
    for (const Declaration& declaration : outline.declarations) {
        const Token& name = outline.nameOf(declaration);
        if (name.text.startsWith(u"webgl_") || name.text.startsWith(u"_webgl_"))
            errors.append(
                compileError(Text::tr("WebGL reserves names that start with webgl_ or _webgl_."), name.place()));
    }
    return errors;
}

Result<DebugForm> formOf(const Judgement& judged, Stage stage, Version version)
{
    const Interface& interface = judged.verdict.interface;
    Rewritten rewritten = rewrite(judged.preprocessed, stage, version, interface.uniforms);
    for (int& line : rewritten.lines)
        line -= judged.ownLines;
    return toSpirv(stage, rewritten.text)
        .and_then([&](const Spirv& spirv) { return interface.hasDynamicIndex ? withIndicesClamped(spirv) : spirv; })
        .map([&](const Spirv& spirv) {
            return DebugForm{stage, version, spirv, judged.preprocessed, rewritten.lines};
        });
}

/// Also notes in `shader` what the SPIR-V shows.
Result<Translation> translated(const DebugForm& form, const QList<Token>& tokens, CompiledShader& shader)
{
    Module module(form.spirv);
    if (module.expandedSum([](const Instruction&) { return 1; }) > limits::expandedInstructions)
        return failure(
            fill(Text::tr("With each call expanded, it is longer than the limit of %1 million instructions."),
                 limits::expandedInstructions / 1'000'000));
    for (const UnwrittenRead& read : unwrittenReads(module, int(form.lines.size()))) {
        shader.notes.append(
            {"uninitialized-read",
             Severity::Note,
             fill(Text::tr(
                      "%1 is read before anything is written to it. A browser gives 0; elsewhere it can be anything."),
                  read.name),
             {},
             placeOn(tokens, form.lines.value(read.token), {read.name.section('.', 0, 0).section('[', 0, 0)})});
    }
    const QList<Loop> loops = riskyLoops(surveyLoops(module));
    for (const Loop& loop : loops)
        shader.guardedLoops.append(placeOn(tokens, form.lines.value(loop.token), {"for", "while"}));
    guardLoops(module, loops);
    shader.form = std::make_shared<const DebugForm>(form);
    return translate(module, form.stage, loops.isEmpty() ? Runtime::Plain : Runtime::Guard);
}

/// Its places are in the whole text.
CompiledShader compileWhole(const Assembly& assembly, Stage stage, Dialect dialect, Version unstated)
{
    const QString& source = assembly.text;
    CompiledShader shader{stage};
    const auto failed = [&](const Findings& errors) { return CompiledShader{stage, shader.version, errors}; };
    if (source.size() > limits::shaderBytes)
        return failed({compileError(
            fill(Text::tr("The shader is longer than the limit of %1 MiB."), limits::shaderBytes >> 20))});

    const QList<Token> tokens = scan(source);
    const VersionDirective directive = findVersion(tokens);
    shader.version = directive.place.line > 0 ? directive.version.value_or(unstated) : unstated;
    if (const std::optional<Finding> error = versionError(tokens, directive, dialect))
        return failed({*error});

    const Outline outline = outlineOf(tokens, shader.version);
    const Respelling how{stage, shader.version, dialect};
    if (const std::optional<Finding> error =
            growthError(tokens, outline, [&] { return preprocess(unitFor(source, tokens, how)); }))
        return failed({*error});

    const Judgement judged = judge(source, tokens, how);
    const Verdict& verdict = judged.verdict;
    if (!verdict.errors.isEmpty())
        return failed(explainErrors(tokens, how, verdict.errors, assembly));

    if (const Findings errors = reservedNames(outline); !errors.isEmpty())
        return failed(errors);
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.scope == 0 && declaration.kind != DeclarationKind::Field)
            shader.places.insert(outline.nameOf(declaration).text.toString(), outline.nameOf(declaration).place());
    }
    for (const Token& token : outline.tokens) {
        if (token.text.startsWith(u"gl_") && !shader.places.contains(token.text.toString()))
            shader.places.insert(token.text.toString(), token.place());
    }

    const Result<Translation> translation = formOf(judged, stage, how.version).and_then([&](const DebugForm& form) {
        return translated(form, tokens, shader);
    });
    if (!translation)
        return failed(
            {compileError(fill(Text::tr("The shader cannot be translated for the driver: %1"), translation.error()),
                          shader.places.value("main"))});
    shader.code = translation->code;
    shader.pattern = translation->pattern;
    shader.interface = verdict.interface;
    shader.interface.blocks = translation->blocks;
    for (QList<Variable>* list : {&shader.interface.inputs, &shader.interface.outputs, &shader.interface.uniforms}) {
        for (Variable& variable : *list)
            variable.active = translation->active.contains(variable.rootName());
    }
    return shader;
}

/// No browser has #include, so a lone shader that uses it may well be written for glslViewer's desktop GLSL.
CompiledShader compileForBrowserOrDesktop(const Assembly& assembly, Stage stage, Dialect dialect)
{
    CompiledShader browser = compileWhole(assembly, stage, dialect, Version::Es100);
    const auto isIncluded = [](const Assembly::Run& run) { return !run.include.isEmpty(); };
    if (browser.errors.isEmpty() || browser.version != Version::Es100 || dialect != Dialect::Fragment ||
        std::ranges::none_of(assembly.runs, isIncluded))
        return browser;
    CompiledShader desktop = compileWhole(assembly, stage, dialect, Version::Desktop330);
    const Finding& first = browser.errors.first();
    if (desktop.errors.isEmpty())
        desktop.notes.append(
            {"desktop-only",
             Severity::Note,
             fill(Text::tr("This is read as desktop GLSL, since WebGL 1 refuses it: %1"), first.message),
             {},
             first.place});
    return desktop.errors.size() < browser.errors.size() ? desktop : browser;
}

} // namespace

CompiledShader compile(const Assembly& assembly, Stage stage, Dialect dialect)
{
    CompiledShader shader = compileForBrowserOrDesktop(assembly, stage, dialect);
    for (Findings* findings : {&shader.errors, &shader.notes}) {
        for (Finding& finding : *findings) {
            finding.message = assembly.troubles.value(finding.place.line, finding.message);
            finding.place = assembly.traced(finding.place);
            finding.place.line = std::max(finding.place.line, 1);
            finding.place.column = std::max(finding.place.column, 1);
        }
    }
    for (SourcePlace& place : shader.places)
        place = assembly.traced(place);
    for (SourcePlace& place : shader.guardedLoops)
        place = assembly.traced(place);
    if (shader.form) {
        DebugForm form = *shader.form;
        form.assembly = assembly;
        for (int& line : form.lines)
            line = assembly.traced(line).line > 0 ? line : 0;
        shader.form = std::make_shared<const DebugForm>(std::move(form));
    }
    return shader;
}

QString vertexShaderFor(const CompiledShader& fragment)
{
    const bool legacy = fragment.version == Version::Es100;
    // The attribute is "position" by convention, whichever spelling the varyings leave free.
    const QString position = named(fragment.interface.inputs, "a_position") ? "aPosition" : "a_position";
    QString declarations = fill("%1 vec2 %2;\n", legacy ? "attribute" : "in", position);
    QString statements = fill("  gl_Position = vec4(%1, 0.0, 1.0);\n", position);
    const QHash<QString, QString> values{{"position", "gl_Position"},
                                         {"normal", "vec4(0, 0, 1, 0)"},
                                         {"tangent", "vec4(1, 0, 0, 1)"},
                                         {"color", "vec4(1)"}};
    for (const Variable& varying : fragment.interface.inputs) {
        if (varying.name != varying.rootName())
            continue;
        const QString array = varying.arraySize ? fill("[%1]", varying.arraySize) : QString();
        declarations += fill("%1 %2 %3 %4%5;\n", varying.interpolation, legacy ? "varying" : "out",
                             varying.typeName.section('[', 0, 0), varying.name, array);
        QString value = values.value(conventionalAttribute(varying.name), fill("vec4(%1 * 0.5 + 0.5, 0, 1)", position));
        if (varying.name == "surfacePosition") { // GLSL Sandbox's: 0 in the middle, and 1 from bottom to top.
            declarations += "uniform vec2 u_resolution_;\n";
            value = fill("%1 * 0.5 * u_resolution_ / u_resolution_.y", position);
        }
        if (!varying.arraySize && varying.columns == 1)
            statements += fill("  %1 = %2(%3);\n", varying.name, varying.typeName, value);
    }
    for (const QString& input : fragment.interface.invariants)
        declarations += fill("invariant %1;\n", outputFeeding(input));
    return versionLine(fragment.version) + declarations + "void main() {\n" + statements + "}\n";
}

void warmUp()
{
    static_cast<void>(toSpirv(Stage::Vertex, versionLine(Version::Desktop330) + "void main() {}"));
}

} // namespace shaderscope::glsl
