#pragma once

#include "ui/pages/record_page.h"

#include <QTimer>

namespace quadrille::ui {

/// Goes through a recorded game.
class ReplayPage : public RecordPage {
    Q_OBJECT

public:
    ReplayPage(const GameModule& module, Record record);

protected:
    void refresh() override;
    void browseTo(NodeId node) override;
    void hideEvent(QHideEvent* event) override;
    /// Says what the move on show is.
    virtual void refreshPrompt();

private:
    void goTo(NodeId node);
    void toggleAutoplay();
    void refreshControls();

    QPushButton* previous_;
    QPushButton* play_;
    QPushButton* next_;
    QTimer autoplay_;
};

} // namespace quadrille::ui
