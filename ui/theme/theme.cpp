#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QPixmapCache>
#include <QScreen>

#include <optional>

namespace quadrille::ui {
namespace {

bool animated = true;
std::optional<Theme::Kind> applied;

const PerTheme<Theme>& themes() {
    static const PerTheme<Theme> all{{{.kind = Theme::Kind::Light,
                                       .window = 0xf3efe6,
                                       .card = 0xfffdf8,
                                       .border = 0xdcd4c3,
                                       .fieldBorder = 0x978e7a,
                                       .ink = 0x1f2d3a,
                                       .mutedInk = 0x59656f,
                                       .disabledInk = 0xa9a396,
                                       .accent = 0x1d5a96,
                                       .accentWash = 0xe3edf7,
                                       .onAccent = 0xffffff,
                                       .warning = 0xa8321f,
                                       .warningWash = 0xfbe9e2,
                                       .gold = 0xc98a00},
                                      {.kind = Theme::Kind::Dark,
                                       .window = 0x151b22,
                                       .card = 0x1f2831,
                                       .border = 0x35414e,
                                       .fieldBorder = 0x687889,
                                       .ink = 0xe7edf2,
                                       .mutedInk = 0xa0adba,
                                       .disabledInk = 0x5c6875,
                                       .accent = 0x7db9f2,
                                       .accentWash = 0x24394e,
                                       .onAccent = 0x0c1b2a,
                                       .warning = 0xff9a85,
                                       .warningWash = 0x3d2422,
                                       .gold = 0xf2c14e},
                                      {.kind = Theme::Kind::HighContrast,
                                       .window = Qt::black,
                                       .card = Qt::black,
                                       .border = 0xffffff,
                                       .fieldBorder = 0xffffff,
                                       .ink = 0xffffff,
                                       .mutedInk = 0xffffff,
                                       .disabledInk = 0x8c8c8c,
                                       .accent = 0xffe600,
                                       .accentWash = 0x2a2600,
                                       .onAccent = Qt::black,
                                       .warning = 0xff9e9e,
                                       .warningWash = 0x2b0000,
                                       .gold = 0xffe600}}};
    return all;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.window);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.mutedInk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.disabledInk);
    }
    return palette;
}

/// Words stay legible on a very fine screen that nobody has told the system to scale.
void enlargeSmallFont() {
    const double fineness = QApplication::primaryScreen()->size().height() / 1440.0;
    const double least = 10 * std::clamp(fineness, 1.0, 1.5);
    if (QFont font = QApplication::font(); font.pointSizeF() > 0 && font.pointSizeF() < least) {
        font.setPointSizeF(least);
        QApplication::setFont(font);
    }
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = R"(
        QMenuBar { background: $window; border: none; padding: 2px 8px; }
        QMenuBar::item { padding: 4px 10px; border-radius: 5px; }
        QMenuBar::item:selected { background: $accentWash; color: $ink; }
        QMenu { background: $card; border: 1px solid $fieldBorder; padding: 4px; }
        QMenu::item { padding: 6px 20px 6px 12px; border-radius: 5px; }
        QMenu::item:selected { background: $accent; color: $onAccent; }
        QMenu::item:disabled { background: transparent; color: $disabledInk; }
        QMenu::separator { height: 1px; background: $border; margin: 4px 8px; }
        QToolTip { background: $card; color: $ink; border: 1px solid $fieldBorder; padding: 4px; }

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
        QPushButton:disabled { background: transparent; color: $disabledInk; }
        QPushButton[quiet="true"] { background: transparent; border-color: transparent; }
        QPushButton[quiet="true"]:hover, QPushButton[quiet="true"]:focus { border-color: $accent; }
        QPushButton[primary="true"], QPushButton:default {
            background: $accent; border-color: $accent; color: $onAccent; }
        QPushButton[primary="true"] { font-weight: 600; }
        QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus,
        QPushButton:default:hover { background: $ink; border-color: $ink; }
        QPushButton[primary="true"]:disabled, QPushButton:default:disabled {
            background: transparent; border-color: $border; color: $disabledInk; }
        QPushButton#promptAction:focus, QPushButton#otherAction:focus {
            background: $ink; color: $card; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QDialogButtonBox QPushButton { min-width: 64px; }

        QLabel[muted="true"] { color: $mutedInk; }
        QTextBrowser { border: none; }

        *[card="true"] { border: 1px solid $border; border-radius: 10px; background: $card; }
        QTableView[card="true"] { padding: 4px; outline: none; }
        QTableView[card="true"]:focus { border-color: $accent; }
        QTableView[card="true"]::item { border: none; padding: 0 4px; }
        QTableView[card="true"]::item:selected { background: $accentWash; color: $accent; }
        QTableView[card="true"] QHeaderView { background: $card; }
        QTableView[card="true"] QHeaderView::section { background: $card; color: $mutedInk;
            border: none; border-bottom: 1px solid $border; padding: 4px 7px; }
        #moveList::item { border-radius: 5px; padding-right: 0; }
        QProgressBar { background: $border; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: $accent; border-radius: 3px; }
        #suggestion { background: $accentWash; border: 1px solid $accent; border-radius: 10px; }

        QScrollBar:vertical { width: 8px; background: transparent; }
        QScrollBar::handle:vertical { background: $fieldBorder; border-radius: 4px; min-height: 24px; }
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
                                       {"$fieldBorder", colours.fieldBorder},
                                       {"$disabledInk", colours.disabledInk},
                                       {"$mutedInk", colours.mutedInk},
                                       {"$ink", colours.ink},
                                       {"$onAccent", colours.onAccent}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return themes().at(static_cast<std::size_t>(applied.value_or(Theme::Kind::Light)));
}

void applyTheme(Theme::Kind kind) {
    if (applied == kind)
        return;
    if (!std::exchange(applied, kind)) {
        QApplication::setStyle(new FlatStyle);
        enlargeSmallFont();
    }
    QPixmapCache::clear();
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

bool animationsEnabled() {
    return animated;
}

void setAnimationsEnabled(bool enabled) {
    animated = enabled;
}

} // namespace quadrille::ui
