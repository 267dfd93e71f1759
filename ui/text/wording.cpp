#include "ui/text/wording.h"

#include <QCoreApplication>

namespace quadrille::ui {

QString translated(const Text& text) {
    return QString::fromStdString(
        text.render([](const char* context, const char* english, int count) {
            return QCoreApplication::translate(context, english, nullptr, count).toStdString();
        }));
}

QString ratingSuffix(const Record& record, Seat seat) {
    const auto rating = record.ratingOf(seat);
    return rating ? QString(" (%1)").arg(*rating) : QString();
}

QString ratedName(const Record& record, Seat seat) {
    return playerName(record, seat) + ratingSuffix(record, seat);
}

QString shownScore(ColourOutcome outcome) {
    return QString::fromStdString(std::string(scoreOf(outcome))).replace("1/2", "½");
}

QString dateOf(const Record& record) {
    return formatPeriod(Period::parse(QString::fromStdString(record.started)));
}

QString formatPeriod(const Period& period) {
    if (period.first == period.last)
        return formatDay(period.first);
    return QLocale().toString(period.first,
                              period.first.month() == period.last.month() ? "MMM yyyy" : "yyyy");
}

QString formatDay(QDate day) {
    return QLocale().toString(day, "d MMM yyyy");
}

QString nameIn(std::span<const Choice> choices, const std::string& id) {
    const auto choice = findChoice(choices, id);
    return choice ? translated((*choice)->name) : QString::fromStdString(id);
}

QString rulesName(const GameKind& kind, const OptionValues& options) {
    QStringList parts{nameIn(kind.options.front().choices, options.at(rulesKey))};
    for (const Option& option : kind.options)
        if (option.badge && options.contains(option.key) && options.at(option.key) == "yes")
            parts << translated(*option.badge);
    return parts.join(", ");
}

QString shortened(int number) {
    if (std::abs(number) >= 1'000'000)
        return QString::number(number / 1'000'000) + 'M';
    return std::abs(number) >= 1000 ? QString::number(number / 1000) + 'k'
                                    : QString::number(number);
}

QString signOf(Verdict verdict) {
    constexpr std::array signs{"", "", "?!", "?", "??"};
    return signs.at(static_cast<std::size_t>(verdict));
}

bool isLoneHuman(const Record& record, Seat seat) {
    return loneHuman(record.players) == seat;
}

Seat homeSeat(const Record& record) {
    return loneHuman(record.players).value_or(record.playerOne);
}

QString isolated(const QString& name) {
    const auto runsLeftward = [](uint letter) {
        using enum QChar::Direction;
        return std::ranges::count(std::array{DirR, DirAL, DirAN, DirRLE, DirRLO, DirRLI},
                                  QChar::direction(letter)) > 0;
    };
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    return std::ranges::any_of(name.toUcs4(), runsLeftward) ? firstStrongIsolate + name + popIsolate
                                                            : name;
}

QString personName(const Profile& profile) {
    return profile.name.isEmpty() ? translated(phrase("Players", "Without a name"))
                                  : isolated(profile.name);
}

QString playerName(const Record& record, Seat seat) {
    return playerName(record.tree.kind(), record.players, record.playerOne, seat);
}

QString playerName(const GameKind& kind, const PerSeat<PlayerInfo>& players, Seat playerOne,
                   Seat seat) {
    const PlayerInfo& player = players[seat];
    const int number = seat == playerOne ? 1 : 2;
    if (player.isComputer()) {
        const QString level = player.isEngine() ? isolated(QString::fromStdString(player.name))
                                                : nameIn(kind.levels, player.name);
        return player == players[opponent(seat)] ? level + ' ' + QString::number(number) : level;
    }
    if (!player.name.empty())
        return isolated(QString::fromStdString(player.name));
    if (player.isRemote())
        return translated(phrase("Players", "Your friend"));
    return translated(loneHuman(players) ? phrase("Players", "You")
                                         : phrase("Players", "Player %1").with(number));
}

} // namespace quadrille::ui
