#include "app/cli/command_line.h"

#include "app/cli/games.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/morpion/solitaire/notation.h"
#include "core/naval/solitaire/deductions.h"
#include "core/naval/solitaire/generator.h"

#include <QCommandLineParser>

#include <limits>
#include <ostream>

namespace quadrille::cli {
namespace {

constexpr std::string_view helpText = R"(Quadrille's games and computer players, without a window.

Usage:
  quadrille-cli levels GAME [--rules ID]
      Print the level ids, weakest first.
  quadrille-cli engine GAME --level ID [--rules ID] [--seed N] [--threads N]
      Play over standard input and output.
  quadrille-cli replay morpion|pente [--rules ID]
      Judge games read from standard input, one a line.
  quadrille-cli solve morpion|pente [--rules ID] [--ms N]
      Read games likewise, and look for a forced win for N ms (1000) in each last position.
  quadrille-cli analyse morpion|pente [--rules ID] [--lines N] [--ms N]
      Read games likewise, and print the best N lines (1) of each last position, after N ms (1000).
  quadrille-cli show FILE...
      Print the game, rules, moves and result of saved games.
  quadrille-cli review FILE
      Print each move's number, the move, a verdict on it and the best move.
  quadrille-cli convert FILE --to qgame|pgn|sgf|psq
      Print the file's games in that format.
  quadrille-cli library add [--file DB] FILE...
      Add games to the window's library, or to the one in DB.
  quadrille-cli library explore morpion|pente [--rules ID] [--file DB]
      Read games as replay does, and print the moves that were played from each last position.
        --player NAME        count only that player's games
        --side first|second  and only those in which they had that colour
  quadrille-cli arena GAME LEVEL LEVEL --games N [--rules ID] [--seed N] [--ms N]
      Play a match and print the first level's score. --ms caps the time for a move.
      A LEVEL may be engine:COMMAND, which runs someone else's engine.
        --jobs N           play N games at a time
        --threads N        give the first level N threads
        --sprt ELO         stop once a sequential test of that gain is decided
        --openings random  five in a row, ultimate and Pente: start each pair of games from an opening
        --rival PROGRAM    have another build of this program play the second level
        --grace N          let an engine overrun its time by N ms (5000) before it forfeits
        --save FILE        add the games to that file
  quadrille-cli solitaire replay [--rules 5T|5D]
      Read games of morpion solitaire, one a line, and print their moves and the moves left.
  quadrille-cli solitaire search [--rules 5T|5D] [--ms N] [--seed N]
      Print the longest finished game that it finds in N ms (1000).
  quadrille-cli bimaru solve
      Read battleship solitaires, one a line, and print none, one or several, then a solution.
  quadrille-cli bimaru make --size 6..12 --grade 1..4 [--count N] [--seed N]
      Print N (1) different battleship solitaires, each with one solution.
  quadrille-cli bench GAME
      Run a fixed workload and print its speed.
  quadrille-cli --help | --version

show, review, convert and library add read a file in the charset that it declares, or else as UTF-8.
--encoding NAME names another, such as windows-1252.

The exit status is 0 on success, 1 for bad input and 2 for a wrong call.

GAME and its rules ids, the default first, then its other options with their defaults:
)";

ExitStatus printLevels(const Call& call) {
    for (const std::string& level : call.game->kind->ladderFor(call.options).levels)
        call.console.out << level << '\n';
    return ExitStatus::Success;
}

ExitStatus refuseForThatGame(const Call& call) {
    call.console.err << "quadrille-cli: that command does not exist for " << call.game->name
                     << ".\n";
    return ExitStatus::WrongCall;
}

template <Command CliGame::* Member>
ExitStatus runGamesOwn(const Call& call) {
    const Command command = call.game->*Member;
    return command ? command(call) : refuseForThatGame(call);
}

template <Command Run>
ExitStatus runIfItHasAnalysis(const Call& call) {
    return call.game->kind->hasAnalysis ? Run(call) : refuseForThatGame(call);
}

struct Syntax {
    QString name;
    Command command;
    /// "GAME", "LEVEL", "FILE" or "FILE...".
    QStringList operands;
    QStringList requiredFlags = {};
    QStringList optionalFlags = {};
    bool takesGameOptions = false;
};

std::vector<Syntax> syntaxes() {
    return {
        {"levels", printLevels, {"GAME"}, {}, {}, true},
        {"engine", runGamesOwn<&CliGame::engine>, {"GAME"}, {"level"}, {"seed", "threads"}, true},
        {"replay", runGamesOwn<&CliGame::replay>, {"GAME"}, {}, {}, true},
        {"solve", runGamesOwn<&CliGame::solve>, {"GAME"}, {}, {"ms"}, true},
        {"show", runShow, {"FILE..."}, {}, {"encoding"}},
        {"review", runReview, {"FILE"}, {}, {"encoding"}},
        {"analyse", runIfItHasAnalysis<runAnalyse>, {"GAME"}, {}, {"lines", "ms"}, true},
        {"convert", runConvert, {"FILE"}, {"to"}, {"encoding"}},
        {"library add", addToLibrary, {"FILE..."}, {}, {"file", "encoding"}},
        {"library explore",
         runIfItHasAnalysis<exploreLibrary>,
         {"GAME"},
         {},
         {"file", "player", "side"},
         true},
        {"arena",
         runArena,
         {"GAME", "LEVEL", "LEVEL"},
         {"games"},
         {"seed", "ms", "jobs", "threads", "sprt", "openings", "rival", "grace", "save"},
         true},
        {"solitaire replay", replaySolitaire, {}, {}, {rulesKey}},
        {"solitaire search", searchSolitaire, {}, {}, {rulesKey, "ms", "seed"}},
        {"bimaru solve", solveBimaru, {}},
        {"bimaru make", makeBimaru, {}, {"size", "grade"}, {"count", "seed"}},
        {"bench", runGamesOwn<&CliGame::bench>, {"GAME"}},
    };
}

QStringList gameOptionFlags() {
    QStringList flags;
    for (const GameKind* kind : gameKinds())
        for (const Option& option : kind->options)
            flags << QString::fromStdString(option.key);
    return flags;
}

Text usageError(const QString& words) {
    return Text::verbatim(words.toStdString());
}

/// Stores the flag's value, if it was given.
template <class Integer>
Status readNumber(const QCommandLineParser& parser, const QString& flag, Integer least,
                  Integer most, Integer& number) {
    if (!parser.isSet(flag))
        return success;
    const auto value = parseNumber<Integer>(parser.value(flag).toStdString());
    if (!value || *value < least || *value > most)
        return usageError(
            QString("--%1 needs a whole number from %2 to %3.").arg(flag).arg(least).arg(most));
    number = *value;
    return success;
}

Status readNumbers(const QCommandLineParser& parser, Call& call) {
    namespace solitaire = naval::solitaire;
    using Seed = qulonglong;
    Seed seed = Random::freshSeed();
    int time = 0;
    auto grace = static_cast<int>(call.arena.grace.count());
    for (const Status& read :
         {readNumber<Seed>(parser, "seed", 0, std::numeric_limits<Seed>::max(), seed),
          readNumber(parser, "threads", 1, 64, call.budget.threads),
          readNumber(parser, "games", 1, 100'000'000, call.arena.games),
          readNumber(parser, "lines", 1, 400, call.lines),
          readNumber(parser, "size", solitaire::smallestSize, solitaire::largestSize, call.size),
          readNumber(parser, "grade", 1, solitaire::hardestGrade, call.grade),
          readNumber(parser, "count", 1, 10'000, call.count),
          readNumber(parser, "jobs", 1, 256, call.arena.jobs),
          readNumber(parser, "grace", 1, 3'600'000, grace),
          readNumber(parser, "sprt", 1, 1000, call.arena.testedElo),
          readNumber(parser, "ms", 1, 3'600'000, time)})
        if (!read)
            return read;
    call.seed = seed;
    call.arena.grace = std::chrono::milliseconds(grace);
    if (time > 0)
        call.budget.time = std::chrono::milliseconds(time);
    return success;
}

Status readGame(const QCommandLineParser& parser, QStringList operands, Call& call) {
    const auto game =
        findCliGame(operands.takeFirst().toStdString(),
                    parser.isSet(rulesKey) ? std::optional(parser.value(rulesKey).toStdString())
                                           : std::nullopt);
    if (!game)
        return game.error();
    call.game = *game;
    const GameKind& kind = *call.game->kind;

    if (parser.isSet("level"))
        operands << parser.value("level");
    for (const QString& level : operands) {
        const bool isEngine =
            !parser.isSet("level") && level.toStdString().starts_with(enginePrefix);
        if (const auto found = findChoice(kind.levels, level.toStdString()); !found && !isEngine)
            return Text::verbatim("the level " + found.error().english());
        call.levels.push_back(level.toStdString());
    }
    for (const QString& flag : gameOptionFlags())
        if (parser.isSet(flag))
            call.options[flag.toStdString()] = parser.value(flag).toStdString();
    const auto tree = GameTree::start(kind, call.options);
    if (!tree)
        return tree.error();
    for (const Option& option : kind.options)
        if (call.options.contains(option.key) && !option.appliesWith(tree->options()))
            return Text::verbatim(
                !option.onlyWithout.empty()
                    ? "--" + option.key + " does not go with --" + option.onlyWithout + " yes."
                    : "--" + option.key + " needs --rules " + join(option.onlyUnder, " or ") + '.');
    return success;
}

Status readPlayer(const QCommandLineParser& parser, Call& call) {
    call.player = parser.value("player").trimmed().toStdString();
    if (call.player.empty() && (parser.isSet("player") || parser.isSet("side")))
        return usageError(parser.isSet("player") ? "--player needs a name."
                                                 : "--side needs --player.");
    if (!parser.isSet("side"))
        return success;
    const qsizetype side = QStringList{"first", "second"}.indexOf(parser.value("side").toLower());
    if (side < 0)
        return usageError("--side takes first or second.");
    call.side = bothColours.at(side);
    return success;
}

Status readCall(const QCommandLineParser& parser, const Syntax& syntax, Call& call) {
    const QStringList allowed = syntax.requiredFlags + syntax.optionalFlags +
                                (syntax.takesGameOptions ? gameOptionFlags() : QStringList());
    for (const QString& flag : parser.optionNames())
        if (!allowed.contains(flag))
            return usageError(syntax.name + " does not take --" + flag + '.');
    for (const QString& flag : syntax.requiredFlags)
        if (!parser.isSet(flag))
            return usageError(syntax.name + " needs --" + flag + '.');
    if (Status numbers = readNumbers(parser, call); !numbers)
        return numbers;
    call.arena.rivalProgram = parser.value("rival").toStdString();
    call.arena.savedGames = parser.value("save").toStdString();
    call.arena.randomOpenings = parser.isSet("openings");
    if (call.arena.randomOpenings && parser.value("openings") != "random")
        return usageError("--openings takes random.");

    call.format = parser.value("to").toLower().toStdString();
    if (parser.isSet("to") &&
        !QStringList{"qgame", "pgn", "sgf", "psq"}.contains(parser.value("to").toLower()))
        return usageError("--to takes qgame, pgn, sgf or psq.");
    call.encoding = parser.value("encoding").toStdString();
    if (parser.isSet("encoding") && (call.encoding.empty() || !isKnownCharset(call.encoding)))
        return usageError("--encoding takes the name of a charset, such as windows-1252, and \"" +
                          parser.value("encoding") + "\" is not known.");
    call.libraryFile = parser.value("file").toStdString();
    if (parser.isSet("file") && call.libraryFile.empty())
        return usageError("--file needs the name of a file.");
    if (Status player = readPlayer(parser, call); !player)
        return player;

    const QStringList operands = parser.positionalArguments().mid(1 + syntax.name.count(' '));
    if (syntax.operands.value(0) == "FILE..." ? operands.isEmpty()
                                              : operands.size() != syntax.operands.size())
        return usageError("usage: " + (QStringList{syntax.name} + syntax.operands).join(' '));
    if (syntax.operands.value(0) == "GAME")
        return readGame(parser, operands, call);
    if (parser.isSet(rulesKey)) {
        const auto lines = morpion::solitaire::parseLines(parser.value(rulesKey).toStdString());
        if (!lines)
            return usageError("--rules takes 5T or 5D.");
        call.solitaireLines = *lines;
    }
    for (const QString& file : operands)
        call.files.push_back(file.toStdString());
    return success;
}

void printHelp(std::ostream& out) {
    out << helpText;
    for (const GameKind* kind : namedGames()) {
        out << "  " << kind->id << ':';
        for (const Choice& rules : ruleSetsOf(kind->id))
            out << ' ' << rules.id;
        out << '\n';
        for (const Option& option : std::span(kind->options).subspan(1))
            out << "    --" << option.key << ' ' << option.defaultValue << " ("
                << option.label.english() << ")\n";
    }
}

Result<ExitStatus> dispatch(const QStringList& arguments, const Console& console) {
    const std::vector<Syntax> commands = syntaxes();
    QStringList flags = gameOptionFlags();
    for (const Syntax& syntax : commands)
        flags += syntax.requiredFlags + syntax.optionalFlags;
    flags.removeDuplicates();

    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    for (const QString& flag : flags)
        parser.addOption({flag, QString(), "value"});
    if (!parser.parse(arguments))
        return usageError(parser.errorText());

    if (parser.isSet("help")) {
        printHelp(console.out);
        return ExitStatus::Success;
    }
    if (parser.isSet("version")) {
        console.out << "quadrille-cli " QUADRILLE_VERSION "\n";
        return ExitStatus::Success;
    }
    const QStringList words = parser.positionalArguments();
    QStringList subcommands;
    for (const Syntax& syntax : commands)
        if (syntax.name.startsWith(words.value(0) + ' '))
            subcommands << syntax.name.section(' ', 1);
    if (!subcommands.isEmpty() && words.size() == 1)
        return usageError(words.front() + " takes " + subcommands.join(" or ") + '.');
    const QString name = words.mid(0, subcommands.isEmpty() ? 1 : 2).join(' ');
    const auto syntax = std::ranges::find(commands, name, &Syntax::name);
    if (syntax == commands.end())
        return usageError(name.isEmpty() ? "a command is needed."
                                         : "unknown command \"" + name + "\".");
    Call call{console};
    if (const Status read = readCall(parser, *syntax, call); !read)
        return read.error();
    return syntax->command(call);
}

} // namespace

ExitStatus run(const QStringList& arguments, const Console& console) {
    const auto status = dispatch(arguments, console);
    if (!status) {
        console.err << "quadrille-cli: " << status.error().english()
                    << "\nSee quadrille-cli --help.\n";
        return ExitStatus::WrongCall;
    }
    if (!console.out.flush()) {
        console.err << "quadrille-cli: the results could not be written.\n";
        return ExitStatus::BadInput;
    }
    return *status;
}

} // namespace quadrille::cli
