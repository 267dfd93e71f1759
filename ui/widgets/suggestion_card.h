#pragma once

#include "core/base/text.h"

#include <QFrame>

#include <functional>
#include <optional>

class QLabel;
class QPushButton;

namespace quadrille::ui {

/// An offer in the side panel, which can be taken, turned down or ignored.
class SuggestionCard : public QFrame {
    Q_OBJECT

public:
    struct Offer {
        Text reason;
        Text action;
        std::function<void()> accept;
        std::function<void()> decline = {};
    };

    explicit SuggestionCard(QWidget* parent);

    /// Nothing withdraws it.
    void offer(std::optional<Offer> offer);
    /// An offer waits out of sight while there is no room for it.
    void setHasRoom(bool hasRoom);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Offer offer_;
    bool isOpen_ = false;
    bool hasRoom_ = true;
    QLabel* reason_;
    QPushButton* accept_;
    QPushButton* decline_;
};

} // namespace quadrille::ui
