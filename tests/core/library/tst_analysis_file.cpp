#include "core/library/analysis_file.h"
#include "core/pente/game.h"
#include "tests/support/full_disk.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::library;
using namespace quadrille::test;

class AnalysisFileTest : public QObject {
    Q_OBJECT

    /// One window's hold on the analysis of the same game.
    struct Window {
        explicit Window(const QTemporaryDir& home) : folder(home.path()) {}

        bool comment(std::size_t ply, const std::string& text) {
            analysis.tree.annotate(analysis.tree.nodeAt(ply)).comment = text;
            return save();
        }
        bool save() {
            file.save(analysis);
            return folder.writes().flush();
        }
        QString reopened() {
            const QString text =
                QString::fromStdString(formatRecord(AnalysisFile(folder, game).opened()));
            return text.mid(text.indexOf("moves:") + 7)
                .chopped(5)
                .remove("comment: ")
                .replace('\n', ' ');
        }

        DataFolder folder;
        const Record game{treeAfter(pente::kind(), "K10 L9")};
        AnalysisFile file{folder, game};
        Record analysis = file.opened();
    };

private slots:
    void twoWindowsKeepEachOthersWork() {
        const QTemporaryDir home;
        Window first(home);
        Window second(home);
        QVERIFY(first.comment(1, "Ann"));
        const NodeId variation =
            *second.analysis.tree.addMove(second.analysis.tree.nodeAt(1), "A1");
        QVERIFY(second.comment(1, "B") && first.comment(2, "Late") && second.comment(1, "Bob"));
        QCOMPARE(first.reopened(), "K10 Ann ----- Bob L9 Late ( A1 )");

        second.analysis.tree.remove(variation);
        QVERIFY(second.comment(1, ""));
        QCOMPARE(first.reopened(), "K10 Ann L9 Late");
    }

    void notesWaitForRoomOnTheDisk() {
#ifdef Q_OS_UNIX
        const QTemporaryDir home;
        Window window(home);
        std::optional<FullDisk> full(std::in_place);
        const bool isSaved = window.comment(1, "Typed");
        window.file = {window.folder, window.game};
        window.analysis = window.file.opened();
        window.comment(2, "More");
        full.reset();
        QVERIFY(!isSaved && window.folder.writes().flush());
        QCOMPARE(window.reopened(), "K10 Typed L9 More");

        full.emplace();
        window.comment(1, "Unwanted");
        window.file.remove();
        full.reset();
        QCOMPARE(window.reopened(), "K10 L9");
#endif
    }

    void aTreeOfAnySizeIsReadBack() {
        const QTemporaryDir home;
        Window window(home);
        GameTree& tree = window.analysis.tree;
        const auto cells = Size{19, 19}.cells();
        for (const Cell second : cells)
            if (const auto node = tree.addMove(tree.nodeAt(1), tree.position().formatCell(second)))
                for (const Cell third : std::span(cells).first(170))
                    std::ignore = tree.addMove(*node, tree.position().formatCell(third));
        QVERIFY(tree.size() > 50'000 && window.save());
        const GameTree back = AnalysisFile(window.folder, window.game).opened().tree;
        QCOMPARE(back.size(), tree.size());
        const NodeId far = back.children(back.children(back.nodeAt(1)).at(200)).at(100);
        QCOMPARE(back.positionAt(far)->key()->hash, back.lineTo(far).position().key()->hash);
        QCOMPARE(back.lineTo(far).position().key()->hash,
                 treeAfter(pente::kind(), "K10 " + back.node(back.node(far).parent).move + ' ' +
                                              back.node(far).move)
                     .position()
                     .key()
                     ->hash);
    }
};

QTEST_GUILESS_MAIN(AnalysisFileTest)
#include "tst_analysis_file.moc"
