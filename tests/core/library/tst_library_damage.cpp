#include "core/storage/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/library.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::library;
using namespace quadrille::test;

/// The imported games outlive damage as far as they can, and the index never gives a wrong figure.
class LibraryDamageTest : public QObject {
    Q_OBJECT

    static QByteArray manyGames(int count) {
        QByteArray text;
        for (int game = 0; game < count; ++game)
            text += "[White \"" + QByteArray::number(game) + "\"] K10 A1 A2 1-0\n";
        return text;
    }

    static bool scramble(const QString& path, int bytes, Random& random) {
        QByteArray content = contentOf(path);
        for (; bytes > 0; --bytes) {
            char& byte = content[random.below(static_cast<int>(content.size()))];
            byte = static_cast<char>(byte + 1 + random.below(255));
        }
        return static_cast<bool>(writeFile(path, content));
    }

    static QString winsOf(int games) { return QString("A1 %1 %1-0").arg(games); }
    const Filter anyRules_{"pente"};

private slots:
    void anImportThatIsCutShortAddsOnlyWholeFiles() {
        const QTemporaryDir folder;
        const QTemporaryDir afterAKill;
        OpenLibrary games(folder.path());
        games.add(clubGames);
        std::stop_source cancel;
        const auto halfway = [&](double done) {
            if (done > 0.4 && cancel.request_stop())
                QFile::copy(folder.filePath("library.qgames"),
                            afterAKill.filePath("library.qgames"));
        };
        const auto report =
            importGames(games.library, {{{}, {}, "K10 1-0"}, {{}, {}, manyGames(500)}},
                        {.cancel = cancel.get_token(), .report = halfway});
        QCOMPARE(report->added, 1);
        QCOMPARE(games.idsOf({"pente"}), "21345");

        QVERIFY(contentOf(afterAKill.filePath("library.qgames")).contains("A2"));
        OpenLibrary recovered(afterAKill.path());
        QCOMPARE(recovered.idsOf({"pente"}), "2134");
        QCOMPARE(recovered.add(manyGames(500)).added, 500);
        QCOMPARE(recovered.notices, "");
    }

    void aDamagedIndexIsBuiltAgain() {
        const QTemporaryDir folder;
        OpenLibrary(folder.path()).add(manyGames(1100));
        OpenLibrary running(folder.path());
        running.add(manyGames(1200));
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            int segments = 0;
            for (QDirIterator files(folder.filePath("library.qgames.index"), QDir::Files);
                 files.hasNext(); ++segments)
                QVERIFY(scramble(files.next(), 30, random));
            QVERIFY(segments > 0);
            OpenLibrary fresh(folder.path());
            OpenLibrary& games = round % 2 == 0 ? fresh : running;
            QCOMPARE(games.movesAfter("K10", anyRules_), winsOf(1200));
            QCOMPARE(games.search({"pente", {}, "1199"}).size(), 1U);
            QCOMPARE(games.notices, "");
        }
    }

    void damagedGamesAreCountedAndTheRestAreSaved() {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const QTemporaryDir folder;
            OpenLibrary(folder.path()).add(manyGames(100));
            QVERIFY(scramble(folder.filePath("library.qgames"), 30, random));
            OpenLibrary games(folder.path());
            const auto saved = static_cast<int>(games.search({"pente"}).size());
            QVERIFY(saved >= 70 && saved < 100);
            QVERIFY2(games.notices.startsWith(
                         QString("The library was damaged. Imported games saved: %1").arg(saved)),
                     qPrintable(games.notices));
            QCOMPARE(games.movesAfter("K10", anyRules_), winsOf(saved));
            QCOMPARE(QDir(folder.path()).entryList({"library-unreadable-*"}).size(), 1);

            OpenLibrary later(folder.path());
            QCOMPARE(later.add(manyGames(100)).added, 100 - saved);
            QCOMPARE(later.notices, "");
        }
    }

    void aFileThatIsCutShortOrGoneIsNoticed_data() {
        QTest::addColumn<int>("bytes");
        QTest::addColumn<QString>("saved");
        QTest::newRow("in its second game") << 420 << "1 of 4.";
        QTest::newRow("to nothing") << 0 << "0.";
        QTest::newRow("gone") << -1 << "0.";
    }
    void aFileThatIsCutShortOrGoneIsNoticed() {
        QFETCH(int, bytes);
        QFETCH(QString, saved);
        const QTemporaryDir folder;
        OpenLibrary(folder.path()).add(clubGames);
        const QString path = folder.filePath("library.qgames");
        QVERIFY(bytes < 0 ? QFile::remove(path) : QFile::resize(path, bytes));
        for (const QString& notice :
             {QString("The library was damaged. Imported games saved: " + saved), QString()}) {
            OpenLibrary games(folder.path());
            QCOMPARE(games.search({"pente"}).size(), bytes > 0 ? 1U : 0U);
            QCOMPARE(notice.isEmpty() ? games.notices : games.notices.left(notice.size()), notice);
        }
    }

    void aFullDiskStopsOnlyTheImport() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QTemporaryDir old;
        OpenLibrary(folder.path()).add(clubGames);
        QVERIFY(QDir(folder.filePath("library.qgames.index")).removeRecursively());
        QVERIFY(QFile::copy(QUADRILLE_FIXTURES "/library-format-1.sqlite",
                            old.filePath("library.sqlite")));
        for (const QString& path : {folder.path(), old.path()}) {
            OpenLibrary games(path);
            std::optional<FullDisk> full(std::in_place);
            const QString moves = games.movesAfter("K10");
            const bool isRead = static_cast<bool>(games.library.readGame(3));
            const bool isAdded =
                static_cast<bool>(importGames(games.library, {{{}, {}, "K10 1-0"}}));
            full.reset();
            QCOMPARE(moves, "J11 2 1-1, M8 1 0-1");
            QVERIFY(isRead && !isAdded);
            QCOMPARE(games.add("K10 1-0").added, 1);
            QCOMPARE(games.idsOf({"pente"}) + games.notices, "21345");
        }
#endif
    }

    void aLibraryOfFormat1Opens_data() {
        QTest::addColumn<int>("damagedPage");
        QTest::newRow("whole") << -1;
        const auto pages = static_cast<int>(
            QFileInfo(QUADRILLE_FIXTURES "/library-format-1.sqlite").size() / 4096);
        for (int page = 0; page < pages; ++page)
            QTest::addRow("with damage to page %d", page) << page;
    }
    void aLibraryOfFormat1Opens() {
        QFETCH(int, damagedPage);
        const QTemporaryDir folder;
        QByteArray content = contentOf(QUADRILLE_FIXTURES "/library-format-1.sqlite");
        if (damagedPage >= 0)
            content.replace(damagedPage * qsizetype{4096}, 64, QByteArray(64, 'x'));
        for (const Location& location :
             {Location::inDataFolder(folder.path()), {folder.filePath("named")}}) {
            QVERIFY(writeFile(location.dataFolder.isEmpty() ? location.file
                                                            : folder.filePath("library.sqlite"),
                              content));
            OpenLibrary games(location);
            QCOMPARE(games.movesAfter("K10 L9 N10 M8"), "K13 2 1-1, G10 1 0-1");
            QCOMPARE(games.search({"pente", {}, "Zoé"}).size(), 1U);
            QVERIFY(games.notices.isEmpty() ||
                    (damagedPage >= 0 && games.notices.contains("saved: 4")));
            QCOMPARE(OpenLibrary(location).add(clubGames).known, 4);
        }
        QVERIFY(!QFile::exists(folder.filePath("library.sqlite")));
    }

    void aChangedMoveInFormat1IsNoticed() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("library.sqlite"),
                          contentOf(QUADRILLE_FIXTURES "/library-format-1.sqlite")
                              .replace("\nK13\n", "\nA13\n")));
        OpenLibrary games(folder.path());
        QCOMPARE(games.search({"pente"}).size(), 4U);
        QVERIFY(
            games.notices.contains("4 of 4. Of those, 1 may have been altered. The file is kept"));
    }

    void aLibraryOfFormat2Opens() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QUADRILLE_FIXTURES "/library-format-2.qgames",
                            folder.filePath("library.qgames")));
        OpenLibrary games(folder.path());
        QCOMPARE(games.movesAfter("K10") + games.notices, "L9 1 1-0");
    }

    void aNewerLibraryIsLeftAlone() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("library.qgames"), "# Quadrille library 3"));
        QCOMPARE(OpenLibrary(folder.path()).movesAfter("K10"),
                 "The file was saved by a newer Quadrille.");
        QCOMPARE(contentOf(folder.filePath("library.qgames")), "# Quadrille library 3");
    }
};

QTEST_GUILESS_MAIN(LibraryDamageTest)
#include "tst_library_damage.moc"
