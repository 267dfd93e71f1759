#pragma once

#include "ui/pages/play_page.h"

#include <QStackedWidget>

namespace quadrille::desktop {

/// One game's tab. It shows the game, or for a while another page, such as a replay.
class GameTab : public QStackedWidget {
    Q_OBJECT

public:
    GameTab(const ui::GameModule& module, GameSession& session, ProgressStore& progressStore)
        : module_(module), session_(session), progressStore_(progressStore) {}

    const ui::GameModule& module() const { return module_; }
    GameSession& session() const { return session_; }
    /// Built when it is first wanted, so that a tab that is never opened costs nothing.
    ui::PlayPage& playPage();
    ui::Page& shownPage() { return otherPage_ ? *otherPage_ : playPage(); }

    /// Null if the page on show shows no record.
    ui::RecordPage* shownRecordPage() { return qobject_cast<ui::RecordPage*>(&shownPage()); }

    bool showsOtherPage() const { return otherPage_ != nullptr; }
    /// Takes the page over, and shows it until it is left. Null goes back to the game.
    void showPage(ui::Page* page);
    void replay(Record record);
    void begin(const ui::Activity& activity);
    bool canReview();
    /// Of the game on show, which may be a replay.
    void review();

signals:
    void playPageCreated();
    void pageChanged();
    /// The game has changed, or what its page offers. Comes once the page has followed the change.
    void gameChanged();
    /// The user has agreed to leave the network table.
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void playOnFrom(const Record& record);
    void inviteToActivities();

    const ui::GameModule& module_;
    GameSession& session_;
    ProgressStore& progressStore_;
    ui::PlayPage* playPage_ = nullptr;
    ui::Page* otherPage_ = nullptr;
    bool hasInvited_ = false;
};

} // namespace quadrille::desktop
