#pragma once

#include "ui/pages/game_module.h"

#include <QDialog>

namespace quadrille::ui {

/// A page to read beside the game. It deletes itself when closed.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// `inUse` holds the options of the game on its table.
    static void showRules(const GameModule& module, const OptionValues& inUse, QWidget* parent);
    static void showAbout(const GameModules& modules, QWidget* parent);

private:
    /// The HTML names each picture by its index.
    HelpDialog(const QString& title, const QString& html, QSize size,
               std::span<const Figure> pictures, QWidget* parent);
};

} // namespace quadrille::ui
