#include "core/play/files.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/common/player_card.h"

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
    static void speak(Desk& desk, const QString& language) {
        QDialog* dialog = desk.openSettings();
        select(dialog, "language", language);
        button(dialog, QDialogButtonBox::Ok)->click();
        QCoreApplication::processEvents();
    }
    static void pickFile(Desk& desk, const QString& action, const QString& path) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        desk.choose(action);
        auto* dialog = desk.window().findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void theDefaultsAreGentleAndTheHumanStarts() {
        Desk desk;
        for (const auto& [game, level] :
             {std::pair{"naval", "tourist"}, {"morpion", "medium"}, {"pente", "novice"}}) {
            desk.choose(game);
            QCOMPARE(desk.table().seat(Side::Second), Seat::computer(level));
            QVERIFY(desk.table().isHumanToMove());
            QVERIFY(qobject_cast<ui::BoardWidget*>(desk.window().focusWidget()));
        }
    }

    void everyTabResumes() {
        Desk desk;
        QMap<QString, QString> played;
        for (const char* game : {"naval", "morpion", "pente"}) {
            desk.choose(game);
            desk.key(Qt::Key_Return);
            QVERIFY(desk.settle());
            QCOMPARE(desk.table().match().steps().size(), 2U);
            played[game] = desk.moves();
        }
        desk.restart();
        QCOMPARE(desk.table().kind().id, "pente");
        for (const QString& game : played.keys()) {
            desk.choose(game);
            QCOMPARE(desk.moves(), played[game]);
        }
    }

    void settingsApplyAndAreRememberedUnlessCancelled() {
        Desk desk("pente");
        desk.key(Qt::Key_Return);
        QVERIFY(desk.settle());
        const QString before = desk.moves();
        for (const auto answer : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QDialog* dialog = desk.openSettings();
            auto* form = dialog->findChild<QWidget*>("pente");
            select(form, "player2", "magazine");
            select(form, "rules", "casual");
            QTest::keyClicks(form->findChild<QLineEdit*>("name1"), "Zoe");
            button(dialog, answer)->click();
            QCOMPARE(desk.table().seat(Side::Second).name,
                     answer == QDialogButtonBox::Ok ? "magazine" : "novice");
            QCOMPARE(desk.table().match().options().at(rulesKey), "pente");
            QCOMPARE(desk.moves(), before);
        }
        desk.restart();
        desk.press("newGame");
        QCOMPARE(desk.table().record().seats,
                 (PerSide<Seat>{Seat::human("Zoe"), Seat::computer("magazine")}));
        QCOMPARE(desk.table().match().options().at(rulesKey), "casual");
    }

    void theMastersThinkingTimeIsASetting() {
        Desk desk("pente");
        QDialog* dialog = desk.openSettings();
        auto* time = dialog->findChild<QWidget*>("pente")->findChild<QDoubleSpinBox*>();
        QCOMPARE(time->value(), 1.0);
        QVERIFY(!time->isEnabled());
        select(dialog->findChild<QWidget*>("pente"), "player2", "master");
        QVERIFY(time->isEnabled());
        time->setValue(2.5);
        button(dialog, QDialogButtonBox::Ok)->click();
        desk.restart();
        QCOMPARE(desk.suite().settings().setups.at("pente").thinkingTime.count(), 2500);
    }

    void theLanguageChangesWithoutARestart() {
        Desk desk;
        speak(desk, "fr");
        QCOMPARE(desk.find<QTabWidget>()->tabText(0), "Bataille navale");
        QCOMPARE(desk.label("headline"), "À vous");
        QDialog* dialog = desk.openSettings();
        QCOMPARE(button(dialog, QDialogButtonBox::Cancel)->text(), "Annuler");
        dialog->reject();
        speak(desk, "en");
        QCOMPARE(desk.label("headline"), "Your turn");
    }

    void noTwoEntriesOfAMenuShareAKey() {
        Desk desk;
        for (const char* language : {"fr", "en"}) {
            speak(desk, language);
            QWidgetList menus{desk.window().menuBar()};
            for (QMenu* menu : desk.window().menuBar()->findChildren<QMenu*>())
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

    void aPlayersCardOpensTheSettings() {
        Desk desk;
        QTest::mouseClick(desk.find<ui::PlayerCard>(), Qt::LeftButton);
        QVERIFY(desk.find<QDialogButtonBox>() != nullptr);
    }

    void aGameIsSavedAndOpened() {
        Desk desk("pente");
        desk.key(Qt::Key_Return);
        QVERIFY(desk.settle());
        const QString saved = desk.moves();
        const QTemporaryDir folder;
        pickFile(desk, "saveAs", folder.filePath("my game"));
        desk.press("newGame");
        desk.choose("morpion");
        pickFile(desk, "open", folder.filePath("my game.qgame"));
        QCOMPARE(desk.table().kind().id, "pente");
        QCOMPARE(desk.moves(), saved);
    }

    void theSettingsShowThePlayersOfAnOpenedGame() {
        Desk desk;
        desk.window().openFile(QUADRILLE_FIXTURES "/pente-format-1.qgame");
        QDialog* dialog = desk.openSettings();
        auto* form = dialog->findChild<QWidget*>("pente");
        QCOMPARE(form->findChild<QComboBox*>("player2")->currentData(), "magazine");
        select(form, "player2", "novice");
        button(dialog, QDialogButtonBox::Ok)->click();
        QCOMPARE(desk.table().seat(Side::First), Seat::computer("novice"));
    }

    void quittingKeepsAnotherCopysSettings() {
        Desk desk;
        Settings others = desk.suite().settings();
        others.animations = false;
        QVERIFY(SettingsFile(desk.folders().config).save(others));
        desk.restart();
        QVERIFY(!desk.suite().settings().animations);
    }

    void quittingWithUnsavedMovesAsksFirst() {
        Desk desk("morpion");
        QVERIFY(writeFile(desk.folders().data + "/current", "in the way"));
        desk.click({1, 1});
        QVERIFY(!desk.window().close());
        QAbstractButton* answer = desk.find<QMessageBox>()->buttons().last();
        QCOMPARE(answer->text(), "Quit anyway");
        answer->click();
        QTRY_VERIFY(!desk.window().isVisible());
    }

    void aBadFileIsExplainedAndTheGameSurvives() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::human());
        desk.type("a1\n");
        const QTemporaryDir folder;
        const QByteArray text = contentOf(QUADRILLE_FIXTURES "/morpion-format-1.qgame")
                                    .replace("game: morpion", "game: <i>");
        QVERIFY(writeFile(folder.filePath("bad.qgame"), text));
        desk.window().openFile(folder.filePath("bad.qgame"));
        QVERIFY(desk.label("noticeText").contains("Line 2: There is no game \"<i>\""));
        QCOMPARE(desk.find<QLabel>("noticeText")->textFormat(), Qt::PlainText);
        QCOMPARE(desk.moves(), "A1");
        desk.press("dismiss");
        QCOMPARE(desk.label("noticeText"), "");
    }

    void damagedStorageIsExplainedAtLaunch() {
        Desk desk("morpion");
        desk.quit();
        QVERIFY(writeFile(desk.folders().config + "/settings.json", "{"));
        QVERIFY(writeFile(desk.folders().data + "/current/pente.qgame", QByteArray(50, '\0')));
        desk.launch();
        QVERIFY(desk.label("noticeText").startsWith("Pente: the saved game could not be resumed."));
        desk.press("dismiss");
        QVERIFY(desk.label("noticeText").startsWith("Your settings could not be read"));
    }

    void helpGivesTheRulesAndTheCredits() {
        for (const auto& [action, words] : {std::pair{"rules", "Sea wolf"},
                                            {"rules-pente", "five captured pairs"},
                                            {"about", "Guehenneux"}}) {
            Desk desk;
            desk.choose(action);
            QVERIFY(desk.find<QTextBrowser>()->toPlainText().contains(words));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
