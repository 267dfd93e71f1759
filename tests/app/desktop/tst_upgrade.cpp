#include "core/library/analysis_file.h"
#include "core/library/analysis_list.h"
#include "core/morpion/game.h"
#include "core/morpion/puzzles.h"
#include "core/storage/files.h"
#include "core/training/mistake_deck.h"
#include "core/training/puzzle_progress.h"
#include "tests/support/library.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QTest>

#include <filesystem>

using namespace quadrille;
using namespace quadrille::test;

/// The folders that a released version left after some play.
class UpgradeTest : public QObject {
    Q_OBJECT

    static void install(const std::string& fixture, WindowDriver& app) {
        app.quit();
        using enum std::filesystem::copy_options;
        std::filesystem::copy(QUADRILLE_FIXTURES + fixture,
                              QFileInfo(app.folders().data).dir().filesystemPath(),
                              recursive | overwrite_existing);
    }

private slots:
    void theFoldersOfVersion01OpenWhole() {
        WindowDriver app;
        install("/folders-0.1", app);
        // The second round reads what this version has written over them.
        for (int round = 0; round < 2; ++round) {
            app.launch();
            QCOMPARE(app.label("noticeText"), "");
            QCOMPARE(app.model().preferences().settings().theme, "light");
            QCOMPARE(app.table().tree().options().at(rulesKey), "keryo");
            QCOMPARE(app.table().record().players.first,
                     PlayerInfo::human("Zoé", profileIdFor("Zoé")));
            for (const auto& [game, played, undone] :
                 {std::tuple{"pente", "K10 L8 A1 N10", " T19 N8"}, {"morpion", "A1", " C3"}}) {
                app.showGame(game);
                QCOMPARE(app.moves(), played);
                app.press("redo");
                QCOMPARE(app.moves(), QString(played) + undone);
                app.press("undo");
            }
            app.showGame("naval");
            QVERIFY(app.moves().endsWith("A8-B8 E5 A7 F6 A6"));
            QCOMPARE(
                app.model().store().habits.gamesSeen("naval", app.model().people().playing().id),
                1);
            QCOMPARE(
                app.profiles().progressOf(app.model().people().playing().id, "pente").lessonsDone,
                QStringList{"capture"});

            app.model().history().refresh();
            QTRY_VERIFY(!app.model().history().isLoading());
            QCOMPARE(app.model().history().contents().games.size(), 2U);
            QCOMPARE(app.model().history().contents().unreadable, QStringList());
            app.showGame("pente");
            app.quit();
        }
        QVERIFY(contentOf(app.folders().data + "/current/pente.qgame")
                    .startsWith("Quadrille record 3"));

        app.launch();
        app.opener().openFile(app.folders().data +
                              "/abandoned/2026-12-26-052027-morpion-c0d3b5e17516.qgame");
        QTRY_COMPARE(app.moves(), "B2");
    }

    void aNetworkGameThatTookOverATabIsFiledAndNotLost() {
        WindowDriver app("morpion");
        app.quit();
        QVERIFY(writeFile(
            app.folders().data + "/current/morpion.qgame",
            "Quadrille record 2\ngame: morpion\nid: abc\nsecond: remote Bob\nmoves:\nB2\nend\n"));
        app.launch();
        QVERIFY(!app.table().record().hasRemotePlayer());
        QVERIFY(app.model().store().folder.writes().flush());
        QVERIFY(contentOf(app.folders().data + "/abandoned/morpion-abc.qgame").contains("B2"));
    }

    // Its games of `five` have no column I, so every point from J on moves back a letter.
    void theFoldersOfVersion02OpenWhole() {
        WindowDriver app;
        install("/folders-0.2", app);
        for (int round = 0; round < 2; ++round) {
            app.launch();
            app.showGame("morpion");
            QCOMPARE(app.table().tree().setUp(), "first I8 O1, second J9, turn second");
            QCOMPARE(app.moves(), "K10 I15");
            QCOMPARE(app.table().tree().node(*app.table().tree().next()).move, "N14");

            Profiles& profiles = app.profiles();
            const Profile& zoe = app.model().people().playing();
            QCOMPARE(zoe.name, "Zoé");
            QVERIFY(profiles.findByName("Max"));
            const PuzzleProgress puzzles({&profiles, zoe.id, &morpion::kind()});
            QCOMPARE(puzzles.countSolved(morpion::puzzles().puzzles), 1);
            QCOMPARE(qRound(puzzles.rating().value), 448);
            QCOMPARE(MistakeDeck({&profiles, zoe.id, &morpion::kind()}).dueOn({2027, 1, 1}),
                     std::vector<std::string>{"five H8 I9 I8 J9 J8"});

            OpenLibrary games(app.folders().data);
            std::vector<Record> records;
            for (const library::Entry& entry :
                 games.search({"morpion"}, {library::Order::Column::Moves}))
                records.push_back(*games.library.readGame(entry.id));
            const auto analyses = library::listAnalyses(app.folders().data, {&morpion::kind()});
            QCOMPARE(analyses.size(), 3U);
            for (const library::ListedAnalysis& analysis : analyses)
                if (!analysis.header->tree.setUp().empty())
                    records.push_back(*readRecord(analysis.path, {&morpion::kind()}));
            QStringList opened;
            for (const Record& record : records) {
                const library::AnalysisFile file(app.model().store().folder, record);
                const QString text = QString::fromStdString(formatRecord(file.opened()));
                opened << text.mid(text.indexOf("moves:") + 7)
                              .chopped(5)
                              .remove(QRegularExpression(" @.*"))
                              .replace('\n', ' ');
                if (file.opened().isAnalysis())
                    file.save(file.opened());
            }
            QCOMPARE(
                opened,
                QStringList({"H8 I9 I8 J9 J8 K9 K8 L9 L8 ( M9 comment: Mine mark: triangle O15 )",
                             "H8 I9 comment: Usual O15 ( J7 ) ( L3 comment: Theirs mark: triangle "
                             "I1 ) second resigns",
                             "H8 I9 J7 first resigns",
                             "K10 I15 ( N5 comment: Set up mark: triangle I8 ) undone: N14"}));
            QCOMPARE(games.movesAfter("K10"), "L9 1 0-1");
            QCOMPARE(games.notices + app.label("noticeText"), "");
            app.quit();
        }
        QCOMPARE(QDir(app.folders().data + "/analyses").entryList(QDir::Files).size(), 3);
    }
};

QTEST_MAIN(UpgradeTest)
#include "tst_upgrade.moc"
