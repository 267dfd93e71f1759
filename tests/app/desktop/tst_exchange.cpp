#include "tests/support/desk.h"
#include "tests/support/games.h"

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ExchangeTest : public QObject {
    Q_OBJECT

    static void paste(Desk& desk, const QString& text) {
        QApplication::clipboard()->setText(text);
        desk.choose("paste");
    }

private slots:
    void aPastedListOpensOnItsTabAndIsCopiedAsPgn() {
        Desk desk;
        paste(desk, "1.k10 l9 2.n10 1/2-1/2");
        QCOMPARE(desk.moves(), "K10 L9 N10");
        QCOMPARE(desk.label("detail"), "By agreement.");
        desk.choose("copy");
        QVERIFY(QApplication::clipboard()->text().endsWith("\r\n\r\n1. K10 L9 2. N10 1/2-1/2\r\n"));
    }

    void aDroppedFileOpens() {
        Desk desk;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QUADRILLE_FIXTURES "/pente-format-1.qgame")});
        const QPoint place(50, 50);
        // Qt 6.4 has no other constructor.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent entry(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QVERIFY(QCoreApplication::sendEvent(&desk.window(), &entry) &&
                QCoreApplication::sendEvent(&desk.window(), &drop));
        QCOMPARE(desk.moves(), "K10 L10 K11 M10 N10");
    }

    void severalGamesAreListed() {
        Desk desk;
        paste(desk, "[White \"Ann\"] K10 L9\n[White \"<b>Bob\"] K10 J9");
        auto* chooser = desk.window().findChild<QDialog*>();
        QTest::keyClicks(chooser->findChild<QLineEdit*>(), "bob");
        chooser->accept();
        QCOMPARE(desk.moves(), "K10 J9");
        QCOMPARE(desk.label("headline"), "<b>Bob to play");
    }

    void aFaultyGameOpensUpToItsFaultIfWanted() {
        Desk desk("pente");
        desk.seat(Seat::human(), Seat::human());
        desk.type("k10\n");
        paste(desk, "K10 L9\nN10 L9 A1");
        auto* question = desk.window().findChild<QMessageBox*>();
        QVERIFY(question->text().startsWith("Line 2: Move 4, L9: There is already a stone"));
        QCOMPARE(desk.moves(), "K10");
        desk.press("openPart");
        QCOMPARE(desk.moves(), "K10 L9 N10");
    }

    void aPictureShowsTheBoardAtItsOwnSize() {
        Desk desk;
        paste(desk, "K10 A1");
        const QImage picture = desk.page().scene().picture();
        QCOMPARE(picture.size(), QSize(1000, 1000));
        QVERIFY(picture.pixelColor(500, 500).lightness() > 220 &&
                picture.pixelColor(78, 935).lightness() < 110);
    }
};

QTEST_MAIN(ExchangeTest)
#include "tst_exchange.moc"
