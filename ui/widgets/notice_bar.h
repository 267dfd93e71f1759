#pragma once

#include "core/base/text.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace quadrille::ui {

/// Says what went wrong with a file, above the tabs, without stopping the game. The newest
/// notice is on show, and dismissing it uncovers the one before.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void add(const std::vector<Text>& notices);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    std::vector<Text> notices_;
    QLabel* text_;
    QPushButton* dismiss_;
};

} // namespace quadrille::ui
