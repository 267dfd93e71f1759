#pragma once

#include "ui/pages/play_page.h"

#include <QStackedWidget>

namespace quadrille::desktop {

/// One game's tab. It shows the game, or for a while other pages, one over another.
class GameTab : public QStackedWidget {
    Q_OBJECT

public:
    GameTab(const ui::GameModule& module, GameSession& session, ProgressStore& progressStore)
        : module_(module), session_(session), progressStore_(progressStore) {}

    const ui::GameModule& module() const { return module_; }
    GameSession& session() const { return session_; }
    /// Built when it is first wanted, so that a tab that is never opened costs nothing.
    ui::PlayPage& playPage();
    ui::Page& shownPage() { return showsOtherPage() ? *otherPages_.back() : playPage(); }

    /// Null if the page on show shows no record.
    ui::RecordPage* shownRecordPage() { return qobject_cast<ui::RecordPage*>(&shownPage()); }

    bool showsOtherPage() const { return !otherPages_.empty(); }
    /// Takes the page over, and shows it until it is left, which leads back to the one on show.
    void pushPage(ui::Page* page);
    void popPage();
    /// Leaves the pages above that one.
    void returnTo(ui::Page& page);
    /// From the lowest to the one on show.
    const std::vector<ui::Page*>& otherPages() const { return otherPages_; }
    /// The same in place of all other pages. Null goes back to the game.
    void showPage(ui::Page* page);
    void begin(const ui::Activity& activity);

signals:
    void playPageCreated();
    void pageChanged();
    /// The game has changed, or what its page offers. Comes once the page has followed the change.
    void gameChanged();
    void reviewRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Keeps that many of the other pages, and adds one if it is not null.
    void changePages(std::size_t kept, ui::Page* added);
    void inviteToActivities();

    const ui::GameModule& module_;
    GameSession& session_;
    ProgressStore& progressStore_;
    ui::PlayPage* playPage_ = nullptr;
    std::vector<ui::Page*> otherPages_;
    bool hasInvited_ = false;
};

} // namespace quadrille::desktop
