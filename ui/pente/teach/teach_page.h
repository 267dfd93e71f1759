#pragma once

#include "core/arena/score.h"
#include "core/base/random.h"
#include "core/game/game_tree.h"
#include "core/pente/pattern_table.h"
#include "core/people/notebook.h"
#include "core/play/background_task.h"
#include "ui/pente/teach/board_page.h"

class QProgressBar;

namespace quadrille::ui {

class PatternEditor;

/// The Magazine program with its workings on show, and a table of the player's own to try in it.
class TeachPage : public BoardPage {
    Q_OBJECT

public:
    /// The board starts with the game's position, or with the one before its last stone.
    TeachPage(const GameTree& game, Notebook& notebook);

    void importFrom(const QString& path);
    void exportTo(const QString& path);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void choose(Cell point) override;

private:
    void takeTable(const pente::PatternTable& table);
    void takeEdit();
    void showValues();

    void takeBack();
    void toggleMatch();
    void tellScore(const Score& score);
    void askForFile(bool toSave);
    void refuse(const Text& reason);

    Notebook& notebook_;
    /// The last one without a bad row.
    pente::PatternTable table_;
    Random random_{Random::freshSeed()};
    PatternEditor* editor_;
    QLabel* legend_;
    QProgressBar* progress_;
    QPushButton* match_;
    std::vector<std::pair<QPushButton*, Text>> buttons_;
    BackgroundTask matchTask_;
};

} // namespace quadrille::ui
