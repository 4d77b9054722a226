// Messages and questions that stay above the editor until they are dealt with, and block nothing.
#pragma once

#include "Finding.h"

#include <QWidget>

#include <functional>

namespace shaderscope {

class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    NoticeBar();

    /// Replaces the notice of the same id. Without choices, or with a last one that is empty, it has a button that
    /// closes it.
    void post(const QString& id, Severity severity, const QString& text, const QList<Choice>& choices = {});
    void withdraw(const QString& id);
};

} // namespace shaderscope
