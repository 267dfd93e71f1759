#pragma once

#include "core/base/text.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace quadrille::ui {

struct Notice {
    /// What was being tried. A notice replaces the last one of its topic, unless that is None.
    /// Imported alone is good news.
    enum class Topic : std::uint8_t {
        None,
        Autosave,
        Settings,
        Opening,
        Saving,
        Network,
        Imported
    };

    Topic topic;
    /// Empty to withdraw the topic's notice, since its cause has gone.
    std::optional<Text> text = {};
};

/// Says what went wrong, above the tabs, without stopping the game. The newest notice is on show,
/// and dismissing it uncovers the one before.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void add(const std::vector<Notice>& notices);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    std::vector<Notice> notices_;
    QLabel* text_;
    QPushButton* dismiss_;
};

} // namespace quadrille::ui
