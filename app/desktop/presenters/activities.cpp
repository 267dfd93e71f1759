#include "app/desktop/presenters/activities.h"

namespace quadrille::desktop {

namespace {

QString storedName(const ui::TabModule& tab, const ui::Activity& activity) {
    return QString::fromStdString(tab.firstKind().id) + ' ' + activity.id;
}

} // namespace

Activities::Activities(GameTabs& tabs, Tables& tables, Notebook& notebook, People& people,
                       HelpGate& gate)
    : tabs_(tabs), tables_(tables), notebook_(notebook), people_(people), gate_(gate) {
    connect(&tabs, &GameTabs::localPageCreated, this, [this](ui::LocalPlayPage& page) {
        const Table& table = page.table();
        connect(&table.controller(), &GameController::finished, this, [this, &table] {
            for (const PlayerInfo& player : table.record().playersInOrder())
                noteInvitations(table.kind(), player.profile);
        });
        invite(page);
    });
    connect(&people, &People::playingChanged, this, [this] {
        for (ui::LocalPlayPage* page : tabs_.localPages())
            invite(*page);
    });
}

void Activities::begin(const ui::TabModule& tab, const ui::Activity& activity) {
    const GameKind& kind = tab.firstKind();
    LocalTable& table = tables_.local(kind);
    const auto open = [&, this] {
        tabs_.setCurrentWidget(&tabs_.tabOf(kind));
        tabs_.current().showPage(
            activity.createPage({notebook_, people_.playing().id, table.tree()}));
    };
    if (activity.seesTheGame)
        gate_.pass(table, Help::Study, open);
    else
        open();
}

void Activities::invite(ui::LocalPlayPage& page) {
    const GameKind& kind = page.table().kind();
    const ui::TabModule& tab = tabs_.tabOf(kind).module();
    page.invite(std::nullopt);
    for (const ui::Activity& activity : tab.activities) {
        if (!activity.invitation || page.record().imported ||
            people_.playing().invitations.contains(storedName(tab, activity)))
            continue;
        const auto note = [this, &kind] { noteInvitations(kind, people_.playing().id); };
        page.invite({{*activity.invitation, activity.name,
                      [=, this, &tab, &activity] {
                          note();
                          begin(tab, activity);
                      },
                      note}});
    }
}

void Activities::noteInvitations(const GameKind& kind, const std::string& profile) {
    const ui::TabModule& tab = tabs_.tabOf(kind).module();
    for (const ui::Activity& activity : tab.activities)
        if (activity.invitation && notebook_.profiles().find(profile) != nullptr)
            notebook_.profiles().noteInvitation(profile, storedName(tab, activity));
}

} // namespace quadrille::desktop
