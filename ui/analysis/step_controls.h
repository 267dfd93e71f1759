#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace quadrille::ui {

/// The buttons that go through a game, by hand or by themselves.
class StepControls : public QWidget {
    Q_OBJECT

public:
    explicit StepControls(QWidget* parent);

    /// Autoplay stops at the end.
    void setPlace(bool isAtStart, bool isAtEnd);
    void stopAutoplay();

signals:
    void stepRequested(int plies);

protected:
    void hideEvent(QHideEvent* /*event*/) override { stopAutoplay(); }

private:
    QPushButton* addButton(const QString& name, int plies);
    void toggleAutoplay();
    void nameButtons();

    QPushButton* first_;
    QPushButton* previous_;
    QPushButton* play_;
    QPushButton* next_;
    QPushButton* last_;
    QTimer autoplay_;
    bool isAtEnd_ = false;
};

} // namespace quadrille::ui
