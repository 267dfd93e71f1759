#include "ui/widgets/suggestion_card.h"

#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QEvent>
#include <QGridLayout>

namespace quadrille::ui {

SuggestionCard::SuggestionCard(QWidget* parent)
    : QFrame(parent), reason_(plainLabel("suggestionReason", this)),
      accept_(pageButton("acceptSuggestion", this)),
      decline_(pageButton("declineSuggestion", this)) {
    setObjectName("suggestion");
    setStyleVariant(*this, StyleVariant::AccentCard);
    setStyleVariant(*accept_, StyleVariant::Primary);
    setStyleVariant(*decline_, StyleVariant::Quiet);
    decline_->setText("×");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(11, 8, 8, 8);
    layout->addWidget(reason_, 0, 0, 1, 2);
    layout->addWidget(accept_, 1, 0);
    layout->addWidget(decline_, 1, 1);
    layout->setColumnStretch(0, 1);
    for (const auto& [button, answer] :
         {std::pair{accept_, &Offer::accept}, {decline_, &Offer::decline}})
        connect(button, &QPushButton::clicked, this, [this, answer = answer] {
            offer(std::nullopt);
            if (const auto run = offer_.*answer)
                run();
        });
    hide();
}

void SuggestionCard::offer(std::optional<Offer> offer) {
    isOpen_ = offer.has_value();
    if (offer) {
        offer_ = std::move(*offer);
        refresh();
    }
    setHasRoom(hasRoom_);
}

void SuggestionCard::setHasRoom(bool hasRoom) {
    hasRoom_ = hasRoom;
    setVisible(isOpen_ && hasRoom_);
}

void SuggestionCard::refresh() {
    reason_->setText(translated(offer_.reason));
    accept_->setText(translated(offer_.action).remove('&'));
    decline_->setAccessibleName(tr("No, thank you"));
    decline_->setToolTip(decline_->accessibleName());
}

void SuggestionCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QFrame::changeEvent(event);
}

} // namespace quadrille::ui
