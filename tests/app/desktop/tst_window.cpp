#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

using namespace quadrille;
using namespace quadrille::test;

class WindowTest : public QObject {
    Q_OBJECT

    static void select(QWidget* form, const QString& name, const QString& id) {
        auto* box = form->findChild<QComboBox*>(name);
        QVERIFY(box->findData(id) >= 0);
        box->setCurrentIndex(box->findData(id));
    }
    static QPushButton* button(QDialog* dialog, QDialogButtonBox::StandardButton which) {
        return dialog->findChild<QDialogButtonBox*>()->button(which);
    }
    static void speak(WindowDriver& app, const QString& language) {
        QDialog* dialog = app.openSettings();
        select(dialog, "language", language);
        button(dialog, QDialogButtonBox::Ok)->click();
        QCoreApplication::processEvents();
    }
    static void pickFile(WindowDriver& app, const QString& action, const QString& path) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.choose(action);
        auto* dialog = app.window().findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void theDefaultsAreGentleAndTheHumanStarts() {
        WindowDriver app;
        for (const auto& [game, level] :
             {std::pair{"naval", "tourist"}, {"morpion", "medium"}, {"pente", "novice"}}) {
            app.choose(game);
            QCOMPARE(app.table().record().players[Seat::Second], PlayerInfo::computer(level));
            QVERIFY(app.table().isHumanToMove());
            QVERIFY(qobject_cast<ui::BoardWidget*>(app.window().focusWidget()));
        }
    }

    void everyTabResumes() {
        WindowDriver app;
        QMap<QString, QString> played;
        for (const char* game : {"naval", "morpion", "pente"}) {
            app.choose(game);
            app.key(Qt::Key_Return);
            QVERIFY(app.waitForComputer());
            QCOMPARE(app.table().tree().ply(), 2U);
            played[game] = app.moves();
        }
        app.restart();
        QCOMPARE(app.table().kind().id, "pente");
        for (const QString& game : played.keys()) {
            app.choose(game);
            QCOMPARE(app.moves(), played[game]);
        }
    }

    void settingsApplyAndAreRememberedUnlessCancelled() {
        WindowDriver app("pente");
        app.key(Qt::Key_Return);
        QVERIFY(app.waitForComputer());
        const QString before = app.moves();
        for (const auto answer : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QDialog* dialog = app.openSettings();
            auto* form = dialog->findChild<QWidget*>("pente");
            select(form, "difficulty2", "magazine");
            select(form, "rules", "casual");
            button(dialog, answer)->click();
            QCOMPARE(app.table().record().players[Seat::Second].name,
                     answer == QDialogButtonBox::Ok ? "magazine" : "novice");
            QCOMPARE(app.table().tree().options().at(rulesKey), "pente");
            QCOMPARE(app.moves(), before);
        }
        app.restart();
        app.press("newGame");
        QCOMPARE(app.table().record().players,
                 (PerSeat<PlayerInfo>{app.model().people().playing().player(),
                                      PlayerInfo::computer("magazine")}));
        QCOMPARE(app.table().tree().options().at(rulesKey), "casual");
    }

    void theMastersThinkingTimeIsASetting() {
        WindowDriver app("pente");
        QDialog* dialog = app.openSettings();
        auto* time = dialog->findChild<QWidget*>("pente")->findChild<QDoubleSpinBox*>();
        QCOMPARE(time->value(), 1.0);
        QVERIFY(!time->isVisible());
        select(dialog->findChild<QWidget*>("pente"), "difficulty2", "master");
        QVERIFY(time->isVisible());
        time->setValue(2.5);
        button(dialog, QDialogButtonBox::Ok)->click();
        app.restart();
        QCOMPARE(app.model().preferences().settings().games.at("pente").thinkingTime.count(), 2500);
    }

    void theLanguageChangesWithoutARestart() {
        WindowDriver app;
        speak(app, "fr");
        QCOMPARE(app.find<QTabWidget>()->tabText(0), "Bataille navale");
        QCOMPARE(app.label("headline"), "À vous");
        QCOMPARE(QObject::tr("%Ln", nullptr, 4834).simplified(), "4 834");
        QDialog* dialog = app.openSettings();
        QCOMPARE(button(dialog, QDialogButtonBox::Cancel)->text(), "Annuler");
        dialog->reject();
        speak(app, "en");
        QCOMPARE(app.label("headline"), "Your turn");
    }

    void noTwoEntriesOfAMenuShareAKey() {
        WindowDriver app;
        for (const char* language : {"fr", "en"}) {
            speak(app, language);
            QWidgetList menus{app.window().menuBar()};
            for (QMenu* menu : app.window().menuBar()->findChildren<QMenu*>())
                menus << menu;
            for (const QWidget* menu : menus) {
                QList<QKeySequence> taken;
                for (const QAction* entry : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(entry->text());
                    QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(entry->text()));
                    taken << key;
                }
            }
        }
    }

    void aGameIsSavedAndOpened() {
        WindowDriver app("pente");
        app.key(Qt::Key_Return);
        QVERIFY(app.waitForComputer());
        const QString saved = app.moves();
        const QTemporaryDir folder;
        pickFile(app, "saveAs", folder.filePath("my game"));
        app.press("newGame");
        app.choose("morpion");
        pickFile(app, "open", folder.filePath("my game.qgame"));
        QCOMPARE(app.table().kind().id, "pente");
        QCOMPARE(app.moves(), saved);
    }

    void theSettingsShowThePlayersOfAnOpenedGame() {
        WindowDriver app;
        app.opener().openFile(QUADRILLE_FIXTURES "/pente-format-1.qgame");
        QDialog* dialog = app.openSettings();
        auto* form = dialog->findChild<QWidget*>("pente");
        QCOMPARE(form->findChild<QComboBox*>("difficulty2")->currentData(), "magazine");
        select(form, "difficulty2", "novice");
        button(dialog, QDialogButtonBox::Ok)->click();
        QCOMPARE(app.table().record().players[Seat::First], PlayerInfo::computer("novice"));
    }

    void quittingKeepsAnotherCopysSettings() {
        WindowDriver app;
        Settings others = app.model().preferences().settings();
        others.animations = false;
        QVERIFY(SettingsFile(app.folders().config).save(others));
        app.restart();
        QVERIFY(!app.model().preferences().settings().animations);
    }

    void quittingWithUnsavedMovesAsksFirst() {
        WindowDriver app("morpion");
        QVERIFY(writeFile(app.folders().data + "/current", "in the way"));
        app.click({1, 1});
        QVERIFY(!app.window().close());
        QAbstractButton* answer = app.find<QMessageBox>()->buttons().last();
        QCOMPARE(answer->text(), "Quit anyway");
        answer->click();
        QTRY_VERIFY(!app.window().isVisible());
    }

    void aBadFileIsExplainedAndTheGameSurvives() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("a1\n");
        const QTemporaryDir folder;
        const QByteArray text = contentOf(QUADRILLE_FIXTURES "/morpion-format-1.qgame")
                                    .replace("game: morpion", "game: <i>");
        QVERIFY(writeFile(folder.filePath("bad.qgame"), text));
        app.opener().openFile(folder.filePath("bad.qgame"));
        QVERIFY(app.label("noticeText").contains("Line 2: There is no game \"<i>\""));
        QCOMPARE(app.find<QLabel>("noticeText")->textFormat(), Qt::PlainText);
        QCOMPARE(app.moves(), "A1");
        app.press("dismiss");
        QCOMPARE(app.label("noticeText"), "");
    }

    void damagedStorageIsExplained() {
        WindowDriver app("morpion");
        app.quit();
        QVERIFY(writeFile(app.folders().config + "/settings.json", "{"));
        QVERIFY(writeFile(app.folders().data + "/current/pente.qgame", QByteArray(50, '\0')));
        app.launch();
        app.showGame("pente");
        QVERIFY(app.label("noticeText").startsWith("Pente: the saved game could not be resumed."));
        app.press("dismiss");
        QVERIFY(app.label("noticeText").startsWith("Your settings could not be read"));
    }

    void helpGivesTheRulesAndTheCredits() {
        for (const auto& [action, words] : {std::pair{"rules", "Sea wolf"},
                                            {"rules-pente", "five captured pairs"},
                                            {"about", "Guehenneux"}}) {
            WindowDriver app;
            app.choose(action);
            QVERIFY(app.find<QTextBrowser>()->toPlainText().contains(words));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
