#pragma once

#include "ui/pages/record_page.h"

#include <QTimer>

namespace quadrille::ui {

/// Goes through a recorded game, on a table of its own where nobody can play.
class ReplayPage : public RecordPage {
    Q_OBJECT

public:
    ReplayPage(const GameModule& module, Record record);

protected:
    void refresh() override;
    void browseTo(std::size_t stepCount) override;
    void hideEvent(QHideEvent* event) override;
    /// Says what the move on show is.
    virtual void comment();
    std::size_t lastStep() const { return table().match().steps().size(); }

private:
    void goTo(std::size_t stepCount);
    void togglePlaying();
    void refreshControls();

    QPushButton* previous_;
    QPushButton* play_;
    QPushButton* next_;
    QTimer player_;
};

} // namespace quadrille::ui
