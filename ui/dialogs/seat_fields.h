#pragma once

#include "ui/pages/opponents.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLabel;

namespace quadrille::ui {

/// The rows of a form that choose one player: a person, or a computer and its
/// difficulty, or an engine.
class SeatFields : public QObject {
    Q_OBJECT

public:
    /// `index` is 0 for player 1.
    SeatFields(const GameModule& module, const GameSettings& settings, std::size_t index,
               Medals medals, QFormLayout& form);

    /// Under Match me, that is the last level to have been chosen.
    PlayerInfo player() const;
    bool isMatched() const;

    /// The level becomes its equivalent on that ladder.
    void offerLevels(const Ladder& ladder, bool withMatchMe);
    /// A seat whose engine has gone goes to the computer.
    void offerEngines(const std::vector<EngineProgram>& engines);
    void chooseLastEngine();
    /// The field that most people come for.
    QWidget* mainField() const;

signals:
    void changed();

private:
    bool isLevel() const;
    void showRowsThatApply();

    const GameModule& module_;
    Medals medals_;
    QFormLayout& form_;
    QComboBox* who_;
    QComboBox* difficulty_;
    QWidget* description_;
    /// Which person it is, is chosen on the page.
    PlayerInfo person_ = PlayerInfo::guest();
    std::string level_;
    /// The arguments that the list of levels was made from.
    std::pair<const Ladder*, bool> offered_{};
};

} // namespace quadrille::ui
