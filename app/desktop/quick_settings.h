#pragma once

#include "core/play/game_session.h"
#include "ui/pages/game_module.h"
#include "ui/widgets/choice_list.h"

#include <QObject>

namespace quadrille::desktop {

class AppModel;

/// The lists that change one game's players or rules from its page, without the settings dialog.
class QuickSettings : public QObject {
    Q_OBJECT

public:
    QuickSettings(AppModel& model, const ui::GameModule& module, QObject* parent)
        : QObject(parent), model_(model), module_(module) {}

    /// `index` is 0 for player 1. The list opens beside `anchor`.
    void choosePlayer(std::size_t index, QWidget* anchor);
    void chooseRules(QWidget* anchor);

signals:
    /// With the rule set to show there, if it is another.
    void dialogRequested(const QString& rules = {});

    /// Something has been chosen from a list.
    void finished();

private:
    GameSession& session() const;
    GameSettings settings() const;
    void apply(const GameSettings& changed);
    void open(std::vector<ui::ChoiceRow> rows, const QString& current, QWidget* anchor,
              const std::function<void(const QString&)>& take);
    std::vector<ui::ChoiceRow> peopleRows(const PlayerInfo& other) const;
    void takeRules(const std::string& id);
    void seat(std::size_t index, const QString& id);
    void askForName(std::size_t index, QWidget* parent);

    AppModel& model_;
    const ui::GameModule& module_;
};

} // namespace quadrille::desktop
