#include "LiveNumbers.h"

namespace shaderscope {

bool haveSameShape(const glsl::LinkedProgram& one, const glsl::LinkedProgram& other)
{
    const auto isSame = [](const glsl::CodePattern& a, const glsl::CodePattern& b) {
        return a.shape == b.shape &&
               std::ranges::equal(a.literals, b.literals, {}, &glsl::Literal::scalar, &glsl::Literal::scalar);
    };
    // A draw names uniforms by their index.
    return std::ranges::equal(one.patterns, other.patterns, isSame) && one.uniforms == other.uniforms &&
           one.attributes == other.attributes;
}

QList<LiveNumbers::Slot> LiveNumbers::differences(const glsl::LinkedProgram& one, const glsl::LinkedProgram& other)
{
    QList<Slot> found;
    for (int stage = 0; stage < int(stages.size()); ++stage) {
        for (int index = 0; index < one.patterns[stage].literals.size(); ++index) {
            if (one.patterns[stage].literals[index].bits != other.patterns[stage].literals[index].bits)
                found.append({stage, index});
        }
    }
    return found;
}

bool LiveNumbers::Entry::covers(const glsl::LinkedProgram& program) const
{
    return standIn && haveSameShape(*base, program) &&
           std::ranges::all_of(differences(*base, program), [&](const Slot& slot) { return live.contains(slot); });
}

void LiveNumbers::Entry::widen(const ProgramPtr& program, const glsl::LinkedProgram& other)
{
    if (!haveSameShape(*program, other) || (covers(*program) && covers(other)))
        return;
    QList<Slot> wanted = differences(*program, other);
    if (wanted.isEmpty() || wanted.size() > glsl::mostLiveNumbers)
        return;
    for (const Slot& slot : standIn&& haveSameShape(*base, other) ? live : QList<Slot>()) {
        if (wanted.size() < glsl::mostLiveNumbers && !wanted.contains(slot))
            wanted.append(slot);
    }
    std::array<QMap<int, int>, 2> places;
    for (int place = 0; place < wanted.size(); ++place)
        places[wanted[place].first].insert(wanted[place].second, place);
    glsl::LinkedProgram reading = *program;
    reading.vertexCode = reading.patterns[0].code(places[0]);
    reading.fragmentCode = reading.patterns[1].code(places[1]);
    *this = {last, program, wanted, ProgramPtr(reading), true};
}

std::optional<Plan> LiveNumbers::follow(const Plan& plan, const Test& isCompiled)
{
    QHash<QString, Entry> entries;
    QSet<QString> served;
    for (const PlanStep& step : plan.steps) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        if (!valid || entries.contains(valid->draw.program))
            continue;
        Entry& entry = entries[valid->draw.program] = m_entries.value(valid->draw.program);
        const ProgramPtr before = std::exchange(entry.last, valid->program);
        if (entry.standIn && !isCompiled(valid->program) && entry.covers(*valid->program)) {
            served.insert(valid->draw.program);
            entry.isNew = false;
        } else if (before && before.get() != valid->program.get()) {
            entry.widen(valid->program, *before);
        }
    }
    m_entries = entries;
    return withStandIns(plan, served);
}

void LiveNumbers::expect(const QHash<QString, ProgramPtr>& programs)
{
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        if (const ProgramPtr program = programs.value(entry.key()))
            entry->widen(entry->last, *program);
    }
}

std::optional<Plan> LiveNumbers::takeNew(const Plan& plan)
{
    QSet<QString> names;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        if (std::exchange(entry->isNew, false) && entry->covers(*entry->last))
            names.insert(entry.key());
    }
    return withStandIns(plan, names);
}

std::optional<Plan> LiveNumbers::withStandIns(const Plan& plan, const QSet<QString>& names) const
{
    if (names.isEmpty())
        return std::nullopt;
    Plan changed = plan;
    for (PlanStep& step : changed.steps) {
        auto* valid = std::get_if<ValidDraw>(&step);
        if (!valid || !names.contains(valid->draw.program))
            continue;
        const Entry entry = m_entries.value(valid->draw.program);
        if (entry.last.get() != valid->program.get()) // It is for the plan of a frame that was abandoned.
            continue;
        for (const auto& [stage, index] : entry.live)
            valid->numbers.append(entry.last->patterns[stage].literals[index].bits);
        valid->numbers.resize(glsl::mostLiveNumbers);
        valid->program = entry.standIn;
    }
    return changed;
}

} // namespace shaderscope
