#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/tcp_proxy.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class TwoProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameOutlivesCutsAndKills_data() {
        QTest::addColumn<QString>("game");
        for (const GameKind* kind : cli::gameKinds())
            QTest::newRow(kind->id.c_str()) << kind->id.c_str();
    }
    void aWholeGameOutlivesCutsAndKills() {
        QFETCH(QString, game);
        const QTemporaryDir home;
        const quint16 port = freePort();
        TcpProxy proxy(port);
        std::array<QProcess, 2> players;
        const auto start = [&](std::size_t who, const char* how) {
            players.at(who).kill();
            players.at(who).waitForFinished();
            const net::Endpoint endpoint =
                who == 0 ? net::Endpoint{"127.0.0.1", port} : proxy.endpoint();
            players.at(who).start(QUADRILLE_PROGRAM, {home.filePath(QString::number(who)), how,
                                                      endpoint.format(), game});
        };
        // At the greeting, the first moves or seals, the middle, the first answer and the reveal.
        std::vector<std::pair<QByteArray, std::function<void()>>> mishaps{
            {"hello", [&] { start(1, "join"); }},       {"welcome", [&] { start(0, "host"); }},
            {":1,\"type", [&] { proxy.cut(); }},        {":2,\"type", [&] { start(1, "resume"); }},
            {":3,\"type", [&] { start(0, "resume"); }}, {":9,\"type", [&] { proxy.cut(); }},
            {"reveal", [&] { start(1, "resume"); }}};
        proxy.alter = [&](QByteArray& line, bool /*isFromHost*/) {
            if (!mishaps.empty() && line.contains(mishaps.front().first)) {
                QTimer::singleShot(0, &proxy, mishaps.front().second);
                mishaps.erase(mishaps.begin());
                line.clear();
            }
        };
        start(0, "host");
        start(1, "join");

        const auto finalMoves = [&](int who) {
            const auto record = readRecord(QDir(home.filePath(QString::number(who) + "/current"))
                                               .entryInfoList({QString(game) + "-*.qgame"})
                                               .value(0)
                                               .filePath(),
                                           cli::gameKinds());
            return record && record->tree.isOver() && !record->tree.termination().has_value()
                       ? record->tree.moves()
                       : std::vector<std::string>();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!finalMoves(0).empty() && finalMoves(0) == finalMoves(1), 120'000);
        QVERIFY(mishaps.size() <= (game == "naval" ? 0 : 2));
        if (game == "naval")
            for (const std::string& fleet : {finalMoves(0)[0], finalMoves(0)[1]})
                QVERIFY(proxy.transcript.indexOf(fleet.c_str()) >
                        proxy.transcript.lastIndexOf(":\"move"));
        for (QProcess& player : players) {
            player.kill();
            player.waitForFinished();
        }
    }
};

QTEST_GUILESS_MAIN(TwoProcessesTest)
#include "tst_two_processes.moc"
