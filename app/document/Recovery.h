// Keeps unsaved work on disk while the program runs, and finds what a killed one left behind.
#pragma once

#include "Document.h"
#include "RecoveryRecord.h"

#include <QLockFile>

namespace shaderscope {

/// A record that this process holds the lock on. The system lets go of the lock when the process dies.
struct RecoverySlot {
    std::unique_ptr<QLockFile> lock;
    RecoveryRecord record;
};

/// Locks and returns the records of instances that no longer run, the newest first.
std::vector<RecoverySlot> claimAbandonedSlots();

class Recovery : public QObject {
    Q_OBJECT

public:
    /// A recovered document goes on in the slot that it came from, so its work is on disk at every moment.
    explicit Recovery(const Document& document, std::optional<RecoverySlot> slot = {});

    bool isRecovered() const { return m_recovered; }

    /// For a close that the user agreed to. Without this call the record outlives the object.
    void discard();
    /// Brings the record up to date, and gives it up.
    RecoverySlot release();

signals:
    void failed(const QString& message);

private:
    void record();

    const Document& m_document;
    bool m_recovered;
    RecoverySlot m_slot;
    QTimer m_delay;
    bool m_failing = false; ///< The worker's.
    LatestJob m_writer;
};

} // namespace shaderscope
