#include "Recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace shaderscope {
namespace {

constexpr int delayMilliseconds = 250; // With the write, well inside the second that a crash may cost.

QDir recoveryRoot()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

RecoverySlot slotNamed(const QString& name)
{
    const QString folder = recoveryRoot().filePath(name);
    RecoverySlot slot{std::make_unique<QLockFile>(folder + ".lock"), RecoveryRecord(folder)};
    // Every lock then looks stale, and the system's file lock decides. A process id would not do: ids are reused.
    slot.lock->setStaleLockTime(1);
    return slot;
}

} // namespace

std::vector<RecoverySlot> claimAbandonedSlots()
{
    std::vector<RecoverySlot> claimed;
    QStringList names = recoveryRoot().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    for (const QFileInfo& lock : recoveryRoot().entryInfoList({"*.lock"}, QDir::Files))
        names.append(lock.completeBaseName());
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        RecoverySlot slot = slotNamed(name);
        if (!slot.lock->tryLock())
            continue;
        if (slot.record.exists())
            claimed.push_back(std::move(slot));
        else
            slot.record.remove();
    }
    return claimed;
}

Recovery::Recovery(const Document& document, std::optional<RecoverySlot> slot)
    : m_document(document), m_recovered(slot),
      m_slot(slot ? std::move(*slot) : slotNamed(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::record);
    connect(&document, &Document::statusChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

void Recovery::record()
{
    m_writer.post([this, state = m_document.state(), modified = m_document.isModified()] {
        if (!modified) {
            m_slot.record.remove();
            return;
        }
        // The lock comes before the record, or another instance could take the record for abandoned.
        const bool locked = m_slot.lock->isLocked() || (recoveryRoot().mkpath(".") && m_slot.lock->tryLock());
        const Result<> written =
            locked ? m_slot.record.write(state) : failure(tr("Cannot write to %1.").arg(recoveryRoot().path()));
        if (!std::exchange(m_failing, !written) && !written)
            emit failed(tr("Unsaved work would not survive a crash. %1").arg(written.error()));
    });
}

RecoverySlot Recovery::release()
{
    m_document.disconnect(this);
    m_delay.stop();
    record();
    m_writer.wait();
    return std::move(m_slot);
}

void Recovery::discard()
{
    m_document.disconnect(this);
    m_delay.stop();
    m_writer.post([this] { m_slot.record.remove(); });
    m_writer.wait();
}

} // namespace shaderscope
