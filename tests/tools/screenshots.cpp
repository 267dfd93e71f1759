#include "app/desktop/games.h"
#include "app/desktop/presenters/analysis_navigator.h"
#include "core/arena/series.h"
#include "core/formats/record_text.h"
#include "core/morpion/solitaire/search.h"
#include "core/naval/missions.h"
#include "core/naval/solitaire/solver.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/analysis/engine_panel.h"
#include "ui/challenges/series_course.h"
#include "ui/morpion/solitaire/sheet_folder.h"
#include "ui/naval/solitaire/solitaire_board.h"
#include "ui/people/person_dialog.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

#include <iostream>

// Pictures every state of the real window, from seeded games between computer levels.

using namespace quadrille;

namespace {

Record gameBetween(const std::string& game, const std::string& standIn, const std::string& level,
                   std::uint64_t seed) {
    const GameKind& kind = **findGame(desktop::gameKinds(), game);
    Record record{*GameTree::start(kind), {PlayerInfo::human(), PlayerInfo::computer(level)}};
    const Contender first{kind.strategies.at(standIn)};
    const Contender second{kind.strategies.at(level)};
    Random random(seed);
    if (!playOut(record.tree, {&first, &second}, random))
        qFatal("A level broke the rules.");
    return record;
}

/// The first such game that the stand-in wins, and not too quickly.
Record longWin(const std::string& game, const std::string& standIn, const std::string& level,
               std::size_t steps) {
    for (std::uint64_t seed = 1;; ++seed)
        if (Record record = gameBetween(game, standIn, level, seed);
            record.tree.outcome() == Outcome::FirstWins && record.tree.ply() >= steps)
            return record;
}

class ScreenshotMaker {
public:
    ScreenshotMaker(const QString& folder, const QString& theme, const QString& language,
                    QSize size)
        : folder_(folder) {
        Settings settings = app_.model().preferences().settings();
        settings.theme = theme;
        settings.language = language;
        settings.animations = false;
        app_.model().seating().change(settings);
        app_.window().resize(size);
    }

    void pictureAll() {
        pictureGame(longWin("naval", "admiral", "tourist", 70));
        pictureGame(longWin("morpion", "perfect", "medium", 7));
        pictureGame(longWin("ultimate", "amateur", "apprentice", 54));
        pictureGame(longWin("pente", "expert", "expert", 60));
        pictureVariant("pente", "keryo", "club", 45);
        pictureVariant("pente", "g-pente", "club", 2);
        pictureVariant("pente", "swap2", "club", 3);
        pictureVariant("morpion", "five", "medium", 24);
        app_.getHelp("teach");
        picture("teach", app_.window());
        pictureStudy();
        pictureLevels();
        pictureNewPlayer();
        app_.showGame("naval");
        pictureDialog("settings");
        fillArchive();
        pictureDialog("statistics");
        pictureChallenges();
    }

private:
    void picture(const QString& name, QWidget& widget) {
        QTest::qWait(30);
        if (!widget.grab().save(folder_.filePath(name + ".png")))
            qFatal("%s cannot be written.", qPrintable(folder_.filePath(name + ".png")));
    }

    void pictureGame(Record record) {
        const QString id = QString::fromStdString(record.tree.kind().id);
        app_.showGame(record.tree.kind().id);
        picture(id + "-start", app_.window());
        app_.local().resumeCopyOf(record);
        picture(id + "-end", app_.window());
        app_.getHelp("review");
        std::ignore = app_.awaitReview();
        picture(id + "-review", app_.window());
        app_.press("leave");
        const std::size_t middle = record.tree.ply() / 3 * 2;
        while (record.tree.ply() > middle)
            record.tree.undo();
        app_.local().resumeCopyOf(record);
        picture(id, app_.window());
        app_.getHelp("overlay");
        app_.choose("hint");
        std::ignore = QTest::qWaitFor([this] { return !app_.page().coach().isThinking(); });
        picture(id + "-coach", app_.window());
        app_.getHelp("overlay");
    }

    void pictureVariant(const std::string& game, const std::string& rules, const std::string& level,
                        std::size_t steps) {
        app_.showGame(game);
        Record record{test::treeAfter(app_.table().kind(), "", {{rulesKey, rules}}), {}};
        while (record.tree.ply() < steps && !record.tree.isOver())
            std::ignore = record.tree.play(test::moveBy(record.tree, level, {record.tree.ply()}));
        app_.local().resumeCopyOf(record);
        picture(QString::fromStdString(rules), app_.window());
    }

    void pictureStudy() {
        std::string games;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Record record = gameBetween("pente", "regular", "club", seed);
            record.players.first = PlayerInfo::computer("regular");
            games += formatRecord(record);
        }
        app_.model().library().import({{{}, {}, QByteArray::fromStdString(games)}});
        app_.choose("library");
        QTest::qWait(1500);
        picture("library", app_.window());

        Record record = longWin("pente", "expert", "expert", 30);
        record.tree.annotate(record.tree.nodeAt(2)).comment = "The usual reply.";
        ui::AnalysisPage* page =
            app_.analysis().analyse(record, desktop::AnalysisNavigator::View::Analysis);
        page->goTo(record.tree.nodeAt(12));
        for (int move = 0; move < 3; ++move) {
            QTest::qWait(300);
            emit page->scene().moveChosen(
                app_.find<ui::EnginePanel>()->lines().back().moves.front());
        }
        QTest::qWait(1000);
        app_.find<QWidget>("engineLines")->setFocus(Qt::TabFocusReason);
        picture("analysis", app_.window());
        page->setFocus();
        page->goTo(record.tree.nodeAt(1));
        page->showView(desktop::AnalysisNavigator::View::Explorer);
        QTest::qWait(500);
        picture("explorer", app_.window());
    }

    void pictureChallenges() {
        const Learner learner{&app_.profiles(), app_.model().people().playing().id,
                              &app_.table().kind()};
        learner.edit([](Progress& progress) {
            progress.lessonsDone = {"follow-up", "apart", "open-water"};
            for (int index = 0; index < 6; ++index) {
                progress.award("mission " + QString::fromStdString(naval::missions().at(index).id),
                               3 - index % 4 % 3);
                progress.award(ui::idOfDay(QDate::currentDate().addDays(-1 - index * index / 3)),
                               3);
            }
        });
        for (const char* game : {"morpion", "pente", "naval"}) {
            app_.showGame(game);
            for (const QString tile : {"lesson1", "pack1", "endless"}) {
                app_.challenge(tile);
                QTest::qWait(200);
                picture(game + ('-' + tile), app_.window());
            }
            app_.choose("challenges");
            picture(game + QString("-challenges"), app_.window());
        }
        app_.showGame("morpion");
        const morpion::solitaire::Sheet blank(morpion::solitaire::Lines::Touching);
        morpion::solitaire::Moves moves = longestGame(blank, {.games = 4000}, 1);
        moves.resize(47);
        ui::SheetFolder({learner.profiles, learner.profile, &app_.table().kind()}, blank.lines())
            .put(ui::SheetFolder::Slot::Latest, {moves});
        app_.challenge("5T");
        picture("sheet", app_.window());
        app_.showGame("naval");
        app_.challenge("mission19");
        picture("mission", app_.window());
        app_.challenge("pack2");
        app_.press("item7");
        for (int step = 0; step < 12; ++step) {
            QTest::qWait(100);
            const auto& content = app_.find<ui::SolitaireBoard>()->content();
            const naval::solitaire::Area solution = solve(content.puzzle).front();
            for (const Cell cell :
                 content.advice ? content.advice->cells.cells() : std::vector<Cell>())
                for (int click = solution.contains(cell) ? 2 : 1; click > 0; --click)
                    app_.click(cell);
            app_.choose("hint");
        }
        picture("solitaire", app_.window());
    }

    void pictureLevels() {
        app_.tab().showPage(nullptr);
        app_.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("pupil"));
        app_.table().newGame();
        app_.choose("opponent");
        QWidget* list = QApplication::activePopupWidget();
        picture("levels", *list);
        list->close();
    }

    void pictureNewPlayer() {
        auto* dialog = new ui::PersonDialog(app_.profiles(), nullptr, &app_.window());
        dialog->findChild<QLineEdit*>()->setText("Ann");
        dialog->offerNamelessGames(12);
        dialog->open();
        picture("new-player", *dialog);
        dialog->reject();
    }

    void fillArchive() {
        const std::array standIns{"tourist", "sailor", "captain", "admiral"};
        const std::array levels{"sailor", "bosun", "rover"};
        for (int game = 0; game < 28; ++game) {
            Record record = gameBetween("naval", standIns.at(game / 7), levels.at(game / 10), game);
            record.started =
                QString("2026-03-%1T19:30:00Z").arg(game + 1, 2, 10, QChar('0')).toStdString();
            record.assisted = game == 9;
            if (!writeRecord(app_.folders().data + QString("/archive/%1.qgame").arg(game), record))
                qFatal("The archive cannot be written.");
        }
    }

    void pictureDialog(const QString& action) {
        QDialog* dialog = app_.openDialog(action);
        std::ignore = QTest::qWaitFor([this] { return !app_.model().history().isLoading(); });
        picture(action, *dialog);
        dialog->reject();
    }

    QDir folder_;
    test::WindowDriver app_;
};

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    if (words.size() != 6) {
        std::cerr << "Usage: screenshots FOLDER THEME LANGUAGE WIDTH HEIGHT\n";
        return 2;
    }
    QDir().mkpath(words[1]);
    ScreenshotMaker(words[1], words[2], words[3], {words[4].toInt(), words[5].toInt()})
        .pictureAll();
}
