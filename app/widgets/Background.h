// Runs file work off the GUI thread while the caller waits and the window keeps painting.
#pragma once

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

namespace shaderscope {

enum class Cancel { Allowed, Never };

/// False when the user cancelled: the job then runs to its end unheard, so it must own all that it uses.
/// Input is held back meanwhile, and a progress dialog appears if it takes long.
bool runInBackground(QWidget* parent, const QString& label, Cancel cancel, const std::function<void()>& job);

/// Whether a dialog, a menu or such a job is being waited for. What replaces the session must wait its turn then.
bool isAnyWaitUnderWay();

/// The job's result, or nothing when the user cancelled.
template <class Job>
auto resultInBackground(QWidget* parent, const QString& label, Cancel cancel, Job job)
{
    using Value = std::optional<decltype(job())>;
    const auto result = std::make_shared<Value>();
    return runInBackground(parent, label, cancel, [result, job] { result->emplace(job()); }) ? std::move(*result)
                                                                                             : Value();
}

} // namespace shaderscope
