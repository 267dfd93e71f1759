#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ImportExportTest : public QObject {
    Q_OBJECT

    static void paste(WindowDriver& app, const QString& text) {
        QApplication::clipboard()->setText(text);
        app.choose("paste");
    }

private slots:
    void aPastedListOpensOnItsTabAndIsCopiedAsPgn() {
        WindowDriver app;
        paste(app, "1.k10 l9 2.n10 1/2-1/2");
        QCOMPARE(app.moves(), "K10 L9 N10");
        QCOMPARE(app.label("detail"), "By agreement. Player 1 – Player 2");
        app.choose("copy");
        QVERIFY(QApplication::clipboard()->text().endsWith("\r\n\r\n1. K10 L9 2. N10 1/2-1/2\r\n"));
    }

    void aDroppedFileOpens() {
        WindowDriver app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QUADRILLE_FIXTURES "/pente-format-1.qgame")});
        const QPoint place(50, 50);
        // Qt 6.4 has no other constructor.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent entry(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QVERIFY(QCoreApplication::sendEvent(&app.window(), &entry) &&
                QCoreApplication::sendEvent(&app.window(), &drop));
        QCOMPARE(app.moves(), "K10 L10 K11 M10 N10");
    }

    void someoneElsesGameShowsItsPlayersAndNoRematch() {
        WindowDriver app;
        paste(app, "[White \"<b>Ann\"] [Black \"Bob\"] [WhiteElo \"1810\"] [Date \"2019.03.12\"] "
                   "K10 L9 1-0");
        QCOMPARE(app.label("headline"), "<b>Ann wins");
        QCOMPARE(app.label("detail"), "By resignation. <b>Ann (1810) – Bob · 12 Mar 2019");
        QCOMPARE(app.find<ui::PromptBar>()->prompt().tone, ui::PromptBar::Tone::Banner);
        QCOMPARE(app.find<QPushButton>("promptAction")->text(), "New game");
        QVERIFY(!app.find<QWidget>("card1")->accessibleDescription().contains("Score"));
    }

    void aFaultyGameOpensUpToItsFaultIfWanted() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("k10\n");
        paste(app, "K10 L9\nN10 L9 A1");
        auto* question = app.window().findChild<QMessageBox*>();
        QVERIFY(question->text().startsWith("Line 2: Move 4, L9: There is already a stone"));
        QCOMPARE(app.moves(), "K10");
        app.press("openPart");
        QCOMPARE(app.moves(), "K10 L9 N10");
    }

    void pastedMovesBelongToTheTabInView() {
        WindowDriver app("morpion");
        paste(app, "K10 L9");
        QCOMPARE(app.table().kind().id, "morpion");
        QCOMPARE(app.moves(), "K10 L9");
        app.choose("copy");
        QCOMPARE(QApplication::clipboard()->text(), "k10l9");
    }

    void aFileInAnUnknownCharsetIsShownBeforeItOpens() {
        WindowDriver app("pente");
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a"), "[White \"\xDF\xED\"]\nK10 L9"));
        app.opener().openFile(folder.filePath("a"));
        auto* dialog = app.window().findChild<QDialog*>();
        auto* charsets = dialog->findChild<QComboBox*>();
        QCOMPARE(charsets->currentData(), "Windows-1252");
        QCOMPARE(dialog->findChild<QPlainTextEdit*>()->toPlainText(), "[White \"ßí\"]");
        charsets->setCurrentIndex(charsets->findData("Windows-1251"));
        QCOMPARE(dialog->findChild<QPlainTextEdit*>()->toPlainText(), "[White \"Ян\"]");
        dialog->accept();
        QCOMPARE(app.table().record().players.first.name, "Ян");
    }

    void anImportAsksForTheCharsetOnce() {
        WindowDriver app("pente");
        const QTemporaryDir folder;
        QStringList paths;
        for (const char* name : {"C\x9Cur", "Zoé", "No\xEBl"}) {
            paths << folder.filePath(QString::number(paths.size()));
            QVERIFY(writeFile(paths.back(), QByteArray("[White \"") + name + "\"]\nK10 L9"));
        }
        app.opener().importFiles(paths);
        QTRY_VERIFY(app.window().findChild<QDialog*>() != nullptr);
        app.window().findChild<QDialog*>()->accept();
        const QAbstractItemModel* games = app.find<QTableView>("libraryGames")->model();
        QTRY_COMPARE(games->rowCount(), 3);
        QStringList names;
        for (int row = 0; row < 3; ++row)
            names << games->index(row, 1).data().toString();
        names.sort();
        QCOMPARE(names.join(' '), "Cœur Noël Zoé");
    }

    void aCopyLeavesOutTheMovesThatWereTakenBackAndSaysSo() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("k10\nl9\n");
        app.choose("undo");
        app.choose("copy");
        QVERIFY(QApplication::clipboard()->text().endsWith("1. K10 ?\r\n"));
        QVERIFY(app.label("noticeText").startsWith("The moves that were taken back"));
    }

    void aNoticeGoesWhenTheSameThingSucceeds() {
        WindowDriver app;
        paste(app, "Hello");
        paste(app, "Hello again");
        QVERIFY(app.label("noticeText").contains("No game was found"));
        paste(app, "(;GM[101];B[K10]TR[K10])");
        QCOMPARE(app.label("noticeText"), "");
        app.choose("copy");
        QVERIFY(app.label("noticeText").startsWith("PGN cannot hold the marks"));
        paste(app, "K10");
        app.choose("copy");
        QCOMPARE(app.label("noticeText"), "");
    }

    void aLargeFileIsReadInTheBackgroundAndCanBeCancelled() {
        WindowDriver app("pente");
        const QString wordy = QString("Hello there\n").repeated(5000) + "K10 A1\n";
        paste(app, wordy);
        QVERIFY(app.opener().isReading());
        app.window().findChild<QProgressDialog*>()->findChild<QPushButton*>()->click();
        QVERIFY(!app.opener().isReading());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(app.window().findChild<QDialog*>() == nullptr);

        paste(app, wordy);
        QTRY_COMPARE_WITH_TIMEOUT(app.moves(), "K10 A1", 60'000);
    }

    void aPictureShowsTheBoardAtItsOwnSize() {
        WindowDriver app;
        paste(app, "K10 A1");
        const QImage picture = app.page().scene().picture();
        QCOMPARE(picture.size(), QSize(1000, 1000));
        QVERIFY(picture.pixelColor(500, 500).lightness() > 220 &&
                picture.pixelColor(78, 935).lightness() < 110);
    }
};

QTEST_MAIN(ImportExportTest)
#include "tst_import_export.moc"
