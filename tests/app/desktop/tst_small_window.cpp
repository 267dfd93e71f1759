#include "app/desktop/games.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "tests/support/wire.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// No word is cut off in the smallest window, in either language.
class SmallWindowTest : public QObject {
    Q_OBJECT

    static void shrink(Desk& desk) {
        QFETCH_GLOBAL(QString, language);
        Settings settings = desk.suite().settingsInUse();
        settings.language = language;
        desk.suite().changeSettings(settings);
        desk.window().resize(desk.window().minimumSize());
    }

    static QString clippedIn(Desk& desk) {
        // A change of height reaches one more level of layouts each time.
        for (int level = 0; level < 4; ++level)
            QCoreApplication::processEvents();
        QStringList clipped;
        const auto check = [&](const QWidget* widget, const QString& text, QSize needed) {
            if (widget->isVisible() && !text.isEmpty() &&
                !widget->visibleRegion().boundingRect().contains(QRect({}, needed)))
                clipped << text;
        };
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            check(label, label->text(),
                  label->wordWrap() ? QSize(label->minimumSizeHint().width(),
                                            label->heightForWidth(label->width()))
                                    : label->sizeHint());
        for (const QPushButton* button : desk.window().findChildren<QPushButton*>())
            check(button, button->text(),
                  {button->fontMetrics().horizontalAdvance(button->text()) + 8,
                   button->sizeHint().height()});
        return clipped.join(" | ");
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("French") << "fr";
    }

    void everyGameFitsFromItsStartToItsReview() {
        Desk desk;
        shrink(desk);
        Random random(1);
        for (const GameKind* kind : desktop::gameKinds()) {
            desk.window().showGame(kind->id);
            QCOMPARE(clippedIn(desk), "");
            for (const QPushButton* shown : desk.page().findChildren<QPushButton*>())
                QVERIFY2(!shown->isVisible() || shown->width() >= shown->sizeHint().width(),
                         qPrintable(shown->text()));
            Record record{matchAfter(*kind, ""),
                          {Seat::human(), Seat::computer(kind->levels.front().id)}};
            record.assisted = true;
            while (record.match.steps().size() < 4)
                QVERIFY(record.match.play(
                    moveBy(record.match, kind->levels.front().id, {random.next()})));
            desk.table().resumeCopyOf(record);
            QCOMPARE(clippedIn(desk), "");
            desk.choose("earlier");
            QCOMPARE(clippedIn(desk), "");
            desk.choose("resign");
            QCOMPARE(clippedIn(desk), "");
            desk.choose("review");
            QVERIFY(desk.awaitReview());
            for (std::size_t step = 0; step <= record.match.steps().size(); ++step) {
                QCOMPARE(clippedIn(desk), "");
                desk.choose("earlier");
            }
        }
    }

    void theOpeningsAndStudiesOfPenteFit() {
        Desk desk("pente");
        shrink(desk);
        for (const char* moves : {"", "K10 L10 A1"}) {
            desk.table().resumeCopyOf(
                {matchAfter(desk.table().kind(), moves, {{rulesKey, "swap2-keryo"}}),
                 {Seat::human(), Seat::human()}});
            QCOMPARE(clippedIn(desk), "");
        }
        for (const char* activity : {"lessons", "puzzles", "teach"}) {
            desk.choose(activity);
            QCOMPARE(clippedIn(desk), "");
        }
    }

    void aNetworkTableFits() {
        Desk host("pente");
        Desk guest("pente");
        shrink(host);
        shrink(guest);
        const net::Endpoint endpoint{"127.0.0.1", freePort()};
        QVERIFY(host.suite().session().host(matchAfter(host.table().kind(), ""), endpoint, {}));
        QCOMPARE(clippedIn(host), "");
        guest.suite().session().join(endpoint, {});
        QVERIFY(host.table().play("K10"));
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "K10", 60'000);
        QCOMPARE(clippedIn(host) + clippedIn(guest), "");
        host.press("undo");
        QTRY_VERIFY_WITH_TIMEOUT(guest.find<QPushButton>("agree")->isVisible(), 60'000);
        QCOMPARE(clippedIn(host) + clippedIn(guest), "");
    }
};

QTEST_MAIN(SmallWindowTest)
#include "tst_small_window.moc"
