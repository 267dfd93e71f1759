#pragma once

#include "ui/common/game_page.h"

#include <QStackedWidget>

namespace quadrille::desktop {

/// One game's tab. It shows the game, or for a while a visitor such as a replay.
class GameTab : public QStackedWidget {
    Q_OBJECT

public:
    GameTab(const ui::GameModule& module, GameTable& table, Notebook& notebook)
        : module_(module), table_(table), notebook_(notebook) {}

    const ui::GameModule& module() const { return module_; }
    GameTable& table() const { return table_; }
    /// Built when it is first wanted, so that a tab that is never opened costs nothing.
    ui::GamePage& gamePage();
    ui::Page& shownPage() { return visitor_ ? *visitor_ : gamePage(); }

    /// Null if the page on show has no table.
    ui::TablePage* shownTable() { return qobject_cast<ui::TablePage*>(&shownPage()); }

    bool hasVisitor() const { return visitor_ != nullptr; }
    /// Takes the page over, and shows it until it is left. Null goes back to the game.
    void visit(ui::Page* page);
    void replay(Record record);
    void begin(const ui::Activity& activity);
    bool canReview();
    /// Of the game on show, which may be a replay.
    void review();

signals:
    void pageChanged();
    void settingsWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void playOnFrom(const Record& record);
    void inviteNewcomer();

    const ui::GameModule& module_;
    GameTable& table_;
    Notebook& notebook_;
    ui::GamePage* gamePage_ = nullptr;
    ui::Page* visitor_ = nullptr;
};

} // namespace quadrille::desktop
