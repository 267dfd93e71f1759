#include "app/desktop/presenters/help_gate.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>

namespace quadrille::desktop {

void HelpGate::pass(Table& table, Help help, const std::function<void()>& proceed) {
    const auto giveHelp = [&table, help, proceed] {
        table.controller().noteHelp(help);
        proceed();
    };
    if (!wouldAsk(table, help)) {
        giveHelp();
        return;
    }
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, window_.window()->windowTitle(),
        standingOf(table.record()) == Standing::Rated
            ? tr("This is help. Your game will count as assisted, and will not be rated.")
            : tr("This is help. Your game will count as assisted."),
        QMessageBox::Cancel, window_.window());
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setCheckBox(new QCheckBox(tr("Do not ask again")));
    QPushButton* yes = question->addButton(tr("Get help"), QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, &table, [this, question, giveHelp] {
        if (question->checkBox()->isChecked())
            preferences_.edit([](Settings& settings) { settings.asksBeforeHelp = false; });
        giveHelp();
    });
    question->open();
}

} // namespace quadrille::desktop
