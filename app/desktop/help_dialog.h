#pragma once

#include "ui/common/game_module.h"

#include <QDialog>

namespace quadrille::desktop {

/// A page to read beside the game. It deletes itself when closed.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// `inUse` holds the options of the game on its table.
    static void showRules(const ui::GameModule& module, const OptionValues& inUse, QWidget* parent);
    static void showAbout(QWidget* parent);

private:
    HelpDialog(const QString& title, const QString& html, QSize size, QWidget* parent);
};

} // namespace quadrille::desktop
