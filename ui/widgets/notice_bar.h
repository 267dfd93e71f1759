#pragma once

#include "ui/widgets/notices.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace quadrille::ui {

/// Says what went wrong, above the tabs, without stopping the game. The newest notice is on show,
/// and dismissing it uncovers the one before.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(Notices& notices, QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const Notices& notices_;
    QLabel* text_;
    QPushButton* dismiss_;
};

} // namespace quadrille::ui
