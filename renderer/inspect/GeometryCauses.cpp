// Why no primitive of a draw reaches the rasteriser.
#include "Causes.h"

#include "BadNumbers.h"
#include "Conventions.h"

namespace shaderscope {
namespace {

Finding nothingToDraw(const Suspect& suspect)
{
    const Draw& draw = suspect.valid.draw;
    if (draw.instances == 0)
        return suspect.mendable(
            suspect.finding("nothing-to-draw", Text::tr("The draw has 0 instances."), {suspect.field("instances")}),
            Text::tr("Draw one instance"), "1");
    const Finding found = suspect.finding(
        "nothing-to-draw",
        draw.count >= cornersOf(draw.mode)
            ? fill(Text::tr("Indices that restart the primitive leave too few vertices for %1."), nameOf(draw.mode))
            : fill(Text::tr("The count is %1, and %2 needs at least %3."), draw.count, nameOf(draw.mode),
                   cornersOf(draw.mode)),
        {suspect.field("count")});
    const qint64 held = draw.indexType
                            ? (suspect.valid.indices.size() - draw.offset) / sizeOf(dataTypeOf(*draw.indexType))
                            : suspect.valid.verticesHeld() - draw.first;
    return held > draw.count && held >= cornersOf(draw.mode)
               ? suspect.mendable(found, fill(Text::tr("Set the count to %1"), held), asText(held))
               : found;
}

Numbers identityFor(const glsl::Variable& matrix)
{
    Numbers numbers(matrix.shape().components());
    for (qsizetype i = 0; i < numbers.size(); ++i)
        numbers[i] = i / matrix.rows % matrix.columns == i % matrix.rows ? 1 : 0;
    return numbers;
}

/// Those of the matrices of zeros that move a vertex when they are the identity.
std::optional<Finding> zeroMatrix(const Suspect& suspect)
{
    const ValidDraw& valid = suspect.valid;
    ValidDraw identities = valid;
    QList<qsizetype> zeros;
    for (qsizetype i = 0; i < valid.uniforms.size(); ++i) {
        const glsl::Variable& uniform = valid.program->uniforms[valid.uniforms[i].index];
        const auto* numbers = std::get_if<Numbers>(&valid.uniforms[i].source);
        if (uniform.columns > 1 && numbers && numbers->count(0.0) == numbers->size())
            identities.uniforms[zeros.emplaceBack(i)].source = identityFor(uniform);
    }
    const size_t moved = zeros.isEmpty() ? 0 : suspect.fingerprintOf(identities);
    QStringList names;
    QList<std::pair<FieldRef, QString>> values;
    bool everSet = false;
    bool conventional = !valid.draw.matchNames;
    for (const qsizetype i : std::as_const(zeros)) {
        ValidDraw oneZero = identities;
        oneZero.uniforms[i] = valid.uniforms[i];
        if (suspect.fingerprintOf(oneZero) == moved)
            continue;
        const glsl::Variable& uniform = valid.program->uniforms[valid.uniforms[i].index];
        names.append(uniform.name);
        values.append({suspect.field("uniforms." + uniform.name), elementsText(DataType::Float, identityFor(uniform))});
        everSet |= named(valid.draw.uniforms, uniform.name) != nullptr;
        conventional &= conventionalUniform(uniform.name, uniform.shape()).has_value();
    }
    if (names.isEmpty())
        return std::nullopt;
    Finding found = suspect.finding("zero-matrix",
                                    fill(everSet ? Text::tr("gl_Position depends on %1: all zeros.")
                                                 : Text::tr("gl_Position depends on %1: never set, and so all zeros."),
                                         names.join(", ")) +
                                        suspect.strayUniform());
    for (const auto& value : std::as_const(values))
        found.fields.append(value.first);
    found.fix = conventional && !everSet ? makeFix(suspect.session(), Text::tr("Use the camera's matrices"),
                                                   {{suspect.field("matchNames"), "true"}})
                                         : makeFix(suspect.session(), Text::tr("Use the identity"), values);
    return everSet ? found : suspect.blamingMisspelling(found, names);
}

std::optional<Finding> disabledPosition(const Suspect& suspect, const Tally& tally)
{
    const bool collapsed = tally.lowest == tally.highest || tally.of(Fate::Degenerate) == tally.total();
    for (qsizetype i = 0; i < suspect.valid.attributes.size(); ++i) {
        const Attribute& pointer = suspect.valid.attributes[i].pointer;
        const bool suspicious =
            !pointer.enabled && (collapsed || (!pointer.buffer.isEmpty() && tally.of(Fate::Culled) == 0));
        if (suspicious && suspect.fingerprintOf(suspect.withOtherConstant(i)) != tally.fingerprint)
            return suspect.disabledAttribute(i);
    }
    return std::nullopt;
}

QString whyClipped(const Tally& tally, QSize canvas, const glsl::LinkedProgram& program)
{
    const auto range = [&](int axis) {
        const QString lowest = shortText({tally.lowest[axis]});
        return tally.lowest[axis] == tally.highest[axis]
                   ? lowest
                   : fill(Text::tr("%1 to %2"), lowest, shortText({tally.highest[axis]}));
    };
    if (tally.lowest == glm::dvec4(0) && tally.highest == glm::dvec4(0))
        return !program.builtIns.contains("gl_Position") ? Text::tr("The vertex shader never writes gl_Position.")
               : program.blocks.isEmpty()
                   ? Text::tr("gl_Position is (0, 0, 0, 0) for every vertex, which is no place at all.")
                   : fill(Text::tr("gl_Position is (0, 0, 0, 0) for every vertex. Is a matrix in the uniform block "
                                   "'%1' all zeros?"),
                          program.blocks.first().name);
    if (tally.lowest.w == 0 && tally.highest.w == 0)
        return Text::tr("gl_Position.w is 0 for every vertex. Under a perspective matrix, that is level with the "
                        "camera: move the object along -z. Without one, w should be 1.");
    if (tally.sidesOfAll & behindCamera)
        return fill(Text::tr("Everything is behind the camera: w is %1. The camera looks along -z."), range(3));
    const double reach = std::max({tally.highest.x, tally.highest.y, -tally.lowest.x, -tally.lowest.y});
    if (tally.lowest.w == 1 && tally.highest.w == 1 && reach >= 16 &&
        std::min(tally.highest.x - tally.lowest.x, tally.highest.y - tally.lowest.y) >= 8 &&
        reach <= 4 * std::max(canvas.width(), canvas.height()))
        return fill(Text::tr("The positions look like pixels (x is %1, y is %2), but clip space runs from -1 to 1."),
                    range(0), range(1));
    const std::array sides{
        Text::tr("Everything is off the left side"),          Text::tr("Everything is off the right side"),
        Text::tr("Everything is below the bottom"),           Text::tr("Everything is above the top"),
        Text::tr("Everything is nearer than the near plane"), Text::tr("Everything is beyond the far plane")};
    for (int side = 5; side >= 0; --side) {
        if (tally.sidesOfAll & 1U << side)
            return fill(Text::tr("%1: %2 is %3, and must lie between -w and w, where w is %4."), sides[side],
                        QChar("xyz"[side / 2]), range(side / 2), range(3));
    }
    return fill(
        Text::tr(
            "Every primitive lies outside the clip volume, on several sides: x is %1, y is %2, z is %3 and w is %4."),
        range(0), range(1), range(2), range(3));
}

Finding allCulled(const Suspect& suspect, const Tally& tally)
{
    const CullState& cull = suspect.valid.draw.cull;
    if (cull.face != Face::Back) {
        return suspect.mendable(
            suspect.finding(
                "all-culled",
                fill(Text::tr("Every triangle in view is culled, since cullFace is %1."), nameOf(cull.face)),
                {suspect.field("cull.face"), suspect.field("cull.enabled")}),
            Text::tr("Cull the back faces"), nameOf(Face::Back));
    }
    const Winding other = cull.frontFace == Winding::Clockwise ? Winding::CounterClockwise : Winding::Clockwise;
    return suspect.mendable(
        suspect.finding("all-culled",
                        fill(Text::tr("Every triangle in view (%1) faces away and is culled: its corners run %2 on "
                                      "screen, and frontFace is %3."),
                             tally.of(Fate::Culled),
                             other == Winding::Clockwise ? Text::tr("clockwise") : Text::tr("counterclockwise"),
                             nameOf(cull.frontFace)),
                        {suspect.field("cull.frontFace"), suspect.field("cull.enabled")}),
        fill(Text::tr("Set frontFace to %1"), nameOf(other)), nameOf(other));
}

Finding lostGeometry(const Suspect& suspect, const Tally& tally)
{
    if (tally.of(Fate::NotANumber) == tally.total())
        return badPositionFinding(suspect.subject, suspect.valid.step, tally.badVertex, tally.badInstance);
    if (tally.of(Fate::Degenerate) == 0)
        return suspect.finding("all-clipped", whyClipped(tally, suspect.subject.inputs.size, *suspect.valid.program));
    return suspect.finding(
        "all-degenerate",
        tally.lowest == tally.highest
            ? fill(Text::tr("Every vertex lands on the same point, (%1)."),
                   shortText({tally.lowest.x, tally.lowest.y, tally.lowest.z, tally.lowest.w}))
            : Text::tr("Every primitive in view has zero size: its corners repeat, or lie on one line."));
}

/// Ways to misread the data that are legal, each with a sentence and the fix for it.
QList<std::pair<QString, Fix>> misreadings(const Suspect& suspect)
{
    const Session& session = suspect.session();
    QList<std::pair<QString, Fix>> found;
    const auto suggest = [&](const QString& sentence, const FieldRef& field, const QString& value) {
        found.append({sentence, makeFix(session, fill(Text::tr("Set the %1 to %2"), field.path.section('.', -1), value),
                                        {{field, value}})});
    };
    const auto compareTypes = [&](const QString& buffer, DataType read, const FieldRef& field) {
        if (const Buffer* written = named(session.buffers, buffer); written && written->type != read)
            suggest(fill(Text::tr("'%1' was written as %2, but is read as %3."), buffer, nameOf(written->type),
                         nameOf(read)),
                    field, nameOf(written->type));
    };
    const Draw& draw = suspect.valid.draw;
    if (const VertexArray* array = named(session.vertexArrays, draw.vertexArray); array && draw.indexType)
        compareTypes(array->indexBuffer, dataTypeOf(*draw.indexType), suspect.field("indexType"));
    for (const BoundAttribute& attribute : suspect.valid.attributes) {
        if (attribute.pointer.enabled)
            compareTypes(attribute.pointer.buffer, attribute.pointer.type,
                         suspect.attributeField(attribute.location, "type"));
        if (attribute.pointer.enabled && attribute.pointer.divisor)
            suggest(fill(Text::tr("%1 has a divisor, so it moves on by instance and not by vertex."),
                         attribute.pointer.name),
                    suspect.attributeField(attribute.location, "divisor"), "0");
    }
    return found;
}

} // namespace

std::optional<Finding> badPosition(const Suspect& suspect)
{
    const Tally tally = tallyOf(suspect.subject, suspect.valid).value_or(Tally());
    return tally.of(Fate::NotANumber) > 0 ? std::optional(badPositionFinding(suspect.subject, suspect.valid.step,
                                                                             tally.badVertex, tally.badInstance))
                                          : std::nullopt;
}

std::optional<Finding> geometryCause(const Suspect& suspect)
{
    const Result<Tally> tally = tallyOf(suspect.subject, suspect.valid);
    if (!tally || tally->of(Fate::Kept) > 0)
        return std::nullopt;
    if (tally->total() == 0)
        return nothingToDraw(suspect);
    if (std::optional<Finding> found = zeroMatrix(suspect))
        return found;
    if (std::optional<Finding> found = disabledPosition(suspect, *tally))
        return found;
    if (tally->of(Fate::Culled) > 0)
        return allCulled(suspect, *tally);
    Finding found = lostGeometry(suspect, *tally);
    const auto helps = [&](const ValidDraw& variant) {
        return tallyOf(suspect.subject, variant).value_or(Tally()).of(Fate::Kept) > 0;
    };
    for (const auto& [sentence, fix] : misreadings(suspect)) {
        const std::optional<ValidDraw> variant = suspect.whatIf(fix);
        const bool floatIndices =
            fix.edits.first().field.path == "indexType" && !fromName<IndexType>(fix.edits.first().to);
        if (floatIndices || (variant && helps(*variant))) {
            found.message += ' ' + sentence;
            found.fields = {fix.edits.first().field};
            found.fix = floatIndices ? std::nullopt : std::optional(fix);
            return found;
        }
    }
    return suspect.blameUnsetUniform(found, helps).value_or(found);
}

} // namespace shaderscope
