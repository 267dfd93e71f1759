#include "core/base/strings.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/naval/sea_board.h"
#include "ui/widgets/news_strip.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// What the page makes of a hit, a sinking, a capture and a salvo.
class NewsTest : public QObject {
    Q_OBJECT

    static void open(WindowDriver& app, const std::string& moves, const OptionValues& options = {},
                     bool isAgainstFriend = false) {
        const GameKind& kind = app.table().kind();
        app.local().resume({treeAfter(kind, moves, options),
                            {PlayerInfo::human("Ann"),
                             isAgainstFriend ? PlayerInfo::human("Bob")
                                             : PlayerInfo::computer(kind.defaultLevel)}});
    }

    static std::string battle(const char* shots) {
        return join({topFleet, otherFleet, shots}, " ");
    }

    /// Each piece with "+" before good news and "-" before bad.
    static QString newsOf(WindowDriver& app) {
        QStringList all;
        for (const ui::News& news : app.find<ui::NewsStrip>()->news())
            all << (news.isGood ? '+' : '-') + news.words;
        return all.join(' ');
    }

private slots:
    void goodNewsOutlastsTheReplyAndBadNewsJoinsIt() {
        WindowDriver app("naval");
        open(app, battle("J1 B7"));
        QCOMPARE(newsOf(app), "+Hit on J1!");
        open(app, battle("J1 I1 J2 I2"));
        QCOMPARE(newsOf(app), "+Submarine sunk! -Your submarine is sunk");
        open(app, battle("J1 I1 A1 B7"));
        QCOMPARE(newsOf(app), "");
    }

    void aCaptureIsNewsAndTheFirstOneIsExplained() {
        WindowDriver app("pente");
        open(app, "K10 J10 L10 A1 A3 M10", {{rulesKey, "casual"}});
        QCOMPARE(newsOf(app), "-You lose 1 pair");
        QVERIFY(app.label("detail").startsWith("A pair closed in"));
        open(app, "K10 J10 L10 A1 A3 M10", {{rulesKey, "casual"}}, true);
        QCOMPARE(newsOf(app), "+Bob · 1 pair captured!");
    }

    void betweenFriendsTheChartToFireAtStandsOut() {
        WindowDriver app("naval");
        open(app, battle("A1"), {}, true);
        const ui::SeaBoard::Content& target = app.find<ui::SeaBoard>("leftSea")->content();
        QVERIFY(target.emphasis == ui::SeaBoard::Emphasis::Target &&
                target.invitation.contains("Bob, fire here"));
        QVERIFY(app.find<ui::SeaBoard>("rightSea")->content().emphasis ==
                ui::SeaBoard::Emphasis::Waiting);
    }

    void aSalvoIsNamedCellByCellAndOutlivesARestart() {
        WindowDriver app("naval");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::human("Bob"));
        open(app, battle(""), {{"salvo", "yes"}}, true);
        app.type("j1\na1\nj2\na1\nj6\n");
        app.restart();
        QCOMPARE(app.label("detail"), "3 more cells, and the salvo is fired.");
        app.type("b1\nb2\nb3\n");
        QCOMPARE(app.table().tree().moves().back(), "J1+J2+J6+B1+B2+B3");
        QCOMPARE(newsOf(app), "+Ann · Submarine sunk!");
        QCOMPARE(app.label("detail"), "Click 5 cells for your salvo.");
    }
};

QTEST_MAIN(NewsTest)
#include "tst_news.moc"
