// Stand-ins for programs whose numbers are being edited. A stand-in reads those numbers from a uniform, so the driver
// compiles it once for all their values. It may round differently, since the driver can no longer fold them.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// Whether they differ in numbers at most.
bool haveSameShape(const glsl::LinkedProgram& one, const glsl::LinkedProgram& other);

class LiveNumbers {
public:
    using Test = std::function<bool(const ProgramPtr&)>;

    /// The plan with stand-ins for the programs that the driver has yet to compile; nothing when none has one.
    /// A program whose numbers changed in a way that no stand-in covers gets one for the next time.
    std::optional<Plan> follow(const Plan& plan, const Test& isCompiled);

    /// These programs, by name, are what the next edit is likely to give.
    void expect(const QHash<QString, ProgramPtr>& programs);

    /// The plan with the stand-ins that were made since the last call, to have the driver compile them; or nothing.
    std::optional<Plan> takeNew(const Plan& plan);

private:
    using Slot = std::pair<int, int>; ///< A stage, and the index of one of its literals.

    struct Entry {
        ProgramPtr last;
        ProgramPtr base; ///< The stand-in has its other numbers.
        QList<Slot> live;
        ProgramPtr standIn;
        bool isNew = false;

        bool covers(const glsl::LinkedProgram& program) const;
        void widen(const ProgramPtr& program, const glsl::LinkedProgram& other);
    };

    static QList<Slot> differences(const glsl::LinkedProgram& one, const glsl::LinkedProgram& other);
    std::optional<Plan> withStandIns(const Plan& plan, const QSet<QString>& names) const;

    QHash<QString, Entry> m_entries; ///< By the program's name.
};

} // namespace shaderscope
