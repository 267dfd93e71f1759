#include "ui/common/wording.h"

#include <QCoreApplication>

namespace quadrille::ui {

QString translated(const Text& text) {
    return QString::fromStdString(text.render([](const char* context, const char* english) {
        return QCoreApplication::translate(context, english).toStdString();
    }));
}

bool isLoneHuman(const Record& record, Side side) {
    return record.seats[side].isHuman() && !record.seats[opponent(side)].isHuman();
}

Side homeSide(const Record& record) {
    const Side playerTwo = opponent(record.playerOne);
    return isLoneHuman(record, playerTwo) ? playerTwo : record.playerOne;
}

QString playerName(const Record& record, Side side) {
    const Seat& seat = record.seats[side];
    const int number = side == record.playerOne ? 1 : 2;
    if (!seat.isHuman()) {
        const QString level =
            translated((*findChoice(record.match.kind().levels, seat.name))->name);
        return seat == record.seats[opponent(side)] ? level + ' ' + QString::number(number) : level;
    }
    if (!seat.name.empty())
        return QString::fromStdString(seat.name);
    return translated(isLoneHuman(record, side) ? phrase("Players", "You")
                                                : phrase("Players", "Player %1").with(number));
}

} // namespace quadrille::ui
