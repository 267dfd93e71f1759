#include "app/train/lines/examples.h"
#include "app/train/lines/self_play.h"
#include "app/train/lines/tuning.h"
#include "core/pente/game.h"

#include <QTest>

#include <sstream>

using namespace quadrille;
using namespace quadrille::train;

class EngineTrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aLogRoundTripsAndACutLineIsRefused() {
        Random random(1);
        for (int game = 0; game < 5; ++game) {
            const std::string line =
                formatGame(playItself({}, *Player::parse("-", {}, 100), random));
            QCOMPARE(formatGame(*parseGame({}, line)), line);
            QVERIFY(!parseGame({}, line.substr(0, line.size() - 2)));
        }
        QVERIFY(!parseGame({}, "K10 K10 1-0"));
    }

    void aPositionLearnsFromWhatFollowedUnlessAnotherMoveWasPlayed() {
        const auto firstChance = [](std::string_view log) {
            return examplesOf(*parseGame({}, log)).front().header.winChance;
        };
        QVERIFY(firstChance("K10 L10:0 N10:0 0-1") > 0.7);
        QVERIFY(firstChance("K10 L10:0 N10:0 1-0") < 0.3);
        QCOMPARE(firstChance("K10 L10:0:L11 N10:0 1-0"), 0.5F);
    }

    void anExampleIsSeenByTheSideToMove() {
        const Example example =
            examplesOf(*parseGame({}, "K10 L10 A1 M10 N10 L11:0:J10 1-0")).front();
        QCOMPARE(example.header.buckets, (std::array<std::uint8_t, 2>{2, 3}));
        QCOMPARE(example.header.bestMove, 9 * 19 + 8);
        QCOMPARE(example.points[9 * 19 + 9], Example::Other);
        QCOMPARE(example.points[9 * 19 + 10], Example::Candidate);
        QCOMPARE(example.points[0], Example::Empty);
        std::ostringstream file;
        writeExample(example, file);
        QCOMPARE(file.str().size(), 12U + 19 * 19);
    }

    void aPlayerNamesItsFaults() {
        QCOMPARE(Player::parse("-,leafFours=7", {}, 1)->parameters.leafFours, 7);
        for (const auto& [text, word] : {std::pair{"-,leafFour=7", "leafFour"},
                                         {"-,leafFours=99", "0 to 12"},
                                         {"missing.bin", "missing.bin"}})
            QVERIFY2(Player::parse(text, {}, 1).error().english().find(word) != std::string::npos,
                     text);
    }

    void moreNodesWinASeries() {
        const Series series =
            seriesBetween(*Player::parse("-", {}, 600), *Player::parse("-,nodes=2", {}, 600),
                          *GameTree::start(pente::kind()), 10, 1);
        QVERIFY(playSeries(series, [](const Score&) { return true; })->wins >= 7);
    }
};

QTEST_GUILESS_MAIN(EngineTrainingTest)
#include "tst_engine_training.moc"
