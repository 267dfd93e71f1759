#include "ui/common/theme.h"

#include <QApplication>
#include <QFont>
#include <QPalette>

namespace quadrille::ui {
namespace {

bool animated = true;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.window);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.mutedInk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.border.darker(130));
    }
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = R"(
        QMenuBar { background: $window; border: none; padding: 2px 8px; }
        QMenuBar::item { padding: 4px 10px; border-radius: 5px; }
        QMenuBar::item:selected { background: $accentWash; color: $ink; }

        QTabWidget::pane { border: none; border-top: 1px solid $border; top: -1px; }
        QTabWidget::tab-bar { left: 14px; }
        QTabBar::tab { padding: 8px 16px; color: $mutedInk; font-weight: 600;
                       border-bottom: 3px solid transparent; }
        QTabBar::tab:hover { color: $ink; border-bottom-color: $border; }
        QTabBar::tab:selected { color: $accent; border-bottom-color: $accent; }
        QTabBar::tab:focus { background: $accentWash; }

        QPushButton { background: $card; border: 1px solid $border; border-radius: 8px;
                      padding: 7px 12px; outline: none; }
        QPushButton:hover, QPushButton:focus { border-color: $accent; }
        QPushButton:focus, QPushButton:pressed { background: $accentWash; }
        QPushButton:disabled { background: transparent; }
        QPushButton[primary="true"], QPushButton:default {
            background: $accent; border-color: $accent; color: $onAccent; }
        QPushButton[primary="true"] { font-weight: 600; }
        QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus,
        QPushButton:default:hover { background: $ink; border-color: $ink; }
        QPushButton[primary="true"]:disabled, QPushButton:default:disabled {
            background: $border; border-color: $border; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QDialogButtonBox QPushButton { min-width: 64px; }

        QLabel[muted="true"] { color: $mutedInk; }
        QTextBrowser { border: none; }

        #moveList { border: 1px solid $border; border-radius: 10px; padding: 4px; outline: none;
                    background: $card; }
        #moveList:focus { border-color: $accent; }
        #moveList::item { border-radius: 5px; padding-left: 4px; }
        #moveList::item:selected { background: $accentWash; color: $accent; }

        QScrollBar:vertical { width: 8px; background: transparent; }
        QScrollBar::handle:vertical { background: $border; border-radius: 4px; min-height: 24px; }
        QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
        QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: none; }

        #objection { color: $warning; font-weight: 600; padding-left: 14px; }
        #notice { background: $warningWash; border-bottom: 1px solid $warning; }
    )";
    // Longer names come first, since each may begin with a shorter one.
    for (const auto& [name, colour] : {std::pair{"$accentWash", colours.accentWash},
                                       {"$accent", colours.accent},
                                       {"$warningWash", colours.warningWash},
                                       {"$warning", colours.warning},
                                       {"$window", colours.window},
                                       {"$card", colours.card},
                                       {"$border", colours.border},
                                       {"$mutedInk", colours.mutedInk},
                                       {"$ink", colours.ink},
                                       {"$onAccent", colours.onAccent}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    static const Theme paper;
    return paper;
}

void applyTheme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme()));
    if (QFont font = QApplication::font(); font.pointSize() > 0 && font.pointSize() < 10) {
        font.setPointSize(10);
        QApplication::setFont(font);
    }
    qApp->setStyleSheet(styleSheetOf(theme()));
}

bool animationsEnabled() {
    return animated;
}

void setAnimationsEnabled(bool enabled) {
    animated = enabled;
}

} // namespace quadrille::ui
