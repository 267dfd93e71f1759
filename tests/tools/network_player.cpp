#include "tests/support/station.h"

#include <QCoreApplication>

// Plays at a network table until it is killed.
//   network_player FOLDER host|join|resume ADDRESS:PORT GAME

using namespace quadrille;

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    test::Station station(words.at(1));
    const net::Endpoint endpoint = *net::Endpoint::parse(words.at(3));
    GameTable& table = station.table(words.at(4).toStdString());
    if (words.at(2) == "join")
        station.session->join(endpoint, "Bob");
    else if (words.at(2) == "resume")
        station.session->resume();
    else if (!station.session->host(*Match::start(table.kind()), endpoint, "Ann"))
        return 1;

    Random random(Random::freshSeed());
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&] { station.playIfDue(random); });
    pace.start(10);
    return QCoreApplication::exec();
}
