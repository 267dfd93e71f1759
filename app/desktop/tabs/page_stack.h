#pragma once

#include "ui/pages/record_page.h"

#include <QStackedWidget>

namespace quadrille::desktop {

/// Shows a home page, or for a while other pages, one over another.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    ui::Page& shownPage() { return showsOtherPage() ? *otherPages_.back() : homePage(); }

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
    /// The same in place of all other pages. Null goes back home.
    void showPage(ui::Page* page);

signals:
    void pageChanged();
    /// What the page on show offers has changed.
    void commandsChanged();
    void reviewRequested();
    void pictureRequested();

protected:
    /// It must have been added to the stack.
    virtual ui::Page& homePage() = 0;

private:
    /// Keeps that many of the other pages, and adds one if it is not null.
    void changePages(std::size_t kept, ui::Page* added);

    std::vector<ui::Page*> otherPages_;
};

} // namespace quadrille::desktop
