#include "Compiler.h"

#include "Conventions.h"
#include "Declarations.h"
#include "Diagnostics.h"
#include "Limits.h"
#include "Rewriter.h"
#include "Translator.h"

namespace shaderscope::glsl {
namespace {

std::optional<Finding> versionError(const VersionDirective& directive)
{
    if (!directive.version)
        return compileError(Text::tr("This version is not supported. Write \"#version 300 es\" or \"#version 330\", or "
                                     "leave the line out for GLSL ES 1.00."),
                            directive.place);
    if (!directive.first || (directive.version == Version::Es300 && directive.place.line > 1))
        return compileError(Text::tr("#version must be the very first line, with no comment or empty line above it."),
                            directive.place);
    return std::nullopt;
}

/// Words that glslang reserves in a version, but that a browser lets users declare.
QByteArrayList freeWords(Version version)
{
    if (version == Version::Es100)
        return {"active", "case", "common", "filter", "partition"};
    return version == Version::Es300 ? QByteArrayList{"shared", "nonprivate"} : QByteArrayList();
}

QByteArray preambleFor(Version version, Stage stage, Dialect dialect)
{
    QByteArray preamble;
    for (const QByteArray& word : freeWords(version))
        preamble += "#define " + word + ' ' + userPrefix.toLatin1() + word + '\n';
    if (version == Version::Es100) // Browsers let a global start from a uniform.
        preamble += "#extension GL_EXT_shader_non_constant_global_initializers : enable\n";
    if (dialect == Dialect::Fragment && stage == Stage::Fragment)
        preamble += "precision highp float;\n";
    return preamble;
}

/// ES 1.00 allows a loop to step with ++i, but glslang only with i++. Lines and the text's length stay as they are.
QString withPostfixLoopSteps(QString source, const QList<Token>& tokens)
{
    for (qsizetype i = 1; i + 2 < tokens.size(); ++i) {
        const Token& step = tokens[i];
        const Token& index = tokens[i + 1];
        if (tokens[i - 1].is(u";") && (step.is(u"++") || step.is(u"--")) && tokens[i + 2].is(u")") &&
            step.line == index.line) {
            const auto begin = source.begin();
            std::rotate(begin + step.offset, begin + index.offset, begin + index.end());
        }
    }
    return source;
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

Result<Translation> translated(const Unit& unit, bool clampIndices)
{
    return preprocess(unit)
        .and_then([&](const QString& text) { return toSpirv(unit.stage, rewrite(text, unit.stage, unit.version)); })
        .and_then([&](const Spirv& spirv) { return translate(spirv, clampIndices); });
}

} // namespace

CompiledShader compile(const QString& source, Stage stage, Dialect dialect)
{
    CompiledShader shader{stage};
    const auto failed = [&](const Findings& errors) { return CompiledShader{stage, shader.version, errors}; };
    if (source.size() > limits::shaderBytes)
        return failed({compileError(
            fill(Text::tr("The shader is longer than the limit of %1 MiB."), limits::shaderBytes >> 20))});

    QList<Token> tokens = scan(source);
    const VersionDirective directive = findVersion(tokens);
    shader.version = directive.version.value_or(Version::Es100);
    if (const std::optional<Finding> error = versionError(directive))
        return failed({*error});

    const QString text = shader.version == Version::Es100 ? withPostfixLoopSteps(source, tokens) : source;
    if (!text.isSharedWith(source))
        tokens = scan(text);
    const Unit unit{stage, shader.version, forGlslang(text), preambleFor(shader.version, stage, dialect)};
    const Verdict verdict = check(unit);
    if (!verdict.errors.isEmpty())
        return failed(explainErrors(unit, tokens, verdict.errors));

    const Outline outline = outlineOf(tokens, shader.version);
    if (const Findings errors = reservedNames(outline); !errors.isEmpty())
        return failed(errors);
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.scope == 0 && declaration.kind != DeclarationKind::Field)
            shader.places.insert(outline.nameOf(declaration).text.toString(), outline.nameOf(declaration).place());
    }

    const Result<Translation> translation = translated(unit, verdict.interface.hasDynamicIndex);
    if (!translation)
        return failed(
            {compileError(fill(Text::tr("The shader cannot be translated for the driver: %1"), translation.error()),
                          shader.places.value("main"))});
    shader.code = translation->code;
    shader.interface = verdict.interface;
    shader.interface.blocks = translation->blocks;
    for (QList<Variable>* list : {&shader.interface.inputs, &shader.interface.outputs, &shader.interface.uniforms}) {
        for (Variable& variable : *list)
            variable.active = translation->active.contains(variable.rootName());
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
        const QString value =
            values.value(conventionalAttribute(varying.name), fill("vec4(%1 * 0.5 + 0.5, 0, 1)", position));
        if (!varying.arraySize && varying.columns == 1)
            statements += fill("  %1 = %2(%3);\n", varying.name, varying.typeName, value);
    }
    return versionLine(fragment.version) + declarations + "void main() {\n" + statements + "}\n";
}

void warmUp()
{
    static_cast<void>(toSpirv(Stage::Vertex, versionLine(Version::Desktop330) + "void main() {}"));
}

} // namespace shaderscope::glsl
