#pragma once

#include "core/net/protocol/game_setup.h"
#include "core/storage/settings.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace quadrille::ui {

class ChoiceBox;

/// Asks what to play with a friend. It stays open if the offer fails, and says why.
class OfferDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Invite, Host, NextGame };

    struct Offer {
        net::GameSetup setup;
        QString name;
        quint16 port;
    };
    using Action = std::function<Status(const Offer&)>;

    /// House rules, sets and the length of the clocks come from the settings.
    OfferDialog(Purpose purpose, GameModules modules, Settings settings, const QString& name,
                int gameIndex, Action act, QWidget* parent);

    void accept() override;
    void showProblem(const Text& problem);

signals:
    void relaysRequested();
    /// The player has been invited, and has nothing to offer.
    void pasteRequested();

private:
    void addInvitationRows();
    void addHostRows();
    const GameKind& kind() const;
    const GameSettings& gameSettings() const { return settings_.games.at(kind().id); }
    void showGame();

    GameModules modules_;
    Settings settings_;
    Action act_;
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* game_;
    ChoiceBox* rules_;
    QCheckBox* clocks_;
    QSpinBox* port_;
    QLabel* error_;
    QPushButton* more_ = nullptr;
};

} // namespace quadrille::ui
