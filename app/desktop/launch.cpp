#include "app/desktop/launch.h"

#include "app/desktop/games.h"
#include "core/net/protocol/link.h"
#include "core/net/relay/relay_address.h"
#include "ui/text/language.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <iostream>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace quadrille::desktop {
namespace {

constexpr const char* helpText = R"(Naval battle, morpion and Pente.

Usage: quadrille [--game GAME] [--language en|fr] [--relay URL]...
                 [--invite | --host [ADDRESS:]PORT | --join INVITATION|HOST:PORT] [FILE|LINK]

  --game GAME        Start on this tab: naval, morpion or pente.
  --language CODE    Speak English (en) or French (fr) this time.
  --invite           Open a table for a friend, and print the invitation.
  --join INVITATION  Take that seat.
  --relay URL        Meet invitations through this relay alone. It may be repeated.
  --host PORT        Offer a game on the local network. With an address, listen there alone,
                     announce nothing, and seat the first guest without asking.
  --join HOST:PORT   Join the game that is offered there.
  FILE               Open a saved game.
  LINK               Open a friend's invitation or move, which starts with "quadrille:".
  --help, --version
)";

Launch exitWith(int status) {
    Launch launch;
    launch.exitStatus = status;
    return launch;
}

/// On Windows a program with a window has no console, unless it asks for that of its caller.
void reachTheTerminal() {
#ifdef Q_OS_WIN
    const bool isOutputRedirected =
        GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool areErrorsRedirected =
        GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    FILE* reopened = nullptr;
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (!isOutputRedirected)
        freopen_s(&reopened, "CONOUT$", "w", stdout);
    if (!areErrorsRedirected)
        freopen_s(&reopened, "CONOUT$", "w", stderr);
#endif
}

Launch refuse(const std::string& reason) {
    reachTheTerminal();
    std::cerr << "quadrille: " << reason << "\nSee quadrille --help.\n";
    return exitWith(2);
}

// A desktop may name a file by its URL.
QString fileOrLink(const QString& argument) {
    if (argument.isEmpty() || net::Link::startsWithScheme(argument))
        return argument;
    return argument.startsWith("file:/") ? QUrl(argument).toLocalFile()
                                         : QFileInfo(argument).absoluteFilePath();
}

Status readNetworkOptions(const QCommandLineParser& parser, Launch& launch) {
    if (std::ranges::count_if(std::array{"invite", "host", "join"},
                              [&](const char* name) { return parser.isSet(name); }) > 1)
        return Text::verbatim("--invite, --host and --join exclude each other.");
    const auto relays = net::parseRelays(parser.values("relay").join(' '));
    if (!relays || (parser.isSet("relay") && relays->isEmpty()))
        return relays ? Text::verbatim("--relay takes a URL.") : relays.error();
    launch.relays = *relays;
    launch.invites = parser.isSet("invite");
    if (launch.invites)
        reachTheTerminal();
    launch.host = net::Endpoint::parse(parser.value("host"));
    if (parser.isSet("host") && !launch.host)
        return Text::verbatim("--host takes [ADDRESS:]PORT.");
    if (net::Link::isIn(parser.value("join"))) {
        const auto invitation = net::Invitation::find(parser.value("join"));
        if (!invitation)
            return invitation.error();
        launch.invitation = *invitation;
        return success;
    }
    launch.join = net::Endpoint::parse(parser.value("join"));
    if (parser.isSet("join") && (!launch.join || launch.join->host.isEmpty()))
        return Text::verbatim("--join takes an invitation, or HOST:PORT.");
    return success;
}

} // namespace

Launch readCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const char* name : {"version", "invite"})
        parser.addOption(QCommandLineOption(name));
    for (const char* name : {"game", "language", "host", "join", "relay"})
        parser.addOption({name, QString(), "value"});
    // Qt's own, which QApplication reads later.
    for (const char* name :
         {"platform", "platformpluginpath", "platformtheme", "plugin", "qmljsdebugger",
          "qwindowgeometry", "qwindowicon", "qwindowtitle", "session", "style", "stylesheet",
          "display", "geometry", "icon", "title", "name", "visual"})
        parser.addOption({name, QString(), "value"});
    for (const char* name : {"reverse", "widgetcount", "nograb", "dograb", "sync", "testability"})
        parser.addOption(QCommandLineOption(name));
    if (!parser.parse(arguments))
        return refuse(parser.errorText().toStdString());
    if (parser.isSet("help") || parser.isSet("version")) {
        reachTheTerminal();
        std::cout << (parser.isSet("help") ? helpText : "quadrille " QUADRILLE_VERSION "\n");
        return exitWith(0);
    }

    Launch launch{parser.value("game"), parser.value("language"),
                  fileOrLink(parser.positionalArguments().value(0))};
    if (const auto game = findGame(gameKinds(), launch.game.toStdString());
        parser.isSet("game") && !game)
        return refuse(game.error().english());
    if (parser.isSet("language") && !ui::Language::codes().contains(launch.language))
        return refuse("--language takes " + ui::Language::codes().join(" or ").toStdString() + '.');
    if (const Status read = readNetworkOptions(parser, launch); !read)
        return refuse(read.error().english());
    if (parser.positionalArguments().size() > 1)
        return refuse("only one file can be opened at a time.");
    return launch;
}

} // namespace quadrille::desktop
