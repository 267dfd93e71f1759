#pragma once

#include "core/base/text.h"

#include <QFrame>

#include <functional>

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

    void offer(Offer offer);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Offer offer_;
    QLabel* reason_;
    QPushButton* accept_;
    QPushButton* decline_;
};

} // namespace quadrille::ui
