#include "Remarks.h"

#include "Limits.h"
#include "SceneBuilder.h"

#include <numeric>

namespace shaderscope::capture {
namespace {

/// The letters to add, drop or change, whatever their case.
qsizetype distanceBetween(const QString& one, const QString& other)
{
    QList<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i < row.size(); ++i) {
            const qsizetype changed = diagonal + (letter.toLower() == other[i - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.last();
}

/// Nothing for a name that is declared: the compiler has removed it, which has a note of its own.
std::optional<Remark> remarkOnMiss(const Programs::Miss& miss, const glsl::LinkedProgram& linked,
                                   const QString& program, const QString& script)
{
    const QString name = miss.name.left(200);
    QStringList declared;
    for (const glsl::Variable& variable : miss.isUniform ? linked.uniforms : linked.attributes)
        declared << variable.name << variable.rootName();
    if (name.startsWith("gl_") || declared.contains(name) || declared.contains(name.section('[', 0, -2)))
        return std::nullopt;
    const QString lack =
        fill(miss.isUniform ? Text::tr("The page looks up the uniform \"%1\", which '%2' does not declare.")
                            : Text::tr("The page looks up the attribute \"%1\", which '%2' does not declare."),
             name, program);
    if (declared.isEmpty())
        return Remark{"name-not-found", lack, script};
    const QString nearest = std::ranges::min(declared, {}, std::bind_front(distanceBetween, name));
    return Remark{"name-not-found", lack + ' ' + fill(Text::tr("The nearest name is \"%1\"."), nearest), script,
                  nearest};
}

Remark remarkOnRefusal(const Replay::Refusal& refusal, const QStringList& browserWords)
{
    const QString stem = refusal.function.section("Instanced", 0, 0);
    const QString said = browserWords.filter(stem, Qt::CaseInsensitive).value(0).section(": ", -1).trimmed().left(300);
    return {"page-error",
            fill(Text::tr("The browser refused %1: %2"), refusal.function, said.isEmpty() ? refusal.error : said) +
                (stem.startsWith("uniform") && said.contains("program")
                     ? Text::tr(". Call useProgram with its program first.")
                     : QString()),
            refusal.script};
}

/// Whether a finding already tells of the cause.
bool isCovered(const Replay::Refusal& refusal, const Findings& findings)
{
    const auto has = [&](const char* id) { return std::ranges::count(findings, QString(id), &Finding::id) > 0; };
    return has("compile") || has("link") || (refusal.function == "generateMipmap" && has("texture-incomplete")) ||
           (refusal.function.endsWith("Pointer") && refusal.isKept &&
            (has("attribute-layout") || has("attribute-without-buffer") || has("attribute-type")));
}

} // namespace

QList<Remark> remarksOn(const Visit& visit, const PageFolder& folder)
{
    QList<Remark> remarks;
    for (const QUrl& address : visit.missing.mid(0, limits::pageRemarks)) {
        const QString wider = folder.widerRootFor(address);
        const QString name = folder.nameOf(address).left(200);
        remarks.append({"page-file-missing",
                        wider.isEmpty()
                            ? fill(Text::tr("The page asks for %1, and does not get it."), name)
                            : fill(Text::tr("The page asks for %1, which lies above its root folder."), name)});
    }
    if (!visit.unknownContext.isEmpty() && !visit.thrown.isEmpty())
        remarks.append(
            {"page-error", fill(Text::tr(R"(getContext("%1") gives null. The names are "webgl" and "webgl2".)"),
                                visit.unknownContext)});
    for (const Visit::Thrown& thrown : visit.thrown)
        remarks.append(
            {"page-error", thrown.message,
             thrown.script.isEmpty() ? QString() : fill("%1:%2", folder.nameOf(thrown.script), thrown.line)});
    return remarks;
}

Remark remarkOnNoDraw(const Visit& visit, const PageFolder& folder)
{
    return {"nothing-to-draw", visit.missing.isEmpty()
                                   ? Text::tr("The page makes no draw call. If it draws later, wait longer.")
                                   : fill(Text::tr("The page makes no draw call, perhaps because it does not get %1."),
                                          folder.nameOf(visit.missing.first()).left(200))};
}

void remarkOnCalls(MadeSession& made, const KeptFrame& kept, const Replay& replay, const QStringList& browserWords)
{
    Session& session = made.session;
    session.remarks += replay.slips;
    for (const QString& what : replay.unsupported.mid(0, limits::pageRemarks))
        session.remarks.append(
            {"unsupported-call", fill(Text::tr("A session cannot hold all that the page uses: %1."), what)});
    if (replay.readsBack)
        session.remarks.append(
            {"page-reads-back", Text::tr("The page reads pixels back, so its result may not be on the canvas.")});
    if (kept.isCut)
        session.remarks.append(
            {"unsupported-call",
             fill(Text::tr("The frame builds on more than %1 earlier steps. Only the last are kept."),
                  limits::earlierSteps)});
    const auto isRefused = [](const Played& played) { return !played.refusal.isEmpty(); };
    if (replay.refusals.isEmpty() && replay.programs.misses().isEmpty() && std::ranges::none_of(kept.steps, isRefused))
        return;

    const ScenePtr scene = SceneBuilder().build(session);
    const auto add = [&](const Remark& remark) {
        if (!session.remarks.contains(remark) && session.remarks.size() < qsizetype(4) * limits::pageRemarks)
            session.remarks.append(remark);
    };
    for (const Replay::Refusal& refusal : replay.refusals) {
        if (!isCovered(refusal, scene->findings))
            add(remarkOnRefusal(refusal, browserWords));
    }
    for (int step = 0; step < kept.steps.size(); ++step) {
        if (!isRefused(kept.steps[step]) || !scene->plan->draw(step))
            continue;
        Draw& draw = *drawAt(session, step);
        draw.hidden = true;
        add(remarkOnRefusal({kept.steps[step].refusal, "INVALID_OPERATION", draw.script}, browserWords));
    }
    for (const Programs::Miss& miss : replay.programs.misses()) {
        const QString program = made.programNames.value(miss.program.get());
        const ProgramPtr linked = scene->programs.value(program);
        if (const auto remark =
                linked ? remarkOnMiss(miss, *linked, program, replay.scriptAt(miss.stack)) : std::nullopt)
            add(*remark);
    }
}

} // namespace shaderscope::capture
