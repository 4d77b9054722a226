// A document's state in a folder of its own, written so that the cost follows the edit and not the data's size.
#pragma once

#include "DocumentState.h"
#include "SweptCache.h"

namespace shaderscope {

/// One thread at a time.
class RecoveryRecord {
public:
    explicit RecoveryRecord(QString folder) : m_folder(std::move(folder)) {}

    const QString& folder() const { return m_folder; }
    bool exists() const;

    /// A crash at any moment leaves the last complete state readable.
    Result<> write(const DocumentState& state);
    Result<DocumentState> read() const;
    void remove();

private:
    QString m_folder;
    SweptCache<const void*, std::pair<Blob, QString>> m_stored; ///< Large data goes to a file of its own, once.
};

} // namespace shaderscope
