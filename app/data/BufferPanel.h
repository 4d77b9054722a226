// One buffer, as typed values and as bytes, with the commands that change its content and its layout.
#pragma once

#include "ByteMap.h"
#include "CellTable.h"
#include "ChoiceBox.h"
#include "DrawOrder.h"
#include "LayoutRuler.h"
#include "NoticeBar.h"
#include "Panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace shaderscope {

class BufferPanel : public Panel {
    Q_OBJECT

public:
    explicit BufferPanel(const Workbench& bench);

private:
    const Buffer* buffer() const;
    Readers readers() const;
    QList<ByteReader> byteReaders(const Readers& readers);
    QBoxLayout* makeToolRow();
    void connectViews();
    void alignRows();
    void scrollTogether();
    void refresh() override;
    void release() override;
    void showVertex();

    void store(const Result<Blob>& bytes, const QString& description);
    void convertTo(DataType type);
    void insertRow();
    void removeRows();
    void importFile();
    void exportFile();
    void fillLayoutMenu(QMenu* menu);
    void rearrange(const QString& description, const std::function<Result<QString>(Session&)>& change);

    ChoiceBox* m_choice;
    ChoiceBox* m_type;
    NoticeBar* m_notices;
    LayoutRuler* m_ruler;
    CellTable* m_table;
    ByteMap* m_map;
    QLabel* m_summary;
    QWidget* m_body;
    QLabel* m_empty;
    QHash<QString, int> m_pastedColumns; ///< By buffer, for those that no attribute reads yet.
    DrawOrder m_order;
    std::tuple<Draw, Blob, int> m_orderOf; ///< What m_order was worked out from, since that reads every index.
    std::tuple<QString, qint64, int> m_shownVertex;
    bool m_isFollowing = false; ///< One half is being scrolled to the other.
};

} // namespace shaderscope
