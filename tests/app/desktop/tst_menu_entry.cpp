#include "app/desktop/menu_entry.h"
#include "core/storage/files.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using desktop::MenuEntry;

class MenuEntryTest : public QObject {
    Q_OBJECT

private slots:
    void anUnpackedCopyAddsItselfAndTakesItselfOut() {
        // The desktop's tools would still be at work when the folder is removed.
        qputenv("PATH", "/nowhere");
        const QTemporaryDir home;
        const QString folder = home.filePath("my $games 100%");
        const QString entry = "/share/applications/games.quadrille.Quadrille.desktop";
        const MenuEntry menu(folder + "/quadrille", home.filePath("share"));
        QVERIFY(!menu.isOffered());
        QVERIFY(writeFile(
            folder + entry,
            test::contentOf(QUADRILLE_FIXTURES
                            "/../../resources/desktop/games.quadrille.Quadrille.desktop")));
        QVERIFY(writeFile(folder + "/share/icons/icon.png", "icon"));
        QVERIFY(menu.isOffered() && !menu.exists());

        QVERIFY(menu.add() && menu.exists());
        QVERIFY(
            test::contentOf(home.path() + entry).contains("/my \\\\$games 100%%/quadrille\" %u"));
        QCOMPARE(test::contentOf(home.filePath("share/icons/icon.png")), "icon");
        QVERIFY(!MenuEntry(home.filePath("moved/quadrille"), home.filePath("share")).exists());
        menu.remove();
        QVERIFY(!menu.exists() && !QFile::exists(home.filePath("share/icons/icon.png")));
    }
};

QTEST_GUILESS_MAIN(MenuEntryTest)
#include "tst_menu_entry.moc"
