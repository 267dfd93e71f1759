#include "app/desktop/launch.h"

#include "app/desktop/games.h"
#include "ui/text/language.h"

#include <QCommandLineParser>

#include <iostream>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace quadrille::desktop {
namespace {

constexpr const char* helpText = R"(Naval battle, morpion and Pente.

Usage: quadrille [--game GAME] [--language en|fr]
                 [--host [ADDRESS:]PORT | --join HOST:PORT] [FILE]

  --game GAME       Start on this tab: naval, morpion or pente.
  --language CODE   Speak English (en) or French (fr) this time.
  --host PORT       Offer a game on the local network. With an address, listen there alone and
                    announce nothing.
  --join HOST:PORT  Join the game that is offered there.
  FILE              Open a saved game.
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

} // namespace

Launch readCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    for (const char* name : {"game", "language", "host", "join"})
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

    Launch launch{parser.value("game"),
                  parser.value("language"),
                  parser.positionalArguments().value(0),
                  net::Endpoint::parse(parser.value("host")),
                  net::Endpoint::parse(parser.value("join")),
                  std::nullopt};
    if (const auto game = findGame(gameKinds(), launch.game.toStdString());
        parser.isSet("game") && !game)
        return refuse(game.error().english());
    if (parser.isSet("language") && !ui::Language::codes().contains(launch.language))
        return refuse("--language takes " + ui::Language::codes().join(" or ").toStdString() + '.');
    if (parser.isSet("host") && (parser.isSet("join") || !launch.host))
        return refuse(launch.host ? "--host and --join exclude each other."
                                  : "--host takes [ADDRESS:]PORT.");
    if (parser.isSet("join") && (!launch.join || launch.join->host.isEmpty()))
        return refuse("--join takes HOST:PORT.");
    if (parser.positionalArguments().size() > 1)
        return refuse("only one file can be opened at a time.");
    return launch;
}

} // namespace quadrille::desktop
